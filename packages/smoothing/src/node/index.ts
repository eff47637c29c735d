/** @module @nlp/smoothing/node */

import type { NgramCounts } from "@nlp/core";
import { checkOptions } from "@nlp/plumbing";
import { type ThreadOptions, threadCount, withWorkers } from "@nlp/plumbing/node";
import {
  ESTIMATE_OPTIONS,
  type Estimate,
  type EstimateOptions,
  planEstimate,
} from "../estimate.js";
import type { Smoother } from "../smoother.js";

/**
 * `estimate` on all cores, for counts from `@nlp/core/node`, which threads can share. Unless you
 * keep the counts, each order's are freed as soon as it is done.
 */
export async function estimate(
  counts: NgramCounts,
  smoother: Smoother,
  options: EstimateOptions & ThreadOptions = {},
): Promise<Estimate> {
  const { threads, ...estimating } = checkOptions(options, [...ESTIMATE_OPTIONS, "threads"]);
  const most = threadCount({ threads });
  const finish = planEstimate(counts, smoother, estimating);
  const isShared = counts.tables[counts.order - 1].words.buffer instanceof SharedArrayBuffer;
  // In a later turn, when this call no longer holds the counts.
  return withWorkers(
    new URL("./worker.js", import.meta.url),
    { threads: isShared ? most : 1 },
    (workers) => Promise.resolve(workers).then(finish),
  );
}
