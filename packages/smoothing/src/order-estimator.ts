import { type CountTable, OptionError } from "@nlp/core";
import { writeLog10 } from "./log10.js";
import type { Rule } from "./smoother.js";

/** The n-grams of one order, sorted by id, with their weights. A context is an n-gram of the order below. */
export interface WeightTable {
  /** The n-grams of context `c` are those from `starts[c]` up to `starts[c + 1]`. */
  starts: Int32Array;
  /** One a context. */
  log10Backoffs: Float32Array;
  /** Each n-gram's last word. Order 1 lists the whole vocabulary, by id. */
  words: Int32Array;
  log10Probabilities: Float32Array;
}

/** Mass below this is rounding error. */
const NOTHING = 1e-12;
/** Contexts are taken in runs of about this many n-grams, whose working arrays stay in cache. */
const RUN = 4096;

interface Setting {
  table: CountTable;
  rule: Rule;
  /** Each n-gram's probability at the order below, indexed by its suffix. */
  lower: Float64Array;
  /** N-grams with a raw count up to this earn no share. */
  cutoff: number;
  /** The contexts that open with `<s>`, from the first up to the second. */
  opening: readonly [number, number];
  /** Receives this order's probabilities, for the order above. */
  probabilities?: Float64Array;
}

/** Applies a rule to every context of one order. */
export class OrderEstimator {
  private values: Float64Array;
  private shares: Float64Array;
  private readonly weights: Float64Array;

  constructor(private readonly setting: Setting) {
    const { starts, words } = setting.table;
    this.values = new Float64Array(Math.min(2 * RUN, words.length));
    this.shares = new Float64Array(this.values.length);
    this.weights = new Float64Array(Math.min(RUN, starts.length));
  }

  estimate(): WeightTable {
    const { starts, words } = this.setting.table;
    const contexts = starts.length - 1;
    const log10Probabilities = new Float32Array(words.length);
    const log10Backoffs = new Float32Array(contexts);
    for (let first = 0, last = 0; first < contexts; first = last) {
      last = endOfRun(starts, first);
      const count = starts[last] - starts[first];
      if (count > this.values.length) {
        this.values = new Float64Array(count);
        this.shares = new Float64Array(count);
      }
      this.gatherLower(starts[first], count);
      this.combine(first, last);
      this.setting.probabilities?.set(this.values.subarray(0, count), starts[first]);
      writeLog10(this.values, count, log10Probabilities, starts[first]);
      writeLog10(this.weights, last - first, log10Backoffs, first);
    }
    return { starts, log10Backoffs, words, log10Probabilities };
  }

  /** A loop of its own, so that its cache misses overlap. */
  private gatherLower(start: number, count: number): void {
    const { values } = this;
    const { lower, table } = this.setting;
    const { suffixes } = table;
    for (let index = 0; index < count; index++) values[index] = lower[suffixes[start + index]];
  }

  /** Turns `values` from the lower order's probabilities into this order's, and fills `weights`. */
  private combine(first: number, last: number): void {
    const { values, shares, weights } = this;
    const { table, rule, cutoff, opening } = this.setting;
    const { starts, counts: rawCounts } = table;
    const { counts = rawCounts, share, lowerOrder = "interpolate" } = rule;
    const interpolates = lowerOrder === "interpolate";
    const base = starts[first];
    for (let context = first; context < last; context++) {
      const start = starts[context];
      const end = starts[context + 1];
      let total = 0;
      let distinct = 0;
      for (let index = start; index < end; index++) {
        total += counts[index];
        if (counts[index] > 0) distinct++;
      }
      const opensSentence = context >= opening[0] && context < opening[1];
      let sum = 0;
      for (let index = start; index < end; index++) {
        const own =
          rawCounts[index] > cutoff && counts[index] > 0
            ? share(counts[index], total, distinct, opensSentence)
            : 0;
        if (!(own >= 0)) throw badShares(own);
        shares[index - base] = own;
        sum += own;
      }
      if (sum > 1 + 1e-9) throw badShares(sum);
      if (interpolates) {
        const weight = 1 - sum < NOTHING ? 0 : 1 - sum;
        for (let at = start - base; at < end - base; at++)
          values[at] = Math.min(1, shares[at] + weight * values[at]);
        weights[context - first] = weight;
      } else {
        weights[context - first] = this.backOff(start - base, end - base, sum, total);
      }
    }
  }

  /** P(w | h) is its share if it has one, and else α(h) · P(w | h′). Returns α(h). */
  private backOff(start: number, end: number, sum: number, total: number): number {
    const { values, shares } = this;
    const { lowerOrder } = this.setting.rule;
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

function endOfRun(starts: Int32Array, first: number): number {
  const limit = Math.min(starts.length - 1, first + RUN);
  let last = first + 1;
  while (last < limit && starts[last] - starts[first] < RUN) last++;
  return last;
}

function badShares(value: number): OptionError {
  return new OptionError(
    "smoothing",
    `must give shares that are at least 0 and sum to at most 1; got ${value}`,
  );
}
