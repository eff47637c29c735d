/** @module @nlp/core/node */

export { type CountToFileOptions, countToFile } from "./count-to-file.js";
export { type CountsOutput, type MergeCountsOptions, mergeCounts } from "./merge-counts.js";
export type { ThreadOptions } from "./pool.js";
export { type TextFileOptions, textFiles } from "./read.js";
export { writeWhole } from "./write.js";
