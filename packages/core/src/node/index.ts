/** @module @nlp/core/node */

export type { ThreadOptions } from "@nlp/plumbing/node";
export { type CountToFileOptions, countToFile } from "./count-to-file.js";
export { type CountsOutput, type MergeCountsOptions, mergeCounts } from "./merge-counts.js";
export { type TextFileOptions, textFiles } from "./read.js";
export { checkWritable, writeTogether, writeWhole } from "./write.js";
