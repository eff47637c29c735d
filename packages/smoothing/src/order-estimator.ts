// Applies any smoother's rule to the arrays of one order. The smoothers' own formulas are in `methods/`.
import { type CountTable, OptionError } from "@nlp/core";
import { firstAtLeast, gather, type ParallelPass, partStart } from "@nlp/plumbing";
import type { Cut } from "./cutoffs.js";
import { writeLog10 } from "./log10.js";
import { discountedShare } from "./methods/discounting.js";
import type { Rule, Share } from "./smoother.js";
import type { WeightTable } from "./weight-table.js";

/** Mass below this is rounding error. */
const NOTHING = 1e-12;
/** Contexts are taken in runs of about this many n-grams, whose working arrays stay in cache. */
const RUN = 2048;

/** Back-off subtracts a sum of these from 1, which needs 64 bits. Interpolation only adds them. */
export type Probabilities = Float32Array | Float64Array;

/** The contexts of one order, or some of them, with all that estimating them needs. */
export interface OrderTask {
  /** With the counts that the rule uses. */
  table: Omit<CountTable, "words">;
  rule: Rule;
  /** Each n-gram's probability at the order below, indexed by its suffix. */
  lower: Probabilities;
  /** The n-grams that earn no share. */
  cut?: { counts: Uint32Array; cutoff: number };
  /** The contexts that open with `<s>`, from the first up to the second. */
  opening: readonly [number, number];
  /** Receives this order's probabilities, for the order above. */
  probabilities?: Probabilities;
  /** Receives the weights. */
  result: Pick<WeightTable, "log10Probabilities" | "log10Backoffs">;
}

/** Applies a rule to the contexts of one order. */
export const estimateOrder: ParallelPass<OrderTask> = {
  name: "estimateOrder",
  run(task, part, parts) {
    const contexts = task.table.starts.length - 1;
    new OrderEstimator(task).estimate(
      partStart(contexts, part, parts),
      partStart(contexts, part + 1, parts),
    );
  },
};

/**
 * Most contexts have one or two n-grams, so a loop over each context's own would mispredict at every
 * turn. Each pass therefore runs flat over a run's n-grams, and `contextOf` gives their contexts.
 */
class OrderEstimator {
  private readonly share: Share;
  // One element an n-gram of the run.
  private contextOf = new Int32Array(0);
  private values = new Float64Array(0);
  private shares = new Float64Array(0);
  // One element a context of the run.
  private readonly totals: Float64Array;
  private readonly distinct: Int32Array;
  private readonly weights: Float64Array;

  constructor(private readonly task: OrderTask) {
    const { share } = task.rule;
    const contexts = Math.min(RUN, task.table.starts.length);
    this.share = typeof share === "function" ? share : discountedShare(share.discounts);
    this.totals = new Float64Array(contexts);
    this.distinct = new Int32Array(contexts);
    this.weights = new Float64Array(contexts);
  }

  estimate(from: number, to: number): void {
    const { table, rule, probabilities, result } = this.task;
    const { starts } = table;
    for (let first = from, last = from; first < to; first = last) {
      const base = starts[first];
      last =
        first +
        Math.max(1, firstAtLeast(starts.subarray(first, Math.min(to, first + RUN)), base + RUN));
      const count = starts[last] - base;
      if (count >= this.values.length) {
        this.contextOf = new Int32Array(2 * count + 1);
        this.values = new Float64Array(2 * count + 1);
        this.shares = new Float64Array(2 * count + 1);
      }
      this.gatherLower(base, count);
      this.sumCounts(first, last);
      this.findShares(first, base, count);
      if (rule.lowerOrder === "interpolate" && !rule.backsOffWhenCut)
        this.interpolate(last - first, count);
      else {
        if (rule.backsOffWhenCut) this.interpolateKept(base, count);
        for (let at = 0; at < last - first; at++) {
          this.weights[at] = this.backOff(
            starts[first + at] - base,
            starts[first + at + 1] - base,
            checkSum(this.weights[at]),
            this.totals[at],
          );
        }
      }
      if (probabilities) this.keep(probabilities, base, count);
      writeLog10(this.values, count, result.log10Probabilities, base);
      writeLog10(this.weights, last - first, result.log10Backoffs, first);
    }
  }

