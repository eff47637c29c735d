import { OptionError } from "@nlp/core";
import { checkChoice, checkFlag, checkKind } from "@nlp/plumbing";
import { type AnnotationOptions, Annotator, writesJson } from "../lines/annotate.js";
import { type FilterOptions, selects } from "./options.js";
import { type CostedScore, orNull } from "./scores.js";

const SCORE_NAMES = [
  "perplexity",
  "crossEntropyDifference",
  "repeatedShare",
  "unknownTokens",
  "unknownShare",
] as const;

/** A member of `DocumentScore` that can be added to a line. */
export type ScoreName = (typeof SCORE_NAMES)[number];

/** Which documents `filterStream` keeps, and what it writes. */
export interface FilterLineOptions extends FilterOptions, AnnotationOptions {
  /** Add the scores to each line that is written. By default, unless bounds or `keepBest` select. */
  annotate?: boolean;
  /**
   * The scores to add, in order; the bucket follows them. By default JSON gets all, and plain text the
   * perplexity and the difference.
   */
  scores?: readonly ScoreName[];
}

function scoreNames(options: FilterLineOptions): readonly ScoreName[] {
  const { scores, against, json, buckets } = options;
  const { annotate = Boolean(json || scores || buckets || !selects(options)) } = options;
  if (!checkFlag("annotate", annotate)) return [];
  const known = SCORE_NAMES.filter((name) => against || name !== "crossEntropyDifference");
  if (scores === undefined) return writesJson(options) ? known : known.slice(0, against ? 2 : 1);
  checkKind("scores", Array.isArray(scores), "a list of names");
  if (!against && scores.includes("crossEntropyDifference"))
    throw new OptionError(
      "scores",
      "has a difference only with a second model, given as `against`",
    );
  return [...new Set(scores)].map((name) => checkChoice("scores", name, known));
}

export const filterAnnotator = (options: FilterLineOptions): Annotator<CostedScore> =>
  new Annotator(
    [...scoreNames(options), ...(options.buckets ? (["bucket"] as const) : [])],
    options,
  );

const PACKED_LENGTH = 8;

export const PACKED_BYTES = PACKED_LENGTH * Float64Array.BYTES_PER_ELEMENT;

/** Each line's score as numbers, to cross threads or wait on disk. NaN stands for what is missing. */
export function packScores(scores: readonly (CostedScore | undefined)[]): Float64Array {
  const packed = new Float64Array(scores.length * PACKED_LENGTH).fill(NaN);
  scores.forEach((score, line) => {
    if (!score) return;
    const { cost, kept, tokens, unknownTokens, perplexity, repeatedShare, unknownShare } = score;
    const measures = [perplexity, score.crossEntropyDifference, repeatedShare, unknownShare];
    const values = [cost, Number(kept), tokens, unknownTokens, ...measures];
    for (let at = 0; at < PACKED_LENGTH; at++)
      packed[line * PACKED_LENGTH + at] = values[at] ?? NaN;
  });
  return packed;
}

export function unpackScores(packed: Float64Array): (CostedScore | undefined)[] {
  const scores: (CostedScore | undefined)[] = [];
  for (let at = 0; at < packed.length; ) {
    const score = {
      cost: orNull(packed[at++]),
      kept: packed[at++] === 1,
      tokens: packed[at++],
      unknownTokens: packed[at++],
      perplexity: orNull(packed[at++]),
      crossEntropyDifference: orNull(packed[at++]),
      repeatedShare: orNull(packed[at++]),
      unknownShare: orNull(packed[at++]),
    };
    scores.push(Number.isNaN(score.tokens) ? undefined : score);
  }
  return scores;
}

export const packedCosts = (packed: Float64Array): Float64Array =>
  new Float64Array(packed.length / PACKED_LENGTH).map(
    (_cost, line) => packed[line * PACKED_LENGTH],
  );
