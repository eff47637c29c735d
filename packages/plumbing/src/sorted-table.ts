/** The n-grams of one order, sorted by id. Those of context `c` run from `starts[c]` up to `starts[c + 1]`. */
interface SortedNgrams {
  readonly starts: Int32Array;
  readonly words: Int32Array;
}

/** The index of `word` among the sorted `words[start..end]`, or -1. */
export function findWord(words: Int32Array, start: number, end: number, word: number): number {
  if (start === end) return -1;
  let low = start;
  // Without a branch on the comparison, which is a coin toss.
  for (let span = end - start; span > 1; ) {
    const half = span >> 1;
    low += half & ~((word - words[low + half]) >> 31);
    span -= half;
  }
  return words[low] === word ? low : -1;
}

/** The index of `word` among a context's n-grams in a table sorted by id, or -1. */
export function findNgram({ starts, words }: SortedNgrams, context: number, word: number): number {
  return findWord(words, starts[context], starts[context + 1], word);
}

/** The index of a whole n-gram in its order's table, or -1. The empty n-gram has index 0. */
export function locateNgram(tables: readonly SortedNgrams[], ids: readonly number[]): number {
  let index = ids.length > tables.length ? -1 : 0;
  for (let length = 0; length < ids.length && index >= 0; length++) {
    index = findNgram(tables[length], index, ids[length]);
  }
  return index;
}

/** For each n-gram of the order below this table, how many distinct words precede it. */
export function continuationCounts(
  { starts, suffixes }: { starts: Int32Array; suffixes: Int32Array },
  counts: Uint32Array = new Uint32Array(starts.length - 1),
): Uint32Array {
  for (let index = 0; index < suffixes.length; index++) counts[suffixes[index]]++;
  return counts;
}

/**
 * What fitting on dev text needs to know of a word after a context, as this many numbers: their count,
 * the sum of the context's counts, and how many of those are 1, 2, and 3 or more.
 */
export const DEV_FACTS = 5;

/** Those facts of a context whose counts are `counts[start..end]`, with 0 for the first. */
export function contextFacts(counts: ArrayLike<number>, start: number, end: number): number[] {
  const facts = [0, 0, 0, 0, 0];
  for (let index = start; index < end; index++) {
    facts[1] += counts[index];
    if (counts[index] > 0) facts[1 + Math.min(counts[index], 3)]++;
  }
  return facts;
}

/** Element `r` is how many of the counts equal `r`, up to `maximum`. Element 0 is 0. */
export function countsOfCounts(counts: Uint32Array, maximum: number): number[] {
  const tallies = new Int32Array(maximum + 2);
  for (let index = 0; index < counts.length; index++)
    tallies[Math.min(counts[index], maximum + 1)]++;
  return [0, ...tallies.subarray(1, maximum + 1)];
}
