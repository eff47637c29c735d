import type { NgramCounts } from "@nlp/core";
import type { Share } from "../smoother.js";

/** Whether order 1 must leave mass for words never seen. If not, textbooks leave it unsmoothed. */
export function hasUnseenWords(counts: NgramCounts): boolean {
  const { seen, possible } = counts.sparsity(1);
  return !counts.vocabulary.closed || seen < possible;
}

export const relativeFrequency: Share = (count, total) => count / total;
