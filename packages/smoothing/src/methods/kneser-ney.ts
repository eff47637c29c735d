// Kneser-Ney, as in Chen and Goodman (1998): absolute discounting, of adjusted counts a.
//
//   P(w | h) = (a(h w) − D) / Σᵥ a(h v) + γ(h) · P(w | h′)
//
// A lower order matters most where the longer context was not seen, so it asks how many contexts a
// word continues, and not how often it occurs: "Francisco" is common, but only after "San".
// `discounting.ts` has the first term, `discountedShare`, and D, `estimateDiscounts`.
import type { CountTable } from "@nlp/core";
import { checkOptions, refuseOptions, type Workers } from "@nlp/plumbing";
import { continuations } from "../continuations.js";
import { openingRanges } from "../openings.js";
import type { Smoother } from "../smoother.js";
import { type DiscountOptions, discounting } from "./discounting.js";

/** a(g) is the raw count at the top order, and below it the number of distinct words before g. */
function adjustedCounts(tables: readonly CountTable[], workers: Workers): Uint32Array[] {
  const adjusted = continuations(tables, workers);
  // Nothing precedes <s>, so the n-grams that open with it keep their raw counts.
  const openings = openingRanges(tables);
  for (const [level, counts] of adjusted.entries()) {
    const [start, end] = openings[level + 1];
    counts.set(tables[level].counts.subarray(start, end), start);
  }
  return [...adjusted, tables[tables.length - 1].counts];
}

/** Absolute discounting whose lower orders count a word's distinct contexts, not its occurrences. */
export function kneserNey(options: DiscountOptions = {}): Smoother {
  const { discount } = checkOptions(options, ["discount"]);
  return discounting({
    name: "kneser-ney",
    adjust: adjustedCounts,
    fallback: [0.75],
    discount,
    backsOffWhenCut: true,
  });
}

/**
 * Kneser-Ney with three discounts an order, for counts of 1, 2, and 3 or more: KenLM's method, and
 * the default. With dev text the discounts are tuned on it.
 */
export function modifiedKneserNey(surplus?: never): Smoother {
  refuseOptions(surplus);
  return discounting({
    name: "modified-kneser-ney",
    adjust: adjustedCounts,
    fallback: [0.5, 1, 1.5],
  });
}
