// What the other packages' Node code shares. It is not for applications.

export { serveKernels, withCrew } from "./crew.js";
export { availableMemory } from "./memory.js";
export { mapInThreads, serveTasks, type Task, threadCount } from "./pool.js";
export { fileError } from "./read.js";
export { readBinaryFile, readContainerFile } from "./read-binary.js";
export { checkPath, type FileStatus, statusOf } from "./status.js";
export { checkWritable, writeTogether } from "./write.js";
