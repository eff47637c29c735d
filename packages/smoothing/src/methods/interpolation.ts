import { OptionError } from "@nlp/core";
import { checkDistribution, checkKind, checkOptions } from "@nlp/plumbing";
import { evidenceOf } from "../evidence.js";
import type { Smoother } from "../smoother.js";
import { hasUnseenWords } from "./unigrams.js";

/** Options of `interpolation`. */
export interface InterpolationOptions {
  /**
   * One weight an order, highest first, summing to 1: `[0.7, 0.3]` is 0.7 bigram + 0.3 unigram.
   * Without them, weights are fitted on dev text, or are equal if there is none.
   */
  weights?: readonly number[];
}

/** The part of its mass that each order, unigrams first, passes to the one below. */
function passedDown(weights: readonly number[]): number[] {
  let below = 0;
  return weights.toReversed().map((weight) => {
    const passed = below / (below + weight || 1);
    below += weight;
    return passed;
  });
}

function flatWeights(passed: readonly number[]): number[] {
  let remaining = 1;
  return passed.toReversed().map((part, index) => {
    const weight = remaining * (index === passed.length - 1 ? 1 : 1 - part);
    remaining -= weight;
    return weight;
  });
}

/**
 * Jelinek-Mercer smoothing: P(w | h) = Σₙ λₙ · P_ML(w | the last n − 1 words). An order whose context
 * was never seen is left out, and the other weights grow in proportion. If the vocabulary has unseen
 * words, the unigram is add-one.
 */
export function interpolation(options: InterpolationOptions = {}): Smoother {
  const { weights } = checkOptions(options, ["weights"]);
  if (weights !== undefined) {
    checkKind("weights", Array.isArray(weights), "a list of numbers");
    checkDistribution("weights", weights);
  }
  return {
    name: "interpolation",
    usesDev: !weights,
    plan(counts, context) {
      const { order, tables, tokens, vocabulary } = counts;
      if (weights && weights.length !== order) {
        throw new OptionError(
          "weights",
          `must have one weight an order: ${order}, not ${weights.length}`,
        );
      }
      let passed = passedDown(weights ?? tables.map(() => 1 / order));
      passed[0] = hasUnseenWords(counts) ? vocabulary.size / (tokens + vocabulary.size) : 0;
      if (context.dev) {
        const family = { limits: [1], isProportional: true };
        const initial = passed.map((part) => [part]);
        passed = evidenceOf(counts, context).fit(context.dev, family, initial, 1).flat();
      }
      return {
        rules: passed.map((part) => ({ share: (count, total) => ((1 - part) * count) / total })),
        parameters: { weights: weights ?? flatWeights(passed) },
      };
    },
  };
}
