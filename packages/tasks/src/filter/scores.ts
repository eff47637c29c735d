import { type LanguageModel, log10UnknownShare } from "@nlp/core";
import { checkModel, surprisalOfLog10 } from "@nlp/plumbing";
import { CommonScorer } from "../common-scorer.js";
import type { Documents } from "../documents.js";
import { checkFilterOptions, type FilterOptions } from "./options.js";
import { repeatFinder } from "./repetition.js";

/** A document with more than this share in repeated n-grams ranks last. */
export const MOSTLY_REPEATED = 0.5;

/** Where a document's rank puts it, as in CCNet. */
export type Bucket = "head" | "middle" | "tail";

/** How a filter scored one document. The perplexity and the shares are `null` if it is blank. */
export interface DocumentScore {
  /** Pooled over the sentences. An unknown word is no likelier than the model's rarest word. */
  perplexity: number | null;
  /**
   * With `against`: the model's bits a token less that of `against`, so lower is more like the
   * model's text. `null` if the document is blank, or impossible under both.
   */
  crossEntropyDifference?: number | null;
  /** The share of its tokens in runs of about four words that came earlier in it too. */
  repeatedShare: number | null;
  tokens: number;
  unknownTokens: number;
  /** `unknownTokens / tokens`. */
  unknownShare: number | null;
  /** With `buckets`. `null` if the document is blank or out of bounds. */
  bucket?: Bucket | null;
  /** Whether it lies within the bounds, and among the best if only those are kept. */
  kept: boolean;
}

export interface CostedScore extends DocumentScore {
  /** What it is ranked by: lower is better, and Infinity last. `null` if it is blank or out of bounds. */
  cost: number | null;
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

/** A measure that a document lacks, NaN, passes only if it has no bound. */
const isWithin = (value: number, minimum?: number, maximum?: number): boolean =>
  (minimum === undefined || value >= minimum) && (maximum === undefined || value <= maximum);

/** The function that measures documents and applies the bounds. It finds repeats only if asked to. */
export function documentScorer(
  model: LanguageModel,
  options: FilterOptions,
  findsRepeats: boolean,
): (documents: Documents) => CostedScore[] {
  checkModel(model);
  checkFilterOptions(options);
  const { against, exactCcnet } = options;
  const scorer = scorerFor(model, against);
  const repeatedShareOf = repeatFinder(scorer.tokenizer);
  const log10Share = exactCcnet ? 0 : log10UnknownShare(model);
  return (documents) => {
    const [own, general] = scorer.score(documents, options.prose);
    // A blank document has no tokens, so each of its measures is 0 / 0.
    return own.map(({ log10, tokens, unknownTokens, comparable }, index) => {
      let perplexity = 10 ** (-(log10 + unknownTokens * log10Share) / tokens);
      if (exactCcnet) perplexity = Number(perplexity.toFixed(1));
      const unknownShare = unknownTokens / tokens;
      const repeatedShare = findsRepeats && tokens > 0 ? repeatedShareOf(scorer.idsOf(index)) : NaN;
      const difference = against
        ? surprisalOfLog10(comparable - general[index].comparable) / tokens
        : NaN;
      // The difference of a foreign document shows no likeness.
      const likeness = against && scorer.isForeign(index) ? NaN : difference;
      const kept =
        isWithin(perplexity, options.minimumPerplexity, options.maximumPerplexity) &&
        isWithin(likeness, options.minimumDifference, options.maximumDifference) &&
        isWithin(repeatedShare, undefined, options.maximumRepeatedShare) &&
        isWithin(unknownShare, undefined, options.maximumUnknownShare);
      const isRepeated = !exactCcnet && repeatedShare > MOSTLY_REPEATED;
      const cost = isRepeated ? Infinity : (orNull(against ? likeness : perplexity) ?? Infinity);
      const score: CostedScore = {
        perplexity: orNull(perplexity),
        repeatedShare: orNull(repeatedShare),
        tokens,
        unknownTokens,
        unknownShare: orNull(unknownShare),
        kept,
        cost: kept && tokens > 0 ? cost : null,
      };
      if (against) score.crossEntropyDifference = orNull(difference);
      return score;
    });
  };
}
