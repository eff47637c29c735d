import { type LanguageModel, log10UnknownShare } from "@nlp/core";
import { checkModel, surprisalOfLog10 } from "@nlp/plumbing";
import { CommonScorer } from "../common-scorer.js";
import type { Documents } from "../documents.js";
import { checkFilterOptions, type FilterOptions, givenBounds } from "./options.js";
import { RepeatFinder } from "./repetition.js";

/** A document with more than this share of repeated n-grams ranks last. */
export const MOSTLY_REPEATED = 0.5;

/** The measures of `DocumentScore` for some documents, with NaN for `null`. */
export interface Scores {
  perplexity: Float64Array;
  crossEntropyDifference: Float64Array;
  repeatedShare: Float64Array;
  unknownShare: Float64Array;
  tokens: Int32Array;
  unknownTokens: Int32Array;
  /** 1 if it lies within the bounds. */
  kept: Uint8Array;
  /** What it is ranked by: lower is better, and Infinity last. NaN if it is blank or out of bounds. */
  cost: Float64Array;
}

export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** Uniting two vocabularies costs as much as thousands of documents, so it is kept between calls. */
const scorers = /* @__PURE__ */ new WeakMap<LanguageModel, WeakMap<object, CommonScorer>>();
const ALONE = {};

function scorerFor(model: LanguageModel, against?: LanguageModel): CommonScorer {
  const byPartner = scorers.get(model) ?? new WeakMap<object, CommonScorer>();
  const scorer =
    byPartner.get(against ?? ALONE) ?? new CommonScorer(against ? [model, against] : [model]);
  scorers.set(model, byPartner.set(against ?? ALONE, scorer));
  return scorer;
}

/** The function that measures documents and applies the bounds. It finds repeats only if asked to. */
export function documentScorer(
  model: LanguageModel,
  options: FilterOptions,
  findsRepeats: boolean,
): (documents: Documents) => Scores {
  checkModel(model);
  checkFilterOptions(options);
  const { against, exactCcnet } = options;
  const scorer = scorerFor(model, against);
  const repeats = findsRepeats && new RepeatFinder(scorer.tokenizer);
  const log10Share = exactCcnet ? 0 : log10UnknownShare(model);
  const bounds = givenBounds(options).map(({ measure, low, high }) => ({
    measure,
    minimum: (low && options[low]) ?? -Infinity,
    maximum: options[high] ?? Infinity,
  }));
  return (documents) => {
    const { log10, tokens, unknownTokens, comparable, foreign, ids, ends } =
      scorer.score(documents);
    const column = (): Float64Array => new Float64Array(ends.length).fill(NaN);
    const scores: Scores = {
      perplexity: column(),
      crossEntropyDifference: column(),
      repeatedShare: column(),
      unknownShare: column(),
      tokens,
      unknownTokens,
      kept: new Uint8Array(ends.length).fill(1),
      cost: column(),
    };
    for (let index = 0; index < ends.length; index++) {
      if (tokens[index] === 0) {
        if (bounds.length > 0) scores.kept[index] = 0;
        continue;
      }
      let cost = 10 ** (-(log10[index] + unknownTokens[index] * log10Share) / tokens[index]);
      if (exactCcnet) cost = Number(cost.toFixed(1));
      scores.perplexity[index] = cost;
      scores.unknownShare[index] = unknownTokens[index] / tokens[index];
      if (repeats)
        scores.repeatedShare[index] = repeats.share(
          ids,
          index > 0 ? ends[index - 1] : 0,
          ends[index],
        );
      if (against) {
        const bits = surprisalOfLog10(comparable[0][index] - comparable[1][index]) / tokens[index];
        scores.crossEntropyDifference[index] = bits;
        // The difference of a foreign document shows no likeness.
        cost = foreign[index] ? NaN : bits;
      }
      for (const { measure, minimum, maximum } of bounds) {
        const value = measure === "crossEntropyDifference" ? cost : scores[measure][index];
        if (!(value >= minimum && value <= maximum)) scores.kept[index] = 0;
      }
      const isRepeated = !exactCcnet && scores.repeatedShare[index] > MOSTLY_REPEATED;
      if (scores.kept[index])
        scores.cost[index] = isRepeated || Number.isNaN(cost) ? Infinity : cost;
    }
    return scores;
  };
}
