import { freemem, totalmem } from "node:os";

/** The bytes that this process can still take, within its container's limit if it has one. */
export function availableMemory(): number {
  // Outside Linux, free memory leaves out caches that the system would give up.
  const free = process.platform === "linux" ? freemem() : totalmem();
  return Math.min(free, process.constrainedMemory() || Infinity);
}
