import type { Corpus, LanguageModel, WorkOptions } from "@nlp/core";
import { checkOptions, checkpoint, WORK_OPTIONS } from "@nlp/plumbing";
import { batchesOf, documentList, listedDocuments } from "../documents.js";
import { FILTER_OPTIONS, type FilterOptions } from "./options.js";
import { type Bucket, Ranking } from "./ranking.js";
import { documentScorer, orNull } from "./scores.js";

/** How a filter scored one document. The perplexity and the shares are `null` if it is blank. */
export interface DocumentScore {
  /** Pooled over the sentences. An unknown word is no likelier than the model's rarest word. */
  perplexity: number | null;
  /**
   * With `against`: the model's bits a token less that of `against`, so lower is more like the
   * model's text. `null` if the document is blank, or impossible under both.
   */
  crossEntropyDifference?: number | null;
  /** The share of its runs of about four words that came earlier in it too. */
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
  const score = documentScorer(model, options, true);
  const list = documentList(documents);
  let done = 0;
  const batches = Array.from(batchesOf(list), (batch) => {
    const scores = score(listedDocuments(batch, options));
    done += batch.length;
    checkpoint(options, "Filtering", done, list.length);
    return scores;
  });
  const ranking = new Ranking(
    options,
    batches.map(({ cost }) => cost),
  );
  const results: DocumentScore[] = [];
  for (const scores of batches) {
    ranking.select(scores);
    scores.tokens.forEach((tokens, index) => {
      const result: DocumentScore = {
        perplexity: orNull(scores.perplexity[index]),
        repeatedShare: orNull(scores.repeatedShare[index]),
        tokens,
        unknownTokens: scores.unknownTokens[index],
        unknownShare: orNull(scores.unknownShare[index]),
        kept: scores.kept[index] === 1,
      };
      if (options.against)
        result.crossEntropyDifference = orNull(scores.crossEntropyDifference[index]);
      if (options.buckets) result.bucket = ranking.bucketOf(scores.cost[index]);
      results.push(result);
    });
  }
  return results;
}
