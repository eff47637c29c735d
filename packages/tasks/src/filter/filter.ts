import type { Corpus, LanguageModel, WorkOptions } from "@nlp/core";
import { checkOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { mapBatches } from "../documents.js";
import { FILTER_OPTIONS, type FilterOptions } from "./options.js";
import { Ranking } from "./ranking.js";
import { type DocumentScore, documentScorer } from "./scores.js";

/**
 * Scores each document, and says whether it is kept. A document is a string, which may have many
 * lines, or an array of tokens. One string alone holds a document on each line.
 *
 * @example filter(model, pages, { maximumPerplexity: 1000 }).map(({ kept }) => kept)
 */
export function filter(
  model: LanguageModel,
  documents: Corpus,
  options: FilterOptions & WorkOptions = {},
): DocumentScore[] {
  checkOptions(options, [...FILTER_OPTIONS, "prose", ...WORK_OPTIONS]);
  const scores = mapBatches(documents, "Filtering", options, documentScorer(model, options, true));
  new Ranking(options, [new Float64Array(scores.map(({ cost }) => cost ?? NaN))]).select(scores);
  return scores.map(({ cost, ...score }) => score);
}
