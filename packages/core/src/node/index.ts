/** @module @nlp/core/node */

export { type CountToFileOptions, countToFile } from "./count-to-file.js";
export { serveKernels, withCrew } from "./crew.js";
export { availableMemory } from "./memory.js";
export { type CountsOutput, type MergeCountsOptions, mergeCounts } from "./merge-counts.js";
export { mapInThreads, serveTasks, type Task, type ThreadOptions, threadCount } from "./pool.js";
export { fileError, type TextFileOptions, textFiles } from "./read.js";
export { readBinaryFile, readContainerFile } from "./read-binary.js";
export { type FileStatus, statusOf } from "./status.js";
export { checkWritable, writeWhole } from "./write.js";
