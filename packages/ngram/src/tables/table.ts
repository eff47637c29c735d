import type { WeightTable } from "@nlp/smoothing";

/**
 * A sorted table with the working arrays of mixing, pruning and compressing, which make each of those
 * a few linear sweeps: its weights as plain doubles, and a link from each n-gram to its suffix.
 * `tablesOf` gets them from a store, and `storeOf` makes a store of them.
 */
export interface WorkingTable extends Pick<WeightTable, "starts" | "words"> {
  /** One a context. Unigrams have a single context, the empty one. */
  backoffs: Float64Array;
  probabilities: Float64Array;
  /** The index, in the order below, of the n-gram without its first word. 0 for a unigram. */
  suffixes: Int32Array;
}

/** No real back-off weight comes near this, and sums of such weights stay finite. */
export const MAXIMUM_LOG10_BACKOFF = 100;

export function emptyTable(contexts: number, size: number): WorkingTable {
  return {
    starts: new Int32Array(contexts + 1),
    backoffs: new Float64Array(contexts),
    words: new Int32Array(size),
    probabilities: new Float64Array(size),
    suffixes: new Int32Array(size),
  };
}

/** A table of every word, with no probabilities yet. */
export function unigramTable(words: number): WorkingTable {
  const table = emptyTable(1, words);
  table.starts[1] = words;
  for (let id = 0; id < words; id++) table.words[id] = id;
  return table;
}

/** Each n-gram's context. With it, a sweep has no inner loop whose end the processor must guess. */
export function ownersOf({ starts, words }: WorkingTable): Int32Array {
  const owners = new Int32Array(words.length + 1);
  for (let context = 1; context < starts.length; context++) owners[starts[context]]++;
  for (let index = 1; index < words.length; index++) owners[index] += owners[index - 1];
  return owners;
}

/** Mass below this is rounding error. */
export const NOTHING = 1e-12;

/** How many scattered places are fetched together. They must stay in the nearest cache until used. */
export const RUN = 256;

const sink = /* @__PURE__ */ new Float64Array(1);

/**
 * Brings `values[indices[i]]` into the cache for a run from `start`, and returns where that ends. In
 * a loop that stores nothing the misses overlap, which makes scattered work about twice as fast.
 */
export function prefetch(values: Float64Array, indices: Int32Array, start: number): number {
  const end = Math.min(indices.length, start + RUN);
  let sum = 0;
  for (let at = start; at < end - 3; at += 4) {
    const pair = values[indices[at]] + values[indices[at + 1]];
    sum += pair + (values[indices[at + 2]] + values[indices[at + 3]]);
  }
  sink[0] = sum;
  return end;
}

/** `values[indices[i]]` for each `i`. */
export function valuesAt(values: Float64Array, indices: Int32Array): Float64Array {
  const gathered = new Float64Array(indices.length);
  for (let index = 0; index < indices.length; ) {
    for (const end = prefetch(values, indices, index); index < end; index++)
      gathered[index] = values[indices[index]];
  }
  return gathered;
}

/** Adds each of `values` to `target` at its index in `indices`. */
export function scatter(values: Float64Array, indices: Int32Array, target: Float64Array): void {
  for (let index = 0; index < indices.length; ) {
    for (const end = prefetch(target, indices, index); index < end; index++)
      target[indices[index]] += values[index];
  }
}

/**
 * Goes through an order's contexts in sequence, with the probabilities of their n-grams' suffixes
 * at hand. Gathering those for the whole order would take as much memory again.
 */
export class SuffixSweep {
  private fetched = 0;
  private readonly starts: Int32Array;
  private readonly suffixes: Int32Array;
  private readonly lower: Float64Array;

  constructor(table: WorkingTable, lower: WorkingTable) {
    this.starts = table.starts;
    this.suffixes = table.suffixes;
    this.lower = lower.probabilities;
  }

  /** The probability of an n-gram's suffix. */
  shorter(index: number): number {
    if (index >= this.fetched) this.fetched = prefetch(this.lower, this.suffixes, index);
    return this.lower[this.suffixes[index]];
  }

  /** The mass that the order below gives to the words that a context does not list. */
  unlisted(context: number): number {
    let unlisted = 1;
    for (let index = this.starts[context]; index < this.starts[context + 1]; index++)
      unlisted -= this.shorter(index);
    return unlisted < NOTHING ? 0 : unlisted;
  }
}
