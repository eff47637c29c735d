/** @module @nlp/core/node */

import { enableFilesInNode } from "./tokenizer-file.js";

export type { ThreadOptions } from "@nlp/plumbing/node";
export { countNgramsStream, readCounts } from "./count.js";
export { type CountToFileOptions, countToFile } from "./count-to-file.js";
export { type CountsOutput, type MergeCountsOptions, mergeCounts } from "./merge-counts.js";
export { type TextFileOptions, textFiles } from "./read.js";
export {
  type CorpusSize,
  countOrSpool,
  readCountsOrSpool,
  type Spool,
  type SpooledCorpus,
} from "./spool.js";
export { loadTokenizer } from "./tokenizer-file.js";
export { checkWritable, withTemporaryFolder, writeTogether, writeWhole } from "./write.js";

// In Node, a model that holds a tokenizer file opens like any other.
enableFilesInNode();
