import { checkNumber, checkOptions } from "@nlp/plumbing";
import type { Rule, Share, Smoother } from "../smoother.js";
import { relativeFrequency } from "./unigrams.js";

/**
 * Katz's dᵣ = (r* ⁄ r − μ) / (1 − μ) for r = 1…k, with Good-Turing's r* = (r + 1) · Nᵣ₊₁ / Nᵣ and
 * μ = (k + 1) · Nₖ₊₁ / N₁. As in SRILM, k shrinks until Nₖ₊₁ > 0, and a ratio outside (0, 1] is 1.
 */
function discountRatios(seen: readonly number[], maximum: number): number[] {
  let limit = seen[1] === 0 ? 0 : maximum;
  while (limit > 0 && seen[limit + 1] === 0) limit--;
  const common = ((limit + 1) * seen[limit + 1]) / seen[1];
  return Array.from({ length: limit }, (_value, index) => {
    const count = index + 1;
    const goodTuring = ((count + 1) * seen[count + 1]) / (count * seen[count]);
    const ratio = (goodTuring - common) / (1 - common);
    return goodTuring <= 1 && ratio > 1e-6 && ratio <= 1 ? ratio : 1;
  });
}

/** dᵣ · r / c(h), for a count r. Counts above k keep their whole share. */
function katzShare(ratios: readonly number[]): Share {
  return (count, total) => ((count <= ratios.length ? ratios[count - 1] : 1) * count) / total;
}

/**
 * What order 1 discounts is the mass of all the words that could be new. Backing off would give it
 * to the few unseen ones that the vocabulary has, often `<unk>` alone, and make gibberish likely. So
 * it is spread over all words, and an unseen word stays below the rarest seen one.
 */
function unigramsWithUnseen(ratios: readonly number[]): Rule {
  if (ratios.some((ratio) => ratio < 1)) return { share: katzShare(ratios) };
  // With nothing discounted, count one more token, as the higher orders do.
  return { share: (count, total) => count / (total + 1) };
}

/**
 * Good-Turing discounting with Katz back-off: P(w | h) = dᵣ · r / c(h) if h w was seen r times, and
 * else α(h) · P(w | h′), where α(h) makes the sum 1. It has SRILM's defaults: counts up to `maximumCount`, 7,
 * are discounted, and singletons are dropped from order 3 up unless you give `prune` yourself.
 */
export function katz(options: { maximumCount?: number } = {}): Smoother {
  const { maximumCount = 7 } = checkOptions(options, ["maximumCount"]);
  checkNumber("maximumCount", maximumCount, { integer: true, minimum: 1, maximum: 1000 });
  return {
    name: "katz",
    prune: [0, 0, 1],
    plan(counts) {
      const ratios = counts.tables.map((_table, level) =>
        discountRatios(counts.countsOfCounts(level + 1, maximumCount + 1), maximumCount),
      );
      const rules = ratios.map((own): Rule => ({ share: katzShare(own), lowerOrder: "back-off" }));
      const { seen, possible } = counts.sparsity(1);
      if (seen < possible) rules[0] = unigramsWithUnseen(ratios[0]);
      else if (counts.vocabulary.closed) {
        ratios[0] = [];
        rules[0] = { share: relativeFrequency };
      }
      return { rules, parameters: { discountRatios: ratios } };
    },
  };
}