  private gatherLower(base: number, count: number): void {
    const { values, contextOf } = this;
    const { lower, table } = this.task;
    const { suffixes } = table;
    if (lower instanceof Float64Array) {
      for (let at = 0; at < count; at++) values[at] = lower[suffixes[base + at]];
      return;
    }
    // `contextOf` is free until the next pass, and holds the floats' bits meanwhile.
    gather(
      new Int32Array(lower.buffer, lower.byteOffset, lower.length),
      suffixes,
      base,
      count,
      contextOf,
      0,
    );
    values.set(new Float32Array(contextOf.buffer, 0, count));
  }

  private keep(probabilities: Probabilities, base: number, count: number): void {
    const { values } = this;
    for (let at = 0; at < count; at++) probabilities[base + at] = values[at];
  }

  private sumCounts(first: number, last: number): void {
    const { starts, counts } = this.task.table;
    const base = starts[first];
    const count = starts[last] - base;
    const contextOf = this.contextOf.fill(0, 0, count + 1);
    const totals = this.totals.fill(0);
    const distinct = this.distinct.fill(0);
    for (let context = first + 1; context < last; context++) contextOf[starts[context] - base]++;
    for (let at = 0, context = 0; at < count; at++) {
      context += contextOf[at];
      contextOf[at] = context;
      totals[context] += counts[base + at];
      if (counts[base + at] > 0) distinct[context]++;
    }
  }

  /** Fills `shares`, and leaves each context's sum of them in `weights`. */
  private findShares(first: number, base: number, count: number): void {
    const { contextOf, shares, totals, distinct, share } = this;
    const { table, rule, opening } = this.task;
    const cut = rule.backsOffWhenCut ? undefined : this.task.cut;
    const { counts } = table;
    const sums = this.weights.fill(0);
    const openingStart = opening[0] - first;
    const openingEnd = opening[1] - first;
    for (let at = 0; at < count; at++) {
      const context = contextOf[at];
      const earns =
        counts[base + at] > 0 && (cut === undefined || cut.counts[base + at] > cut.cutoff);
      const own = earns
        ? share(
            counts[base + at],
            totals[context],
            distinct[context],
            context >= openingStart && context < openingEnd,
          )
        : 0;
      if (!(own >= 0)) throw badShares(own);
      shares[at] = own;
      sums[context] += own;
    }
  }

  /** P(w | h) = share + γ(h) · P(w | h′), where γ(h) is what the shares leave. */
  private interpolate(contexts: number, count: number): void {
    const { contextOf, values, shares, weights } = this;
    for (let at = 0; at < contexts; at++) {
      const left = 1 - checkSum(weights[at]);
      weights[at] = left < NOTHING ? 0 : left;
    }
    for (let at = 0; at < count; at++) {
      values[at] = Math.min(1, shares[at] + weights[contextOf[at]] * values[at]);
    }
  }

  /** Turns the share of each n-gram that is not cut into its whole probability, and the others' into 0. */
  private interpolateKept(base: number, count: number): void {
    const { contextOf, values, shares, weights } = this;
    const { counts, cutoff } = this.task.cut as Cut;
    for (let at = 0; at < count; at++) {
      const left = 1 - checkSum(weights[contextOf[at]]);
      shares[at] = counts[base + at] > cutoff ? shares[at] + left * values[at] : 0;
    }
    weights.fill(0);
    for (let at = 0; at < count; at++) weights[contextOf[at]] += shares[at];
  }

  /** P(w | h) is its share if it has one, and else α(h) · P(w | h′). Returns α(h). */
  private backOff(start: number, end: number, sum: number, total: number): number {
    const { values, shares } = this;
    const { lowerOrder } = this.task.rule;
    let scale = 1;
    let weight = 1;
    if (typeof lowerOrder === "number") {
      if (total > 0) weight = lowerOrder;
    } else {
      let unseen = 1;
      for (let at = start; at < end; at++) if (shares[at] > 0) unseen -= values[at];
      // With no word left to take the rest, the seen words share it.
      if (unseen < NOTHING) scale = 1 / sum;
      else {
        // With nothing discounted, count one more token, as SRILM does.
        if (1 - sum < NOTHING) scale = total / (total + 1);
        weight = (1 - sum * scale) / unseen;
      }
    }
    for (let at = start; at < end; at++) {
      values[at] = Math.min(1, shares[at] > 0 ? shares[at] * scale : weight * values[at]);
    }
    return weight;
  }
}

function checkSum(sum: number): number {
  if (sum > 1 + 1e-9) throw badShares(sum);
  return sum;
}

function badShares(value: number): OptionError {
  return new OptionError(
    "smoothing",
    `must give shares that are at least 0 and sum to at most 1; got ${value}`,
  );
}
