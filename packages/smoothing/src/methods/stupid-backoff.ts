import { checkNumber, checkOptions } from "@nlp/plumbing";
import type { Smoother } from "../smoother.js";
import { addKShare } from "./add-k.js";
import { hasUnseenWords, relativeFrequency } from "./unigrams.js";

/**
 * S(w | h) = c(h w) / c(h) if that was seen, and else `weight` · S(w | h′); 0.4 by default. These are
 * scores for ranking, not probabilities, so perplexity refuses them. If the vocabulary has unseen
 * words, the unigram is add-one.
 */
export function stupidBackoff(options: { weight?: number } = {}): Smoother {
  const { weight = 0.4 } = checkOptions(options, ["weight"]);
  checkNumber("weight", weight, { above: 0, maximum: 1 });
  return {
    name: "stupid-backoff",
    plan: (counts) => ({
      rules: counts.tables.map((_table, level) =>
        level === 0
          ? { share: addKShare(hasUnseenWords(counts) ? 1 : 0, counts.vocabulary.size) }
          : { share: relativeFrequency, lowerOrder: weight },
      ),
      parameters: { weight },
    }),
  };
}
