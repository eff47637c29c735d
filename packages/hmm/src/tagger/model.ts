import type { ChunkScheme } from "./chunk-scheme.js";
import type { GuesserWeights } from "./guesser.js";
import type { TagColumn } from "./sentence.js";
import type { SparseTable } from "./sparse-table.js";
import type { KnownWords } from "./spelling.js";

/**
 * The exponent of each factor of the model. At 1 they give the plain HMM; the factors overlap, so
 * lower ones tag better. These are where the search on held-out sentences starts.
 */
export const DEFAULT_WEIGHTS = {
  transition: 0.58,
  knownWord: 0.9,
  unknownWord: 0.75,
  tagFrequency: 0.62,
  tagBefore: 0.5,
  tagAfter: 0.55,
  caseBefore: 0.5,
  wordPair: 0.5,
};

export type Weights = typeof DEFAULT_WEIGHTS;

/** P(tag | two tags before) as a product. The boundary of a sentence is the last tag. */
export interface Transitions {
  /** log P(tag). */
  unigrams: Float32Array;
  /** log P(tag | previous) / P(tag), in row `previous`. */
  bigrams: SparseTable;
  /** log P(tag | earlier, previous) / P(tag | previous), in the row of that pair's bigram slot. */
  trigrams: SparseTable;
}

/** The tags that each training word may take. */
export interface Lexicon {
  /** Word `w` has the candidates from `candidateStarts[w]` to the next. */
  candidateStarts: Int32Array;
  candidateTags: Int32Array;
  candidateScores: Float32Array;
  candidateEntries: Int32Array;
}

/** What a word says about its neighbours. An entry is a lower-cased word with one of its tags. */
export interface Contexts {
  /** log P(previous tag | entry) / P(previous tag | tag). */
  tagsBefore: SparseTable;
  /** log P(next tag | entry) / P(next tag | tag). */
  tagsAfter: SparseTable;
  /** As `tagsBefore`, in row `word class * (tags + 1) + tag`. */
  casesBefore: SparseTable;
  /** How much likelier two entries are side by side than their words alone suggest. */
  wordPairs: SparseTable;
}

/** A tagger as plain data, which a file holds and a worker receives. */
export interface TaggerModel extends Transitions, Lexicon, Contexts, KnownWords, GuesserWeights {
  tags: string[];
  words: string[];
  /** Each written token that raw text splits, followed by its words. */
  contractions: string[][];
  column: TagColumn;
  scheme: ChunkScheme | null;
  /** The tag that the baseline gives an unknown word. */
  commonestTag: number;
  weights: Weights;
}
