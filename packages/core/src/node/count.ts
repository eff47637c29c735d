import {
  checkObject,
  checkOptions,
  checkOrder,
  type JobRunner,
  type TextStream,
  type Workers,
} from "@nlp/plumbing";
import { availableMemory, mapInThreads, type ThreadOptions, withWorkers } from "@nlp/plumbing/node";
import { type ReadCountsOptions, readCountsWith } from "../count-files/read.js";
import { COUNT_OPTIONS, type CountOptions, countStreamWith } from "../counts/count.js";
import type { NgramCounts } from "../counts/ngram-counts.js";

/** Makes counts in arrays that threads can share, and frees what else that took. */
export function inSharedMemory<Counts>(
  options: ThreadOptions,
  count: (workers: Workers) => Promise<Counts>,
): Promise<Counts> {
  return withWorkers(new URL("./count-worker.js", import.meta.url), options, async (workers) => {
    const counts = await count(workers);
    workers.reclaim();
    return counts;
  });
}

export function encodeInThreads(threads?: number): JobRunner {
  return (jobs, work) =>
    mapInThreads(jobs, { ...work, threads, entry: new URL("./encode-worker.js", import.meta.url) });
}

/** `countNgramsStream` on all cores, within the memory that the machine has available. */
export async function countNgramsStream(
  stream: TextStream,
  options: CountOptions & ThreadOptions,
): Promise<NgramCounts> {
  checkOrder(options?.order);
  const { threads, memory = availableMemory() } = checkOptions(options, [
    ...COUNT_OPTIONS,
    "threads",
  ]);
  return inSharedMemory(options, (workers) =>
    countStreamWith(stream, { ...options, memory }, workers, encodeInThreads(threads)),
  );
}

/** `readCounts` within the memory that the machine has available, into arrays that threads can share. */
export async function readCounts(
  stream: TextStream,
  options: ReadCountsOptions = {},
): Promise<NgramCounts> {
  const { memory = availableMemory() } = checkObject("options", options, "{ order: 3 }");
  return inSharedMemory({ threads: 1 }, (workers) =>
    readCountsWith(stream, { ...options, memory }, workers),
  );
}
