// KenLM's hash tables, as its probing files hold them. A 64-bit key is two 32-bit integers.

/** The fields of a record. The top order has no `BACKOFF`. */
export const KEY_LOW = 0;
export const KEY_HIGH = 1;
/** Its sign is a flag: set if no longer n-gram ends with this one. */
export const PROBABILITY = 2;
export const BACKOFF = 3;

/** The bits of -0, the back-off weight of an n-gram that no longer one begins with. */
export const NEVER_A_CONTEXT = -0x80000000;

/** One order. A key of 0 marks an empty bucket, and there is at least one. */
export interface HashTable {
  integers: Int32Array;
  floats: Float32Array;
  /** The integers in a record. */
  stride: number;
  buckets: number;
  /** 1 / `buckets`. */
  scale: number;
}

/** Unigrams are not hashed: they lie by our id, and their key is the file's id. */
export const UNIGRAM_STRIDE = 4;

/** A table as it goes to a worker. A typed array would lose its length there, from 4 GiB on. */
export interface TableData {
  buffer: ArrayBufferLike;
  stride: number;
  buckets: number;
}

export function hashTableOf({ buffer, stride, buckets }: TableData): HashTable {
  const integers = new Int32Array(buffer, 0, stride * buckets);
  const floats = new Float32Array(buffer, 0, integers.length);
  return { integers, floats, stride, buckets, scale: 1 / buckets };
}

/** The high half of an unsigned 32-bit product. A double errs by 2^11 at most, which rounding removes. */
function carry(left: number, right: number): number {
  const above = (left >>> 0) * (right >>> 0) - (Math.imul(left, right) >>> 0);
  return (above * 2 ** -32 + 0.5) | 0;
}

// With `word` put before an n-gram, its key becomes key × 0x7c9ba2733b63f585 xor
// (word + 1) × 0xf8574e1221634907, modulo 2^64.
export function longerKeyLow(low: number, word: number): number {
  return Math.imul(low, 0x3b63f585) ^ Math.imul(word + 1, 0x21634907);
}

export function longerKeyHigh(low: number, high: number, word: number): number {
  return (
    (carry(low, 0x3b63f585) + Math.imul(low, 0x7c9ba273) + Math.imul(high, 0x3b63f585)) ^
    (carry(word + 1, 0x21634907) + Math.imul(word + 1, 0xf8574e12))
  );
}

/**
 * The key modulo `buckets`, whose reciprocal is `scale`. The quotient in doubles is inexact, but
 * leaves a remainder within 2^13 of the right range, so the low 32 bits of each term settle it.
 */
export function homeBucket(low: number, high: number, buckets: number, scale: number): number {
  const quotient = ((high >>> 0) * 2 ** 32 + (low >>> 0)) * scale;
  const remainder = (low - Math.imul(quotient, buckets)) | 0;
  if (remainder >>> 0 < buckets) return remainder;
  return (((remainder % buckets) + buckets) | 0) % buckets;
}

/** The index of the key's record, searching from the record at `home`, or -1. */
export function findRecord(
  integers: Int32Array,
  stride: number,
  low: number,
  high: number,
  home: number,
): number {
  for (let record = home; ; ) {
    const foundLow = integers[record];
    const foundHigh = integers[(record + KEY_HIGH) | 0];
    if (foundLow === low && foundHigh === high) return record;
    if ((foundLow | foundHigh) === 0) return -1;
    record = (record + stride) | 0;
    if (record === integers.length) record = 0;
  }
}
