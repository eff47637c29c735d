// Absolute discounting, as in Chen and Goodman (1998). Kneser-Ney is the same with other counts.
//
//   P(w | h) = (c(h w) − D) / c(h) + γ(h) · P(w | h′)
//
// h′ is h without its oldest word, and γ(h) is the mass that the discounts took from the words after h.
import { checkNumber, checkOptions } from "@nlp/plumbing";
import { evidenceOf } from "../evidence.js";
import type { Rule, Share, Smoother } from "../smoother.js";
import { hasUnseenWords } from "./unigrams.js";

/**
 * The first term, (c(h w) − D) / c(h), with the discounts of counts 1, 2, … and above. What it leaves
 * of 1 is γ(h), which every interpolated rule hands to the order below.
 */
export function discountedShare(discounts: readonly number[]): Share {
  const byCount = Float64Array.of(0, ...discounts);
  const last = discounts.length;
  return (count, total) => (count - byCount[Math.min(count, last)]) / total;
}

/** Options of the methods that take a discount off each count. */
export interface DiscountOptions {
  /** One discount for all orders, above 0 and at most 1. By default each order estimates its own. */
  discount?: number;
}

interface Variant extends DiscountOptions, Pick<Rule, "backsOffWhenCut"> {
  name: string;
  /** Makes the c of the formula, for each order, if that is not the raw count. */
  adjust?: Parameters<typeof evidenceOf>[2];
  /** For an order that cannot estimate its own: the discounts of counts 1, 2, … and above. */
  fallback: readonly number[];
}

/** Dᵣ = r − (r + 1) · Y · Nᵣ₊₁ / Nᵣ, with Y = N₁ / (N₁ + 2·N₂); or else the reason that there is none. */
function estimateDiscounts(seen: readonly number[], size: number): number[] | string {
  const absent = seen.findIndex(
    (ngrams, count) => ngrams === 0 && count >= 1 && count <= Math.max(2, size),
  );
  if (absent > 0) return `no n-gram has a count of ${absent}`;
  const ratio = seen[1] / (seen[1] + 2 * seen[2]);
  const discounts = Array.from({ length: size }, (_value, index) => {
    const count = index + 1;
    return count - ((count + 1) * ratio * seen[count + 1]) / seen[count];
  });
  const bad = discounts.findIndex((discount) => discount <= 0);
  return bad < 0 ? discounts : `the discount for a count of ${bad + 1} is not positive`;
}

/** The smoother that estimates each order's discounts, or fits them on dev text. */
export function discounting({
  name,
  adjust,
  fallback,
  discount,
  backsOffWhenCut,
}: Variant): Smoother {
  if (discount !== undefined) checkNumber("discount", discount, { above: 0, maximum: 1 });
  return {
    name,
    usesDev: discount === undefined,
    adjustsCounts: adjust !== undefined,
    plan(ngramCounts, context) {
      const { dev, onNotice } = context;
      const evidence = evidenceOf(ngramCounts, context, adjust);
      const { counts } = evidence;
      const size = fallback.length;
      const firstLevel = hasUnseenWords(ngramCounts) ? 0 : 1;
      const failures = new Map<string, number[]>();
      let discounts = counts.map((_counts, level) => {
        if (level < firstLevel) return fallback.map(() => 0);
        const estimated =
          discount === undefined
            ? estimateDiscounts(evidence.countsOfCounts(level, size + 1), size)
            : [discount];
        if (typeof estimated !== "string") return estimated;
        if (!evidence.isEmpty(level))
          failures.set(estimated, [...(failures.get(estimated) ?? []), level + 1]);
        return [...fallback];
      });
      if (dev) {
        const limits = fallback.map((_discount, index) => index + 1);
        discounts = evidence.fit(dev, { limits }, discounts, firstLevel);
      } else if (failures.size > 0) {
        const places = [...failures].map(
          ([reason, orders]) => `order ${orders.join(", ")} (${reason})`,
        );
        onNotice(
          `discounts cannot be estimated at ${places.join(" and ")}, as happens with small or repeated text and with small vocabularies; using ${fallback.join(", ")} there`,
        );
      }
      // A rule names its discounts, which can be sent to threads. There they become `discountedShare`.
      const rules = counts.map((levelCounts, level) => ({
        counts: levelCounts,
        share: { discounts: discounts[level] },
        backsOffWhenCut,
      }));
      return { rules, parameters: { discounts } };
    },
  };
}

/** Takes one discount from every count, and interpolates with the order below. */
export function absoluteDiscounting(options: DiscountOptions = {}): Smoother {
  const { discount } = checkOptions(options, ["discount"]);
  return discounting({
    name: "absolute-discounting",
    fallback: [0.75],
    discount,
  });
}
