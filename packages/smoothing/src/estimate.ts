import { type Corpus, encodeDev, type NgramCounts, OptionError, type WorkOptions } from "@nlp/core";
import {
  checkIterable,
  checkKind,
  checkOptions,
  checkOrder,
  checkpoint,
  locateNgram,
  noWorkers,
  WORK_OPTIONS,
  type Workers,
} from "@nlp/plumbing";
import { completeCutoffs } from "./cutoffs.js";
import { AT_HAND } from "./evidence.js";
import { OrderQueue } from "./order-queue.js";
import type { Plan, PlanContext, Smoother } from "./smoother.js";
import type { WeightTable } from "./weight-table.js";

/** Options of `estimate`. */
export interface EstimateOptions extends WorkOptions {
  /** Held-out text, on which the smoother fits its weights or discounts. */
  dev?: Corpus;
  /**
   * Count cut-offs, unigrams first: n-grams seen that often or less are dropped, and their mass goes
   * to the order below. `[0, 0, 1]` drops the singletons from order 3 up.
   */
  prune?: readonly number[];
}

export const ESTIMATE_OPTIONS = ["dev", "prune", ...WORK_OPTIONS] as const;

/** What every smoother produces: a probability for each n-gram, and a back-off weight for each context. */
export interface Estimate {
  /** Unigrams first. */
  tables: WeightTable[];
  /** Whether each context's distribution sums to 1. */
  normalized: boolean;
  /** The method's name, and what it chose. */
  smoothing: { name: string } & Record<string, unknown>;
}

/** Refuses what `estimate` would, before you count a long text. Returns the cut-off of each order. */
export function checkEstimateOptions(
  smoother: Smoother,
  order: number,
  options: EstimateOptions = {},
): number[] {
  checkOptions(options, ESTIMATE_OPTIONS);
  if (typeof smoother?.plan !== "function") {
    throw new OptionError("smoothing", "must be a smoother, such as kneserNey()");
  }
  if (options.dev !== undefined && !smoother.usesDev) {
    throw new OptionError(
      "dev",
      `has no use here: ${smoother.name} has nothing to fit with these settings`,
    );
  }
  return completeCutoffs(options.prune ?? smoother.prune?.slice(0, order) ?? [], checkOrder(order));
}

/** Lets the smoother plan, and says what it chose. */
export function makePlan(
  counts: NgramCounts,
  smoother: Smoother,
  cutoffs: readonly number[],
  context: PlanContext,
): Omit<Estimate, "tables"> & { plan: Plan } {
  const plan = smoother.plan(counts, context);
  const { rules, parameters } = plan;
  if (rules.length !== counts.order) {
    throw new OptionError(
      "smoothing",
      `must give one rule an order; got ${rules.length} for order ${counts.order}`,
    );
  }
  const normalized = rules.every(({ lowerOrder }) => typeof lowerOrder !== "number");
  const prune = cutoffs.some((cutoff) => cutoff > 0) ? { prune: cutoffs } : {};
  return { plan, normalized, smoothing: { name: smoother.name, ...parameters, ...prune } };
}

/** Plans, and returns the rest of the work, which does not hold on to `counts`. */
export function planEstimate(
  counts: NgramCounts,
  smoother: Smoother,
  options: EstimateOptions,
  workers: Workers,
): () => Estimate {
  checkKind("counts", counts?.tables, "what countNgrams returns");
  const { order } = counts;
  const cutoffs = checkEstimateOptions(smoother, order, options);
  const dev = options.dev === undefined ? undefined : encodeDev(options.dev, counts);
  const context = { dev, onNotice: options.onNotice ?? (() => {}), [AT_HAND]: { workers } };
  const { plan, ...method } = makePlan(counts, smoother, cutoffs, context);
  const queue = new OrderQueue(counts, plan, cutoffs);
  return () => {
    const tables: WeightTable[] = [];
    for (let level = 0; level < order; level++) {
      checkpoint(options, "Smoothing", level, order);
      tables.push(queue.next(level === 0, workers));
      workers.reclaim(tables[level].words.byteLength);
    }
    return { tables, ...method };
  };
}

/** Turns counts into probabilities. To score text, use `train` from `@nlp/ngram`, which calls this. */
export function estimate(
  counts: NgramCounts,
  smoother: Smoother,
  options: EstimateOptions = {},
): Estimate {
  return planEstimate(counts, smoother, options, noWorkers)();
}

/** P(word | context) for every word id. The context is word ids, oldest first. */
export function nextDistribution(estimated: Estimate, context: readonly number[]): Float64Array {
  checkKind("estimated", estimated?.tables, "what estimate returns");
  checkIterable("context", context, "a list of word ids");
  const { tables } = estimated;
  const row = new Float64Array(tables[0].words.length);
  for (let length = 0; length <= context.length && length < tables.length; length++) {
    const parent = locateNgram(tables, context.slice(context.length - length));
    if (parent < 0) continue;
    const { starts, words, log10Probabilities, log10Backoffs } = tables[length];
    const weight = 10 ** log10Backoffs[parent];
    for (let word = 0; word < row.length; word++) row[word] *= weight;
    for (let index = starts[parent]; index < starts[parent + 1]; index++) {
      row[words[index]] = 10 ** log10Probabilities[index];
    }
  }
  return row;
}
