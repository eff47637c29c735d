export { fill, readContainer, readHead } from "./container-file.js";
export { fileError, temporaryFileError } from "./file-error.js";
export { availableMemory } from "./memory.js";
export {
  mapInThreads,
  type PoolOptions,
  serveTasks,
  type Task,
  type ThreadOptions,
  threadCount,
} from "./pool.js";
export { checkPath, type FileStatus, statusOf } from "./status.js";
export * from "./temporary-file.js";
export { collectGarbage, servePasses, withWorkers } from "./workers.js";
