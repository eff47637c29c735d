import {
  type Corpus,
  createTokenizer,
  InputError,
  type TextOptions,
  type WorkOptions,
} from "@nlp/core";
import { checkOptions, checkOrder, checkpoint, pickOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { type DocumentOptions, documentList, TEXT_OPTIONS } from "./documents.js";
import { checkSimilarity, DuplicateFinder, type SimilarityOptions } from "./overlap/duplicates.js";
import { type Encoded, encodeDocuments, firstCopies } from "./overlap/encoded.js";
import { lengthenNgrams, tallyNgrams } from "./overlap/pair-table.js";

/** Options of `leakage`. */
export interface LeakageOptions
  extends TextOptions,
    DocumentOptions,
    SimilarityOptions,
    WorkOptions {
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

function ngramOverlap(
  { ids, words }: Encoded,
  boundary: number,
  highest: number,
  work: WorkOptions,
): NgramOverlap[] {
  const ngrams = ids.slice();
  return Array.from({ length: highest }, (_unused, level) => {
    checkpoint(work, "Matching n-grams", level, highest);
    const size = level === 0 ? words.length : lengthenNgrams(ids, ngrams, boundary);
    const inTrain = tallyNgrams(ids, ngrams, size, [0, boundary]);
    let total = 0;
    let seen = 0;
    tallyNgrams(ids, ngrams, size, [boundary, ids.length]).forEach((count, ngram) => {
      total += count;
      if (inTrain[ngram] > 0) seen += count;
    });
    return { order: level + 1, total, seen, share: total > 0 ? seen / total : null };
  });
}

/**
 * How much of a test text a model has met in training: exact and near duplicates, and the share of
 * n-grams of each order. It takes time linear in the texts. A document may have many lines; one
 * string holds a document on each line.
 *
 * @example leakage(["el gato duerme"], ["el gato duerme", "un perro come"]).duplicateShare // 0.5
 */
export function leakage(train: Corpus, test: Corpus, options: LeakageOptions = {}): Leakage {
  checkOptions(options, ["order", "similarity", "prose", ...TEXT_OPTIONS, ...WORK_OPTIONS]);
  const order = checkOrder(options.order ?? 5);
  const threshold = checkSimilarity(options);
  const training = documentList(train);
  const texts = training.concat(documentList(test));
  const tokenizer = createTokenizer(pickOptions(options, TEXT_OPTIONS));
  const encoded = encodeDocuments(texts, tokenizer, options);
  const { starts } = encoded;
  const boundary = starts[training.length];
  if (boundary === 0) throw new InputError("the training text has no sentences");
  if (boundary === encoded.ids.length) throw new InputError("the test text has no sentences");
  const ngrams = ngramOverlap(encoded, boundary, order, options);
  const firsts = firstCopies(encoded);
  checkpoint(options, "Finding duplicates", 0, 1);
  const finder = new DuplicateFinder(texts, threshold);
  const duplicates: Duplicate[] = [];
  let documents = 0;
  for (let document = training.length; document < texts.length; document++) {
    if (starts[document] === starts[document + 1]) continue;
    documents++;
    const exact = firsts[document] < training.length;
    const [match] = exact
      ? [{ document: firsts[document], similarity: 1 }]
      : finder.matches(document, training.length);
    if (!match) continue;
    const { similarity } = match;
    duplicates.push({ test: document - training.length, train: match.document, exact, similarity });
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
