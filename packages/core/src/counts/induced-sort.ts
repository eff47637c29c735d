// Counting by induced sorting. Given the corpus's positions sorted by their (k−1)-gram, one stable
// counting sort on the preceding token sorts them by k-gram, and tells each k-gram's suffix.
import { END_ID, START_ID } from "../vocabulary.js";

/** The n-grams of one order, sorted by their ids. A context is an n-gram of the order below. */
export interface CountTable {
  /** The n-grams of context `c` are those from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  /** Each n-gram's last word. Order 1 lists the whole vocabulary, by id, under one empty context. */
  readonly words: Int32Array;
  /** At order 1 the count of `<s>` is 0, since it is never predicted. */
  readonly counts: Uint32Array;
  /** The index, in the order below, of each n-gram without its first word. */
  readonly suffixes: Int32Array;
}

/** Corpus positions grouped by first word, each followed by the index of the n-gram that starts there. */
interface Sorted {
  entries: Int32Array;
  /** Where each word's group ends. It always starts at the same offset, and shrinks with each order. */
  ends: Int32Array;
}

/** Reading this many preceding tokens before using any lets their cache misses overlap. */
const BATCH = 2048;

export function unigramTable(counts: Uint32Array): CountTable {
  const words = new Int32Array(counts.length).map((_zero, id) => id);
  counts[START_ID] = 0;
  return { starts: Int32Array.of(0, counts.length), words, counts, suffixes: words };
}

export function tally(ids: Int32Array, vocabularySize: number): Uint32Array {
  const counts = new Uint32Array(vocabularySize);
  for (let position = 0; position < ids.length; position++) counts[ids[position]]++;
  return counts;
}

function sortByWord(ids: Int32Array, { entries, ends }: Sorted): void {
  for (let position = 0; position < ids.length; position++) {
    const word = ids[position];
    const at = ends[word];
    ends[word] = at + 2;
    entries[at] = position;
    entries[at + 1] = word;
  }
}

/** Moves each entry from `start` to `end` one token to the left, into that token's group. */
function extendLeft(
  ids: Int32Array,
  from: Int32Array,
  start: number,
  end: number,
  to: Sorted,
  preceding: Int32Array,
): void {
  const { entries, ends } = to;
  const count = (end - start) >> 1;
  for (let index = 0; index < count; index++) preceding[index] = ids[from[start + 2 * index] - 1];
  for (let index = 0; index < count; index++) {
    const word = preceding[index];
    const at = ends[word];
    ends[word] = at + 2;
    entries[at] = from[start + 2 * index] - 1;
    entries[at + 1] = from[start + 2 * index + 1];
  }
}

/**
 * Numbers the n-grams of one group, from `size` on, and returns the next free number. The new order
 * refines the old, so the two walk in step, except that an n-gram ending in `</s>` goes no further.
 */
function numberGroup(
  from: Int32Array,
  start: number,
  end: number,
  to: Int32Array,
  lowerWords: Int32Array,
  table: CountTable,
  size: number,
): number {
  const { starts, counts, suffixes } = table;
  let index = size - 1;
  let lastSuffix = -1;
  for (let old = start + 1, at = start + 1; old < end; old += 2) {
    const context = from[old];
    if (lowerWords[context] !== END_ID) {
      const suffix = to[at];
      index += (lastSuffix - suffix) >>> 31;
      lastSuffix = suffix;
      suffixes[index] = suffix;
      counts[index]++;
      to[at] = index;
      at += 2;
    }
    starts[context + 1] = index + 1;
  }
  return index + 1;
}

function gather(values: Int32Array, indices: Int32Array): Int32Array {
  const result = new Int32Array(indices.length);
  for (let index = 0; index < indices.length; index++) result[index] = values[indices[index]];
  return result;
}

/** The count tables of orders 1 to `order`, from sentences laid out as `<s> … </s>`. */
export function* countTables(
  ids: Int32Array,
  vocabularySize: number,
  order: number,
): Generator<CountTable> {
  const wordCounts = tally(ids, vocabularySize);
  const offsets = new Int32Array(vocabularySize);
  for (let word = 1; word < vocabularySize; word++)
    offsets[word] = offsets[word - 1] + 2 * wordCounts[word - 1];
  let lower = unigramTable(wordCounts);
  yield lower;
  if (order === 1) return;

  let from: Sorted = { entries: new Int32Array(2 * ids.length), ends: offsets.slice() };
  let to: Sorted = { entries: new Int32Array(2 * ids.length), ends: offsets.slice() };
  const preceding = new Int32Array(Math.min(BATCH, ids.length));
  sortByWord(ids, from);
  for (let length = 2; length <= order; length++) {
    to.ends.set(offsets);
    let occurrences = 0;
    for (let word = 0; word < vocabularySize; word++) {
      if (word === START_ID) continue;
      const end = from.ends[word];
      occurrences += (end - offsets[word]) >> 1;
      for (let start = offsets[word]; start < end; start += 2 * BATCH) {
        extendLeft(ids, from.entries, start, Math.min(end, start + 2 * BATCH), to, preceding);
      }
    }
    // These are sized for the worst case. Pages that are never written take no memory.
    const counts = new Uint32Array(occurrences);
    const suffixes = new Int32Array(occurrences);
    const starts = new Int32Array(lower.words.length + 1);
    const draft = { starts, words: suffixes, counts, suffixes };
    let size = 0;
    for (let word = 0; word < vocabularySize; word++) {
      size = numberGroup(
        from.entries,
        offsets[word],
        from.ends[word],
        to.entries,
        lower.words,
        draft,
        size,
      );
      // A word of the vocabulary that the text lacks has no entry to set this.
      if (length === 2) starts[word + 1] = size;
    }
    lower = {
      starts,
      words: gather(lower.words, suffixes.subarray(0, size)),
      counts: counts.subarray(0, size),
      suffixes: suffixes.subarray(0, size),
    };
    yield lower;
    [from, to] = [to, from];
  }
}
