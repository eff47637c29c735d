// One trie is both the model and its file. Each order is an array of records. A context's children
// are neighbours, sorted by word id and spread out with holes, so that a word's place can be computed
// from its id, and a look-up usually reads one cache line.

/** A record's fields. Those of the top order stop after the probability. */
export const WORD = 0;
export const PROBABILITY = 1;
export const BACKOFF = 2;
export const FIRST_CHILD = 3;

/** The word of a slot that holds no n-gram. It has no children. */
export const HOLE = -1;

/** One order's records, as integers and as floats over the same memory. */
export interface Level {
  /** Below the top order, one more record closes the last one's children. A unigram's slot is its id. */
  readonly integers: Int32Array;
  /** Probabilities and back-off weights are log10. */
  readonly floats: Float32Array;
  /** Fields a record: 4, or 2 at the top order. */
  readonly stride: number;
  /** Slots, holes included. */
  readonly slots: number;
  /** N-grams. */
  readonly size: number;
}

/** The levels, unigrams first. */
export type Trie = readonly Level[];

/** What a look-up needs of the store. */
export interface Records {
  readonly trie: Trie;
  readonly hasAllSuffixes: boolean;
}

export function levelOf(integers: Int32Array, isTop: boolean, size: number): Level {
  const floats = new Float32Array(integers.buffer, integers.byteOffset, integers.length);
  const slots = isTop ? integers.length / 2 : integers.length / 4 - 1;
  return { integers, floats, stride: isTop ? 2 : 4, slots, size };
}

/** Where a word would lie among the slots `start..end` if nothing pushed it aside. `scale` is 1 / words. */
export function homeSlot(word: number, start: number, end: number, scale: number): number {
  return (start + (((word + 0.5) * scale * ((end - start) | 0)) | 0)) | 0;
}

/**
 * The slot of `word`, or -1, scanning from its home or a slot on the way. No hole lies between a word and its
 * home, and a hole ends both scans: it is the largest word unsigned, and the smallest signed.
 */
export function scanFrom(
  integers: Int32Array,
  stride: number,
  word: number,
  home: number,
  start: number,
  end: number,
): number {
  let slot = home;
  let key = integers[Math.imul(slot, stride)];
  while (key >>> 0 < word >>> 0 && ++slot < end) key = integers[Math.imul(slot, stride)];
  while (key > word && --slot >= start) key = integers[Math.imul(slot, stride)];
  return key === word ? slot : -1;
}

/** The slot in `trie[level + 1]` of the n-gram at `slot` of `trie[level]` followed by `word`, or -1. */
export function findChild(trie: Trie, level: number, slot: number, word: number): number {
  const parents = trie[level].integers;
  const start = parents[4 * slot + FIRST_CHILD];
  const end = parents[4 * slot + 4 + FIRST_CHILD];
  if (start === end) return -1;
  const { integers, stride } = trie[level + 1];
  const home = homeSlot(word, start, end, 1 / trie[0].slots);
  return scanFrom(integers, stride, word, home, start, end);
}
