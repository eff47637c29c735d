/** @module @nlp/smoothing/node */

import type { NgramCounts } from "@nlp/core";
import { checkKind, checkOptions } from "@nlp/plumbing";
import { type ThreadOptions, threadCount, withWorkers } from "@nlp/plumbing/node";
import {
  ESTIMATE_OPTIONS,
  type Estimate,
  type EstimateOptions,
  planEstimate,
} from "../estimate.js";
import type { Smoother } from "../smoother.js";

export type { OrderTask, Probabilities } from "../order-estimator.js";
export {
  type CountSummary,
  estimateShard,
  type OrderSummary,
  planShards,
  type ShardPlan,
} from "./summary.js";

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
  checkKind("counts", counts?.tables, "what countNgrams returns");
  const isShared = counts.tables[counts.order - 1].words.buffer instanceof SharedArrayBuffer;
  const entry = new URL("./worker.js", import.meta.url);
  // Handed over in a list that is emptied, and finished in a later turn, so that nothing here holds the counts.
  const handed = [counts];
  return withWorkers(entry, { threads: isShared ? most : 1 }, (workers) =>
    Promise.resolve(planEstimate(handed.splice(0)[0], smoother, estimating, workers)).then(
      (finish) => finish(),
    ),
  );
}
