export { availableMemory } from "./memory.js";
export { mapInThreads, serveTasks, type Task, type ThreadOptions } from "./pool.js";
export { fileError, type ReadOptions, readBinaryFile, textFiles } from "./read.js";
export { checkWritable, withTemporaryPath, writeWhole } from "./write.js";
