import { refuseOptions } from "@nlp/plumbing";
import type { Share, Smoother } from "../smoother.js";
import { hasUnseenWords, relativeFrequency } from "./unigrams.js";

/**
 * P(w | h) = (c(h w) + T(h) · P(w | h′)) / (c(h) + T(h)), where T(h) is the number of distinct words
 * seen after h. It has nothing to estimate, so it suits tiny corpora and characters.
 */
export function wittenBell(surplus?: never): Smoother {
  refuseOptions(surplus);
  const share: Share = (count, total, distinct) => count / (total + distinct);
  return {
    name: "witten-bell",
    plan: (counts) => ({
      rules: counts.tables.map((_table, level) => ({
        share: level === 0 && !hasUnseenWords(counts) ? relativeFrequency : share,
        backsOffWhenCut: true,
      })),
    }),
  };
}
