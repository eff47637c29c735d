import { OptionError } from "@nlp/core";
import { checkNumber, type Workers } from "@nlp/plumbing";
import type { WeightTable } from "./weight-table.js";

/** One cut-off an order. The last one given serves the orders above it, as in KenLM. */
export function completeCutoffs(prune: readonly number[], order: number): number[] {
  if (!Array.isArray(prune))
    throw new OptionError("prune", "must be a list of counts, one an order");
  if (prune.length > order) {
    throw new OptionError("prune", `has ${prune.length} cut-offs, but the order is ${order}`);
  }
  prune.forEach((cutoff, index) => {
    checkNumber("prune", cutoff, { integer: true, minimum: 0 });
    // Otherwise an n-gram could outlive its own context.
    if (cutoff < prune[index - 1])
      throw new OptionError("prune", "must not fall from one order to the next");
  });
  return Array.from({ length: order }, (_value, index) => prune[index] ?? prune.at(-1) ?? 0);
}

/** Raw counts, and the count at or below which an n-gram goes. */
export interface Cut {
  counts: Uint32Array;
  cutoff: number;
}

/** The table without the n-grams and the contexts that were cut. It reuses the weights' arrays. */
export function applyCutoffs(
  table: WeightTable,
  contexts: Cut | undefined,
  ngrams: Cut,
  workers: Workers,
): WeightTable {
  const { log10Backoffs, log10Probabilities } = table;
  const starts = workers.allocate(Int32Array, table.starts.length);
  const words = workers.allocate(Int32Array, table.words.length);
  let kept = 0;
  let size = 0;
  for (let context = 0; context < log10Backoffs.length; context++) {
    if (contexts && contexts.counts[context] <= contexts.cutoff) continue;
    for (let index = table.starts[context]; index < table.starts[context + 1]; index++) {
      if (ngrams.counts[index] <= ngrams.cutoff) continue;
      words[size] = table.words[index];
      log10Probabilities[size++] = log10Probabilities[index];
    }
    log10Backoffs[kept++] = log10Backoffs[context];
    starts[kept] = size;
  }
  return {
    starts: starts.subarray(0, kept + 1),
    log10Backoffs: log10Backoffs.subarray(0, kept),
    words: words.subarray(0, size),
    log10Probabilities: log10Probabilities.subarray(0, size),
  };
}
