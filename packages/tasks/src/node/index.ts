export type { FilterLineOptions } from "../filter.js";
export { filterStream } from "./filter.js";
