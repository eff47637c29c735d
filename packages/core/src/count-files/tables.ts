import type { Workers } from "@nlp/plumbing";
import {
  countFault,
  countMismatch,
  countTooLarge,
  END_ID,
  findNgram,
  type InputError,
  MAXIMUM_COUNT,
  PairSorter,
  START_ID,
  toOffsets,
} from "@nlp/plumbing";
import { type CountTable, unigramTable } from "../counts/count-table.js";
import type { Vocabulary } from "../vocabulary.js";
import type { Rows } from "./rows.js";

/** Sorts rows by their contexts' indices, into `sortedWords` and `sortedRows`, and fills `starts`. */
function groupByContext(
  { contexts, words, size }: Rows,
  contextIndices: Int32Array,
  ids: Int32Array,
  starts: Int32Array,
  sortedWords: Int32Array,
  sortedRows: Int32Array,
): void {
  for (let row = 0; row < size; row++) starts[contextIndices[contexts[row]] + 1]++;
  toOffsets(starts);
  for (let row = 0; row < size; row++) {
    const at = starts[contextIndices[contexts[row]] + 1]++;
    sortedWords[at] = ids[words[row]];
    sortedRows[at] = row;
  }
}

/**
 * Turns rows into count tables, an order at a time. Smoothers rely on counts being those of some
 * text, so it checks that each n-gram occurs as often as it is followed, and as it is preceded.
 */
export class TableBuilder {
  readonly tables: CountTable[] = [];
  readonly sentences: number;
  /** For each row of the last order, its index in that order's table. */
  private indices: Int32Array;
  /** The n-grams of the last order that open with `<s>`. */
  private openings = [START_ID, START_ID + 1];
  private readonly sorter = new PairSorter();

  /** `ids` gives the vocabulary's id for each word of the rows. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly ids: Int32Array,
    unigrams: Rows,
    private readonly workers: Workers,
  ) {
    const counts = new Uint32Array(vocabulary.words.length);
    this.indices = unigrams.words.subarray(0, unigrams.size).map((word) => ids[word]);
    this.indices.forEach((id, row) => {
      if (counts[id] + (unigrams.counts[row] >>> 0) > MAXIMUM_COUNT) throw countTooLarge();
      counts[id] += unigrams.counts[row];
    });
    this.sentences = counts[END_ID];
    this.tables.push(unigramTable(counts));
  }

  add(rows: Rows): void {
    const lower = this.tables[this.tables.length - 1];
    const { workers } = this;
    const starts = workers.allocate(Int32Array, lower.words.length + 1);
    const words = workers.allocate(Int32Array, rows.size);
    const sortedRows = workers.allocate(Int32Array, rows.size);
    const counts = workers.allocate(Uint32Array, rows.size);
    groupByContext(rows, this.indices, this.ids, starts, words, sortedRows);
    this.indices = rows.contexts;
    const size = this.sumRepeats(rows, starts, words, sortedRows, counts);
    const table = {
      starts,
      words: words.subarray(0, size),
      counts: counts.subarray(0, size),
      suffixes: sortedRows.subarray(0, size),
    };
    this.tables.push(table);
    this.findSuffixes(lower, table);
    this.checkPreceded(lower, table);
    this.openings = this.openings.map((context) => starts[context]);
  }

  private sumRepeats(
    rows: Rows,
    starts: Int32Array,
    words: Int32Array,
    sortedRows: Int32Array,
    counts: Uint32Array,
  ): number {
    const { indices, sorter } = this;
    let size = 0;
    for (let context = 1, at = 0; context < starts.length; context++) {
      const end = starts[context];
      sorter.sort(words, sortedRows, at, end);
      while (at < end) {
        const word = words[at];
        let sum = 0;
        for (; at < end && words[at] === word; at++) {
          sum += rows.counts[sortedRows[at]] >>> 0;
          indices[sortedRows[at]] = size;
        }
        if (sum > MAXIMUM_COUNT) throw countTooLarge();
        words[size] = word;
        counts[size++] = sum;
      }
      starts[context] = size;
    }
    return size;
  }

  private findSuffixes(lower: CountTable, { starts, words, counts, suffixes }: CountTable): void {
    const length = this.tables.length;
    for (let context = 0; context < lower.words.length; context++) {
      const shorter = length === 2 ? 0 : lower.suffixes[context];
      let sum = 0;
      for (let index = starts[context]; index < starts[context + 1]; index++) {
        suffixes[index] = length === 2 ? words[index] : findNgram(lower, shorter, words[index]);
        if (counts[index] === 0) throw this.missing(this.ngram(length, index));
        if (suffixes[index] < 0) throw this.missing(this.ngram(length, index).slice(1));
        sum += counts[index];
      }
      const count = length === 2 && context === START_ID ? this.sentences : lower.counts[context];
      if (sum !== count && lower.words[context] !== END_ID)
        throw this.mismatch(context, count, "start", sum);
    }
  }

  private checkPreceded(lower: CountTable, { counts, suffixes }: CountTable): void {
    const sums = new Float64Array(lower.counts.length);
    for (let index = 0; index < counts.length; index++) sums[suffixes[index]] += counts[index];
    const [first, last] = this.openings;
    for (let index = 0; index < sums.length; index++) {
      if (sums[index] !== lower.counts[index] && (index < first || index >= last))
        throw this.mismatch(index, lower.counts[index], "end", sums[index]);
    }
  }

  private ngram(length: number, index: number): string[] {
    if (length === 0) return [];
    const { starts, words } = this.tables[length - 1];
    const context = starts.findIndex((start) => start > index) - 1;
    return [...this.ngram(length - 1, context), this.vocabulary.words[words[index]]];
  }

  private mismatch(index: number, count: number, side: string, sum: number): InputError {
    return countMismatch(
      this.vocabulary,
      this.ngram(this.tables.length - 1, index),
      count,
      side,
      sum,
    );
  }

  private missing(ngram: string[]): InputError {
    return countFault(this.vocabulary, ngram, "is missing");
  }
}
