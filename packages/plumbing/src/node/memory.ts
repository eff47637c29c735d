import { readFileSync } from "node:fs";
import { freemem, totalmem } from "node:os";

/** The container's cached files, which count against its limit but give way to any other use. */
function cachedBytes(): number {
  // Control groups of version 2, then 1.
  for (const path of ["/sys/fs/cgroup/memory.stat", "/sys/fs/cgroup/memory/memory.stat"]) {
    try {
      const sizes = readFileSync(path, "utf8").match(/(?<=^(?:in)?active_file )\d+/gm) ?? [];
      return sizes.reduce((sum, size) => sum + Number(size), 0);
    } catch {}
  }
  return Infinity;
}

/** The bytes that this process can still take, within what is left of its container's limit. */
export function availableMemory(): number {
  // Outside Linux, free memory leaves out caches that the system would give up.
  const free = process.platform === "linux" ? freemem() : totalmem();
  // Deno lacks these calls.
  const limit = process.constrainedMemory?.() || Infinity;
  if (limit >= totalmem()) return free;
  const leftByAll = (process.availableMemory?.() ?? Infinity) + cachedBytes();
  return Math.max(0, Math.min(free, leftByAll, limit - process.memoryUsage.rss()));
}
