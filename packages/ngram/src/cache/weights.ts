import { OptionError } from "@nlp/core";
import { CACHE_DEPTH, checkDistribution, checkNumber, checkOptions } from "@nlp/plumbing";

/** How much a cache remembers, and how much that weighs. */
export interface CacheOptions {
  /** How many recent tokens are remembered. 2,000 by default. */
  window?: number;
  /**
   * Row `n` is used when the last `n` tokens, and no more, have occurred in the window: the model's
   * weight, then those of the unigram cache up to the `n + 1`-gram cache. `fitCache` gives them.
   */
  weights?: readonly (readonly number[])[];
}

const DEFAULT_WEIGHTS = [
  [0.9, 0.1],
  [0.8, 0.1, 0.1],
  [0.75, 0.1, 0.1, 0.05],
  [0.7, 0.05, 0.1, 0.05, 0.1],
];

export function completeCacheOptions(options: CacheOptions): Required<CacheOptions> {
  const { window = 2000, weights = DEFAULT_WEIGHTS } = checkOptions(options, ["window", "weights"]);
  checkNumber("window", window, { integer: true, minimum: 1, maximum: 1e6 });
  const hasShape =
    Array.isArray(weights) &&
    weights.length === CACHE_DEPTH + 1 &&
    weights.every((row, depth) => Array.isArray(row) && row.length === depth + 2);
  if (!hasShape) throw new OptionError("weights", "must be four rows, of 2, 3, 4 and 5 numbers");
  return { window, weights: weights.map((row) => checkDistribution("weights", row)) };
}
