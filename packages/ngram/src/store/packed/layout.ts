// One order of the packed store, which docs/reference/formats.md specifies. A word that follows x·h also follows
// h, so an n-gram's key is its suffix's rank among the n-grams of h (Pibiri and Venturini, 2019).
// This file imports nothing, or the bundler would not put its numbers in place of their names.

/** A block describes 32 contexts. */
export const LONES_BEFORE = 0;
export const FULLS_BEFORE = 1;
/** A lone context has one n-gram and its order's commonest weights, and takes no more than this bit. */
export const LONE_BITS = 2;
/** A full context has its own offset and weights. One that is neither has no n-grams, and weight 1. */
export const FULL_BITS = 3;

/** The code of both weights of a lone context. */
export const LONE_CODE = 0;
/** The code of a back-off weight of 1. */
export const UNIT_CODE = 1;

/** A frame is an opened context: four integers. */
export const START = 0;
export const COUNT = 1;
/** The index of its first value code, or -1 if it has none. */
export const CODES = 2;
export const BACKOFF = 3;

/** Among more n-grams than these, a search guesses twice, and three times, before it scans. */
export const FEW = 12;
export const MANY = 256;

/** What a file's header says of an order. */
export interface OrderShape {
  /** N-grams. */
  size: number;
  /** Whether a value is only what its n-gram adds to the probability of backing off. */
  interpolates: boolean;
  keyWidth: number;
  recordWidth: number;
  /** This many low bits of a full context's number do not choose its base. */
  baseShift: number;
}

/** An order as a file holds it. */
export interface OrderData extends OrderShape {
  blocks: Int32Array;
  /** A full context's offset, the n-grams of the full contexts before it, is counted from a base. */
  bases: Int32Array;
  /** A field for each full context, and one more: its offset, above the code of its back-off weight. */
  records: Int32Array;
  /** A field for each n-gram. */
  keys: Int32Array;
  /** A field for each n-gram of a full context. */
  valueCodes: Int32Array;
  log10Backoffs: Float32Array;
  log10Values: Float32Array;
}

/** An order ready for queries. Its codebooks have an entry for every code that their width allows. */
export interface Order extends OrderData {
  backoffWidth: number;
  valueWidth: number;
  values: Float64Array;
  /** By back-off code: the share of the suffix's probability that a listed n-gram gets beside its value. */
  shares: Float64Array;
}
