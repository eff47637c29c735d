import { type LanguageModel, OptionError } from "@nlp/core";
import { type Block, checkChoice, checkFlag, checkKind } from "@nlp/plumbing";
import {
  type AnnotationOptions,
  Annotator,
  type Outcome,
  type Value,
  writesJson,
} from "../lines/annotate.js";
import { type Lines, readBlock } from "../lines/read-block.js";
import { type FilterOptions, givenBounds, isRanked } from "./options.js";
import type { Ranking } from "./ranking.js";
import { documentScorer, orNull, type Scores } from "./scores.js";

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

/** A block's documents, ready to be written. */
export interface ScoredLines {
  lines: Lines;
  scores: Scores;
}

function scoreNames(options: FilterLineOptions): readonly ScoreName[] {
  const { scores, against, json, buckets, keepBest } = options;
  const selects = givenBounds(options).length > 0 || keepBest !== undefined;
  const { annotate = Boolean(json || scores || buckets || !selects) } = options;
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

/** Filters blocks of lines in two steps, between which all the documents can be ranked. */
export class LineFilter {
  private readonly names: readonly ScoreName[];
  private readonly annotator: Annotator;
  private readonly scorer: ReturnType<typeof documentScorer>;

  /** `summarizes` asks for every measure, even those that the output does not need. */
  constructor(
    model: LanguageModel,
    private readonly options: FilterLineOptions,
    summarizes: boolean,
  ) {
    this.names = scoreNames(options);
    this.annotator = new Annotator(
      [...this.names, ...(options.buckets ? ["bucket"] : [])],
      options,
    );
    const findsRepeats =
      summarizes ||
      isRanked(options) ||
      this.names.includes("repeatedShare") ||
      options.maximumRepeatedShare !== undefined;
    this.scorer = documentScorer(model, options, findsRepeats);
  }

  score(block: Block): Outcome<ScoredLines> {
    const { lines, documents, skipped } = readBlock(block, this.options, this.annotator.names);
    return { result: { lines, scores: this.scorer(documents) }, skipped };
  }

  write({ lines, scores }: ScoredLines, ranking: Ranking): Uint8Array {
    ranking.select(scores);
    const columns = this.names.map((name) => scores[name]);
    // A count is not written with decimals.
    const countColumn = writesJson(this.options) ? -1 : this.names.indexOf("unknownTokens");
    return this.annotator.write(lines, (index) => {
      if (!scores.kept[index]) return undefined;
      const values = columns.map(
        (column, at): Value => (at === countColumn ? `${column[index]}` : orNull(column[index])),
      );
      values.push(ranking.bucketOf(scores.cost[index]));
      return values;
    });
  }
}
