import { START_ID } from "@nlp/plumbing";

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

/** A word, a count, a suffix and a first child. */
export const BYTES_PER_COUNT = 16;

export function unigramTable(counts: Uint32Array): CountTable {
  const words = new Int32Array(counts.length).map((_zero, id) => id);
  counts[START_ID] = 0;
  return { starts: Int32Array.of(0, counts.length), words, counts, suffixes: words };
}
