/** @module @nlp/tasks/node */

export type { FilterLineOptions, ScoreName } from "../filter/line-filter.js";
export type { FilterSummary } from "../filter/summary.js";
export type { AnnotationOptions } from "../lines/annotate.js";
export { classifyStream, type FilterStreamOptions, filterStream } from "./streams.js";
