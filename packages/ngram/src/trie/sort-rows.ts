import type { WeightTable } from "@nlp/smoothing";
import { HOLE, type Level, WORD } from "./trie.js";

/** An n-gram whose context has been found: its parent's slot, its word, and the bits of its two weights. */
export const PLACED_FIELDS = 4;

/** One order, sorted, with the back-off weights that the table above it will need. */
export interface SortedRows extends Omit<WeightTable, "log10Backoffs"> {
  ownBackoffs: Float32Array;
  /** The parent's slot and the word of an n-gram that came twice. */
  duplicate?: [number, number];
}

/** Longer runs than this are not sorted by insertion. */
const SHORT_RUN = 24;

function tallyParents(rows: Int32Array, offsets: Int32Array): void {
  for (let at = 0; at < rows.length; at += PLACED_FIELDS) offsets[rows[at] + 1]++;
}

function scatter(rows: Int32Array, offsets: Int32Array, grouped: Int32Array): void {
  for (let at = 0; at < rows.length; at += PLACED_FIELDS) {
    const to = 3 * offsets[rows[at]]++;
    grouped[to] = rows[at + 1];
    grouped[to + 1] = rows[at + 2];
    grouped[to + 2] = rows[at + 3];
  }
}

/** Sorts by word within each context, from interleaved rows into three columns. */
class RunSorter {
  private order = new Int32Array(0);
  private buckets = new Int32Array(0);

  constructor(
    private readonly grouped: Int32Array,
    readonly words: Int32Array,
    readonly probabilities: Int32Array,
    readonly backoffs: Int32Array,
    private readonly vocabularySize: number,
  ) {}

  /** Returns a word that came twice, or -1. */
  sort(start: number, end: number): number {
    const { grouped, words, probabilities, backoffs } = this;
    const isLong = end - start > SHORT_RUN;
    if (isLong) this.sortRoughly(start, end);
    for (let index = start; index < end; index++) {
      const from = 3 * (isLong ? this.order[index - start] : index);
      const word = grouped[from];
      let to = index;
      for (; to > start && words[to - 1] >= word; to--) {
        if (words[to - 1] === word) return word;
        words[to] = words[to - 1];
        probabilities[to] = probabilities[to - 1];
        backoffs[to] = backoffs[to - 1];
      }
      words[to] = word;
      probabilities[to] = grouped[from + 1];
      backoffs[to] = grouped[from + 2];
    }
    return -1;
  }

  /** Ids are spread evenly, so as many buckets as rows leave insertion little to do. */
  private sortRoughly(start: number, end: number): void {
    const count = end - start;
    if (count > this.order.length) {
      this.order = new Int32Array(2 * count);
      this.buckets = new Int32Array(2 * count + 1);
    }
    const { grouped, order, buckets } = this;
    const scale = count / this.vocabularySize;
    buckets.fill(0, 0, count + 1);
    for (let index = start; index < end; index++) buckets[((grouped[3 * index] * scale) | 0) + 1]++;
    for (let bucket = 1; bucket < count; bucket++) buckets[bucket] += buckets[bucket - 1];
    for (let index = start; index < end; index++)
      order[buckets[(grouped[3 * index] * scale) | 0]++] = index;
  }
}

/** Sorts placed rows, in any order and any number of pieces, by parent and then by word. */
export function sortRows(
  pieces: readonly Int32Array[],
  parents: Level,
  vocabularySize: number,
): SortedRows {
  const offsets = new Int32Array(parents.slots + 1);
  for (const rows of pieces) tallyParents(rows, offsets);
  for (let slot = 0; slot < parents.slots; slot++) offsets[slot + 1] += offsets[slot];
  const size = offsets[parents.slots];
  const grouped = new Int32Array(3 * size);
  for (const rows of pieces) scatter(rows, offsets, grouped);

  const [words, probabilities, backoffs] = [0, 1, 2].map(() => new Int32Array(size));
  const sorter = new RunSorter(grouped, words, probabilities, backoffs, vocabularySize);
  const starts = new Int32Array(parents.size + 1);
  const sorted = {
    starts,
    words,
    log10Probabilities: new Float32Array(probabilities.buffer),
    ownBackoffs: new Float32Array(backoffs.buffer),
  };
  // Scattering left each offset at the end of its run.
  for (let slot = 0, context = 0; slot < parents.slots; slot++) {
    if (parents.integers[4 * slot + WORD] === HOLE) continue;
    const repeated = sorter.sort(starts[context], offsets[slot]);
    if (repeated >= 0) return { ...sorted, duplicate: [slot, repeated] };
    starts[++context] = offsets[slot];
  }
  return sorted;
}
