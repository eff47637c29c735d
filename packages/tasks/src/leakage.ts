import type { Corpus } from "@nlp/core";
import { checkOptions, checkOrder, checkpoint } from "@nlp/plumbing";
import { checkSimilarity, DuplicateFinder, type SimilarityOptions } from "./overlap/duplicates.js";
import { firstCopies } from "./overlap/encoded.js";
import {
  countsByOrder,
  encodeBoth,
  READING_OPTIONS,
  type ReadingOptions,
} from "./overlap/two-corpora.js";

/** Options of `leakage`. */
export interface LeakageOptions extends ReadingOptions, SimilarityOptions {
  /** The longest n-grams to look for. 5 by default. */
  order?: number;
}

/** A test document and the training document most like it, by index. Blank ones count as places. */
export interface Duplicate {
  test: number;
  train: number;
  /** Whether their tokens are the same. */
  exact: boolean;
  similarity: number;
}

/** How many of a test text's n-grams of one length were seen in training. */
export interface NgramOverlap {
  order: number;
  /** Occurrences in the test text, boundary markers included as a model counts them. */
  total: number;
  /** Those whose n-gram is in the training text too. */
  seen: number;
  /** `seen / total`, or `null` if no sentence is that long. */
  share: number | null;
}

/** How much of a test text is in the training text too. */
export interface Leakage {
  /** Test documents that are not blank. */
  documents: number;
  exactDuplicates: number;
  /** Not counting the exact ones. */
  nearDuplicates: number;
  /** The share of `documents` that are either. */
  duplicateShare: number;
  ngrams: NgramOverlap[];
  /** In the order of the test text. */
  duplicates: Duplicate[];
}

function ngramOverlap(order: number, [inTrain, inTest]: Int32Array[]): NgramOverlap {
  let total = 0;
  let seen = 0;
  inTest.forEach((count, ngram) => {
    total += count;
    if (inTrain[ngram] > 0) seen += count;
  });
  return { order, total, seen, share: total > 0 ? seen / total : null };
}

/**
 * How much of a test text a model has met in training: exact and near duplicates, and the share of
 * n-grams of each order. It takes time linear in the texts. A document may have many lines; one
 * string holds a document on each line.
 *
 * @example leakage(["el gato duerme"], ["el gato duerme", "un perro come"]).duplicateShare // 0.5
 */
export function leakage(train: Corpus, test: Corpus, options: LeakageOptions = {}): Leakage {
  checkOptions(options, ["order", "similarity", ...READING_OPTIONS]);
  const highest = checkOrder(options.order ?? 5);
  const threshold = checkSimilarity(options);
  const encoded = encodeBoth({ "training text": train, "test text": test }, options);
  const { texts, starts, second: firstTest } = encoded;
  const ngrams = Array.from(
    countsByOrder(encoded, highest, starts[firstTest]),
    ({ order, counts }) => {
      checkpoint(options, "Matching n-grams", order, highest);
      return ngramOverlap(order, counts);
    },
  );
  const firsts = firstCopies(encoded);
  checkpoint(options, "Finding duplicates", 0, 1);
  const finder = new DuplicateFinder(texts, threshold);
  const duplicates: Duplicate[] = [];
  let documents = 0;
  for (let document = firstTest; document < texts.length; document++) {
    if (starts[document] === starts[document + 1]) continue;
    documents++;
    const exact = firsts[document] < firstTest;
    const [match] = exact
      ? [{ document: firsts[document], similarity: 1 }]
      : finder.matches(document, firstTest);
    if (!match) continue;
    const { similarity } = match;
    duplicates.push({ test: document - firstTest, train: match.document, exact, similarity });
  }
  const exactDuplicates = duplicates.filter(({ exact }) => exact).length;
  return {
    documents,
    exactDuplicates,
    nearDuplicates: duplicates.length - exactDuplicates,
    duplicateShare: duplicates.length / documents,
    ngrams,
    duplicates,
  };
}
