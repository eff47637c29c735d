// Kneser-Ney, as in Chen and Goodman (1998): absolute discounting, of adjusted counts a.
//
//   P(w | h) = (a(h w) − D) / Σᵥ a(h v) + γ(h) · P(w | h′)
//
// A lower order matters most where the longer context was not seen, so it asks how many contexts a
// word continues, and not how often it occurs: "Francisco" is common, but only after "San".
// `discounting.ts` has the first term, `discountedShare`, and D, `estimateDiscounts`.
import type { NgramCounts } from "@nlp/core";
import { checkOptions, continuationCounts, refuseOptions } from "@nlp/plumbing";
import { openingRanges } from "../openings.js";
import type { Smoother } from "../smoother.js";
import { type DiscountOptions, discounting } from "./discounting.js";

/** a(g) is the raw count at the top order, and below it the number of distinct words before g. */
function adjustedCounts({ tables }: NgramCounts): Uint32Array[] {
  const openings = openingRanges(tables);
  return tables.map(({ counts }, level) => {
    if (level === tables.length - 1) return counts;
    const adjusted = continuationCounts(tables[level + 1]);
    // Nothing precedes <s>, so the n-grams that open with it keep their raw counts.
    const [start, end] = openings[level + 1];
    adjusted.set(counts.subarray(start, end), start);
    return adjusted;
  });
}

/** Absolute discounting whose lower orders count a word's distinct contexts, not its occurrences. */
export function kneserNey(options: DiscountOptions = {}): Smoother {
  const { discount } = checkOptions(options, ["discount"]);
  return discounting({
    name: "kneser-ney",
    countsOf: adjustedCounts,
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
    countsOf: adjustedCounts,
    fallback: [0.5, 1, 1.5],
  });
}
