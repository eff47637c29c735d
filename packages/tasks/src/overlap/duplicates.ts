import { createTokenizer, type Sentence } from "@nlp/core";
import { checkNumber, toOffsets } from "@nlp/plumbing";
import { type Encoded, encodeDocuments, firstCopies } from "./encoded.js";
import { lengthenNgrams } from "./pair-table.js";

export interface SimilarityOptions {
  /**
   * From what similarity two documents are near duplicates; 0.7 by default. It is the share of
   * their distinct word pairs that both have (Dice), whatever the case, punctuation and line breaks.
   */
  similarity?: number;
}

export interface Match {
  document: number;
  similarity: number;
}

/** A word pair remembers only its first few documents, which keeps the search linear. */
const DOCUMENTS_PER_PAIR = 16;
/** How many of the documents with the most votes are compared in full. */
const CANDIDATES = 8;

export const checkSimilarity = ({ similarity = 0.7 }: SimilarityOptions): number =>
  checkNumber("similarity", similarity, { above: 0, maximum: 1 });

function encodeWords(texts: readonly Sentence[]): Encoded {
  const tokenizer = createTokenizer({
    tokenizer: "words",
    normalization: { form: "NFKC", lowercase: true, dropPunctuation: true },
  });
  return encodeDocuments(
    texts.map((text) => (typeof text === "string" ? text.replaceAll("\n", " ") : text)),
    tokenizer,
  );
}

/**
 * Finds near duplicates in time linear in the text. Each word pair of a document votes for the
 * documents that have it, rare pairs the most, and the leaders are then compared exactly. So a match
 * is never false, but a short document made only of common pairs can be missed.
 */
export class DuplicateFinder {
  /** The first document with the same words. Only such first documents are searched. */
  readonly firsts: Int32Array;
  /** Document `d` has the distinct pairs from `starts[d]` up to `starts[d + 1]`. */
  private readonly pairs: Int32Array;
  private readonly starts: Int32Array;
  /** How many documents have each pair. */
  private readonly frequencies: Int32Array;
  /** Pair `p` is in the documents from `holderStarts[p]` up to `holderStarts[p + 1]`, ascending. */
  private readonly holders: Int32Array;
  private readonly holderStarts: Int32Array;
  /** The document, plus one, that last marked each pair. */
  private readonly marks: Int32Array;
  private readonly votes: Float32Array;

  constructor(
    texts: readonly Sentence[],
    private readonly threshold: number,
  ) {
    const encoded = encodeWords(texts);
    this.firsts = firstCopies(encoded);
    this.starts = encoded.starts;
    this.pairs = encoded.ids.slice();
    const size = lengthenNgrams(encoded.ids, this.pairs);
    this.marks = new Int32Array(size);
    this.frequencies = new Int32Array(size);
    this.votes = new Float32Array(texts.length);
    this.keepDistinctPairs();
    this.holderStarts = new Int32Array(size + 1);
    this.holderStarts.set(this.frequencies.map((count) => Math.min(count, DOCUMENTS_PER_PAIR)));
    this.holders = new Int32Array(toOffsets(this.holderStarts));
    this.listHolders();
  }

  /** Near duplicates of `document` among those before `limit`, the most similar first. */
  matches(document: number, limit: number): Match[] {
    const { pairs, starts, marks } = this;
    const first = this.firsts[document];
    const size = starts[first + 1] - starts[first];
    if (size === 0) return [];
    if (first < limit) return [{ document: first, similarity: 1 }];
    for (let at = starts[first]; at < starts[first + 1]; at++) marks[pairs[at]] = first + 1;
    const found: Match[] = [];
    for (const other of this.candidates(first, limit)) {
      let shared = 0;
      for (let at = starts[other]; at < starts[other + 1]; at++) {
        if (marks[pairs[at]] === first + 1) shared++;
      }
      const similarity = (2 * shared) / (size + starts[other + 1] - starts[other]);
      if (similarity >= this.threshold) found.push({ document: other, similarity });
    }
    return found.sort((left, right) => right.similarity - left.similarity);
  }

  private candidates(document: number, limit: number): number[] {
    const { pairs, starts, holders, holderStarts, frequencies, votes } = this;
    const voted: number[] = [];
    for (let at = starts[document]; at < starts[document + 1]; at++) {
      const pair = pairs[at];
      const vote = 1 / frequencies[pair];
      for (let entry = holderStarts[pair]; entry < holderStarts[pair + 1]; entry++) {
        const other = holders[entry];
        if (other >= limit) break;
        if (votes[other] === 0) voted.push(other);
        votes[other] += vote;
      }
    }
    const size = starts[document + 1] - starts[document];
    // Sorting all that got votes makes `split` a fifth slower.
    const leaders: number[] = [];
    for (const other of voted) {
      let rank = leaders.length;
      if (rank === CANDIDATES && votes[other] <= votes[leaders[--rank]]) continue;
      const otherSize = starts[other + 1] - starts[other];
      if ((2 * Math.min(size, otherSize)) / (size + otherSize) < this.threshold) continue;
      for (; rank > 0 && votes[other] > votes[leaders[rank - 1]]; rank--)
        leaders[rank] = leaders[rank - 1];
      leaders[rank] = other;
    }
    for (const other of voted) votes[other] = 0;
    return leaders;
  }

  /** Compacts `pairs` and `starts` in place. A later copy of a document keeps no pairs. */
  private keepDistinctPairs(): void {
    const { pairs, starts, marks, firsts, frequencies } = this;
    for (let document = 0, position = 0, length = 0; document < firsts.length; document++) {
      for (const end = starts[document + 1]; position < end; position++) {
        const pair = pairs[position];
        if (pair < 0 || firsts[document] !== document || marks[pair] === document + 1) continue;
        marks[pair] = document + 1;
        frequencies[pair]++;
        pairs[length++] = pair;
      }
      starts[document + 1] = length;
    }
  }

  private listHolders(): void {
    const { pairs, starts, holders, holderStarts } = this;
    const next = holderStarts.slice();
    for (let document = 0; document < this.firsts.length; document++) {
      for (let at = starts[document]; at < starts[document + 1]; at++) {
        const pair = pairs[at];
        if (next[pair] < holderStarts[pair + 1]) holders[next[pair]++] = document;
      }
    }
  }
}
