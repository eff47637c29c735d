import { type Corpus, OptionError, type WorkOptions } from "@nlp/core";
import type { NgramModel } from "@nlp/ngram";
import {
  checkKind,
  checkModel,
  checkNumber,
  checkOptions,
  checkpoint,
  surprisalOfLog10,
} from "@nlp/plumbing";
import { type AnnotationOptions, Annotator } from "./annotate.js";
import { CommonScorer, type CommonScores } from "./common-scorer.js";
import {
  type Block,
  batchesOf,
  type DocumentOptions,
  documentList,
  readBlock,
  textDocuments,
} from "./documents.js";

/**
 * Bounds are inclusive. Under any bound a blank document is dropped, and under a bound on the
 * difference so is one in which neither model knows a word.
 */
export interface FilterOptions extends DocumentOptions {
  minimumPerplexity?: number;
  maximumPerplexity?: number;
  /** A model of general text, for Moore-Lewis selection. It must read text as the first does. */
  against?: NgramModel;
  minimumDifference?: number;
  /** 0 keeps the documents that fit the model better than they fit `against`. */
  maximumDifference?: number;
}

/** How a filter scored one document. */
export interface DocumentScore {
  /** Pooled over the sentences. An unknown word gets only its share of `<unk>`. `null` if blank. */
  perplexity: number | null;
  /**
   * With `against`: the model's bits a token less that of `against`, so lower is more like the
   * model's text. `null` if the document is blank, or impossible under both.
   */
  crossEntropyDifference?: number | null;
  tokens: number;
  unknownTokens: number;
  /** Whether it lies within the bounds. */
  kept: boolean;
}

/** Which documents `filterStream` keeps, and what it writes. */
export interface FilterLineOptions extends FilterOptions, AnnotationOptions {
  /** Add the scores to each line that is written. By default, only if no bound is given. */
  annotate?: boolean;
}

const BOUNDS = [
  ["minimumPerplexity", "maximumPerplexity"],
  ["minimumDifference", "maximumDifference"],
] as const;

const isBounded = (options: FilterOptions): boolean =>
  BOUNDS.flat().some((name) => options[name] !== undefined);

function checkBounds(options: FilterOptions): void {
  for (const [low, high] of BOUNDS) {
    const isPerplexity = low === "minimumPerplexity";
    let minimum = isPerplexity ? 0 : -Infinity;
    for (const name of [low, high]) {
      if (options[name] === undefined) continue;
      minimum = checkNumber(name, options[name], { minimum });
      if (!isPerplexity && !options.against)
        throw new OptionError(name, "needs a second model, given as --against");
    }
  }
}

function isWithin(value: number | null, minimum?: number, maximum?: number): boolean {
  if (value === null) return minimum === undefined && maximum === undefined;
  return value >= (minimum ?? -Infinity) && value <= (maximum ?? Infinity);
}

function documentScore(scores: CommonScores, index: number, options: FilterOptions): DocumentScore {
  const tokens = scores.tokens[index];
  const perplexity = tokens > 0 ? 10 ** (-scores.log10[index] / tokens) : null;
  const kept = isWithin(perplexity, options.minimumPerplexity, options.maximumPerplexity);
  const unknownTokens = scores.unknownTokens[index];
  const score: DocumentScore = { perplexity, tokens, unknownTokens, kept };
  if (options.against) {
    const [own, general] = scores.comparable;
    const bits = surprisalOfLog10(own[index] - general[index]) / tokens;
    const difference = Number.isNaN(bits) ? null : bits;
    score.crossEntropyDifference = difference;
    // Where neither model knows a word, the difference of 0 shows no likeness.
    const shown = own[index] === 0 && unknownTokens > 0 ? null : difference;
    score.kept &&= isWithin(shown, options.minimumDifference, options.maximumDifference);
  }
  return score;
}

/** Uniting two vocabularies costs as much as thousands of documents, so it is kept between calls. */
const scorers = /* @__PURE__ */ new WeakMap<NgramModel, WeakMap<object, CommonScorer>>();
const ALONE = {};

function scorerFor(model: NgramModel, options: FilterOptions): CommonScorer {
  checkModel(model, "scoreIds");
  checkBounds(checkOptions(options));
  const { against } = options;
  checkKind("against", against === undefined || against?.vocabulary, "an n-gram model");
  const byPartner = scorers.get(model) ?? new WeakMap<object, CommonScorer>();
  const scorer =
    byPartner.get(against ?? ALONE) ?? new CommonScorer(against ? [model, against] : [model]);
  scorers.set(model, byPartner.set(against ?? ALONE, scorer));
  return scorer;
}

/**
 * Scores each document, and says whether it lies within the bounds. A document may have many
 * lines; one string holds a document on each line.
 *
 * @example filter(model, pages, { maximumPerplexity: 1000 }).map(({ kept }) => kept)
 */
export function filter(
  model: NgramModel,
  documents: Corpus,
  options: FilterOptions & WorkOptions = {},
): DocumentScore[] {
  const scorer = scorerFor(model, options);
  const texts = documentList(documents);
  const results: DocumentScore[] = [];
  for (const batch of batchesOf(texts)) {
    const scores = scorer.score(textDocuments(batch, options));
    for (let index = 0; index < batch.length; index++)
      results.push(documentScore(scores, index, options));
    checkpoint(options, "Filtering", results.length, texts.length);
  }
  return results;
}

/** The function that turns a block of input lines into output lines, on whichever thread. */
export function blockFilter(
  model: NgramModel,
  options: FilterLineOptions,
): (block: Block) => Uint8Array {
  const scorer = scorerFor(model, options);
  const { against, json, annotate = json || !isBounded(options) } = options;
  const names = against ? ["perplexity", "crossEntropyDifference"] : ["perplexity"];
  const annotator = new Annotator(annotate ? names : [], options);
  return (block) => {
    const { lines, documents } = readBlock(block, options, annotator.names);
    const scores = scorer.score(documents);
    return annotator.write(lines, (index) => {
      const { kept, perplexity, crossEntropyDifference } = documentScore(scores, index, options);
      return kept ? [perplexity, crossEntropyDifference ?? null] : undefined;
    });
  };
}
