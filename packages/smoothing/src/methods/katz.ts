import { checkNumber, checkObject, countsOfCounts } from "@nlp/plumbing";
import type { Rule, Smoother } from "../smoother.js";
import { hasUnseenWords, relativeFrequency } from "./unigrams.js";

/**
 * Katz's dᵣ = (r* ⁄ r − μ) / (1 − μ) for r = 1…k, with Good-Turing's r* = (r + 1) · Nᵣ₊₁ / Nᵣ and
 * μ = (k + 1) · Nₖ₊₁ / N₁. As in SRILM, k shrinks until Nₖ₊₁ > 0, and a ratio outside (0, 1] is 1.
 */
function discountRatios(counts: Uint32Array, maximum: number): number[] {
  const seen = countsOfCounts(counts, maximum + 1);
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

/**
 * Good-Turing discounting with Katz back-off, with SRILM's defaults: counts up to `maximumCount`, 7,
 * are discounted, and singletons are dropped from order 3 up unless you give `prune` yourself.
 */
export function katz(options: { maximumCount?: number } = {}): Smoother {
  const { maximumCount = 7 } = checkObject("options", options, "{ maximumCount: 5 }");
  checkNumber("maximumCount", maximumCount, { integer: true, minimum: 1, maximum: 1000 });
  return {
    name: "katz",
    prune: [0, 0, 1],
    plan(counts) {
      const ratios = counts.tables.map((table) => discountRatios(table.counts, maximumCount));
      const rules = ratios.map(
        (ratio): Rule => ({
          share: (count, total) => ((count <= ratio.length ? ratio[count - 1] : 1) * count) / total,
          lowerOrder: "back-off",
        }),
      );
      if (!hasUnseenWords(counts)) {
        ratios[0] = [];
        rules[0] = { share: relativeFrequency };
      }
      return { rules, parameters: { discountRatios: ratios } };
    },
  };
}
