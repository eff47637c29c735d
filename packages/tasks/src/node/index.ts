/** @module @nlp/tasks/node */

export type { AnnotationOptions } from "../annotate.js";
export type { FilterLineOptions } from "../filter.js";
export { classifyStream, filterStream } from "./streams.js";
