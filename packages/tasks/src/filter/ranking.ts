import type { FilterOptions } from "./options.js";
import type { Bucket, CostedScore } from "./scores.js";

/** Every document's cost, NaN if it has none, in batches that can be read again and again. */
type Costs = Iterable<Float64Array>;

/** The shares of the documents that lie below CCNet's cut-offs. */
const CUTOFF_SHARES = [0.3, 0.6];

const DIGITS = 1 << 16;
const SIGN = DIGITS / 2;

/**
 * The cost that has `share` of the costs before it in sorted order, and how many of those equal it.
 * A pass over the costs settles 16 of its 64 bits, from the highest, so memory is constant.
 */
export function quantile(costs: Costs, share: number): { value: number; ties: number } {
  const found = new Uint16Array(4);
  let ties = 0;
  for (let place = 3; place >= 0; place--) {
    const counts = new Float64Array(DIGITS);
    let total = 0;
    for (const batch of costs) {
      const digits = new Uint16Array(batch.buffer, batch.byteOffset, 4 * batch.length);
      for (let index = 0; index < batch.length; index++) {
        let same = 3;
        while (same > place && digits[4 * index + same] === found[same]) same--;
        if (same > place || Number.isNaN(batch[index])) continue;
        counts[digits[4 * index + place]]++;
        total++;
      }
    }
    if (place === 3) ties = Math.round(share * total);
    if (ties === total) return { value: Infinity, ties };
    // Negative numbers come first, and the greater their digits the lower they are.
    for (let step = 0; ; step++) {
      const isNegative = place === 3 ? step < SIGN : found[3] >= SIGN;
      found[place] = isNegative ? DIGITS - 1 - step : step - (place === 3 ? SIGN : 0);
      if (ties < counts[found[place]]) break;
      ties -= counts[found[place]];
    }
  }
  return { value: new Float64Array(found.buffer)[0], ties };
}

/** Whether no document can be placed until all have been scored. */
export const needsAllCosts = ({ buckets, keepBest }: FilterOptions): boolean =>
  buckets === true || keepBest !== undefined;

function bucketOf(cost: number, [low, high]: readonly number[]): Bucket | null {
  if (Number.isNaN(cost)) return null;
  if (cost < low) return "head";
  return cost < high ? "middle" : "tail";
}

/** Applies `buckets` and `keepBest`. */
export class Ranking {
  readonly cutoffs?: readonly number[];
  /** The best cost that is dropped, and how many documents of just that cost may still be kept. */
  private readonly limit?: { value: number; ties: number };

  /** `costs` are read only if the options need them all. */
  constructor({ buckets, keepBest }: FilterOptions, costs: Costs = []) {
    if (buckets === true) this.cutoffs = CUTOFF_SHARES.map((share) => quantile(costs, share).value);
    else if (buckets) this.cutoffs = buckets;
    if (keepBest !== undefined) this.limit = quantile(costs, keepBest);
  }

  /**
   * Sets `bucket` and `kept`, and returns the scores with those that are not kept blanked out. They
   * must come in order, since the first of equals win.
   */
  select(scores: readonly (CostedScore | undefined)[]): (CostedScore | undefined)[] {
    const { cutoffs, limit } = this;
    return scores.map((score) => {
      if (!score) return undefined;
      const cost = score.cost ?? NaN;
      if (limit) score.kept = cost < limit.value || (cost === limit.value && limit.ties-- > 0);
      if (cutoffs) score.bucket = bucketOf(cost, cutoffs);
      return score.kept ? score : undefined;
    });
  }
}
