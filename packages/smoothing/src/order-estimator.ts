// Applies any smoother's rule to the arrays of one order. The smoothers' own formulas are in `methods/`.
import { type CountTable, OptionError } from "@nlp/core";
import { gather, type ParallelPass, partStart, withRoom } from "@nlp/plumbing";
import type { Cut } from "./cutoffs.js";
import { discountedShare } from "./methods/discounting.js";
import type { Rule, Share } from "./smoother.js";
import type { WeightTable } from "./weight-table.js";

/** Mass below this is rounding error. */
const NOTHING = 1e-12;
/** Contexts are taken in runs of this many, whose working arrays stay in cache. */
const RUN = 1024;

/** Back-off subtracts a sum of these from 1, which needs 64 bits. Interpolation only adds them. */
export type Probabilities = Float32Array | Float64Array;

export interface OrderTask {
  /** With the counts that the rule uses. */
  table: CountTable;
  rule: Rule;
  /** Each n-gram's probability at the order below, indexed by its suffix. */
  lower: Probabilities;
  /** The n-grams that earn no share. */
  cut?: Cut;
  /** The contexts that open with `<s>`, from the first up to the second. */
  opening: readonly [number, number];
  /** Receives this order's probabilities, for the order above. */
  probabilities?: Probabilities;
  /** Receives the weights. */
  result: WeightTable;
}

/** Applies a rule to the contexts of one order. */
export const estimateOrder: ParallelPass<OrderTask> = {
  name: "estimateOrder",
  run(task, part, parts) {
    const contexts = task.table.starts.length - 1;
    const estimator = new OrderEstimator(task);
    const last = partStart(contexts, part + 1, parts);
    for (let first = partStart(contexts, part, parts); first < last; first += RUN)
      estimator.estimateRun(first, Math.min(last, first + RUN));
  },
};

class OrderEstimator {
  private readonly share: Share;
  /** For each n-gram h w of the run: first P(w | h′), and then P(w | h). */
  private values = new Float64Array(0);
  private shares = new Float64Array(0);
  /** Where `gather`, which moves integers, puts the bits of 32-bit floats. */
  private bits = new Int32Array(0);

  constructor(private readonly task: OrderTask) {
    const { share } = task.rule;
    this.share = typeof share === "function" ? share : discountedShare(share.discounts);
  }

  estimateRun(first: number, last: number): void {
    const { table, probabilities, result } = this.task;
    const base = table.starts[first];
    const size = table.starts[last] - base;
    this.values = withRoom(this.values, size);
    this.shares = withRoom(this.shares, size);
    const { values } = this;
    this.readLower(base, size);
    for (let context = first; context < last; context++)
      result.log10Backoffs[context] = Math.log10(this.estimateContext(context, base));
    for (let at = 0; at < size; at++) result.log10Probabilities[base + at] = Math.log10(values[at]);
    probabilities?.set(values.subarray(0, size), base);
  }

  private readLower(base: number, size: number): void {
    const { lower, table } = this.task;
    if (lower instanceof Float32Array) {
      this.bits = withRoom(this.bits, size);
      const lowerBits = new Int32Array(lower.buffer, lower.byteOffset, lower.length);
      gather(lowerBits, table.suffixes, base, size, this.bits, 0);
      this.values.set(new Float32Array(this.bits.buffer, 0, size));
    } else for (let at = 0; at < size; at++) this.values[at] = lower[table.suffixes[base + at]];
  }

  /** Works out P(w | h) for the words seen after one context, and returns its back-off weight. */
  private estimateContext(context: number, base: number): number {
    const { values, shares, share } = this;
    const { table, rule, cut, opening } = this.task;
    const { starts, counts } = table;
    const start = starts[context] - base;
    const end = starts[context + 1] - base;
    let total = 0;
    let distinct = 0;
    for (let at = start; at < end; at++) {
      total += counts[base + at];
      if (counts[base + at] > 0) distinct++;
    }
    const opensSentence = context >= opening[0] && context < opening[1];
    let sum = 0;
    for (let at = start; at < end; at++) {
      const earns = counts[base + at] > 0 && (rule.backsOffWhenCut || !isCut(cut, base + at));
      shares[at] = earns ? share(counts[base + at], total, distinct, opensSentence) : 0;
      if (!(shares[at] >= 0)) throw badShares(shares[at]);
      sum += shares[at];
    }
    const left = 1 - checkSum(sum);
    if (rule.backsOffWhenCut) {
      // An n-gram that is kept takes its whole interpolated probability as its share.
      sum = 0;
      for (let at = start; at < end; at++) {
        shares[at] = isCut(cut, base + at) ? 0 : shares[at] + left * values[at];
        sum += shares[at];
      }
    } else if (rule.lowerOrder === "interpolate") return this.interpolate(start, end, left);
    return this.backOff(start, end, checkSum(sum), total);
  }

  /** P(w | h) = share + γ(h) · P(w | h′), where γ(h) is what the shares leave. Returns γ(h). */
  private interpolate(start: number, end: number, left: number): number {
    const { values, shares } = this;
    const weight = left < NOTHING ? 0 : left;
    for (let at = start; at < end; at++) values[at] = Math.min(1, shares[at] + weight * values[at]);
    return weight;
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

function isCut(cut: Cut | undefined, index: number): boolean {
  return cut !== undefined && cut.counts[index] <= cut.cutoff;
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
