// One order of the packed store, which docs/formats.md specifies. A word that follows x·h also follows
// h, so an n-gram's key is its suffix's rank among the n-grams of h (Pibiri and Venturini, 2019).
// Opening checks no single n-gram, so these functions must end, and give no NaN, whatever the bits.
import { countOnes, field } from "./bits.js";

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

/** What a file's header says of an order. */
export interface OrderShape {
  /** N-grams. */
  size: number;
  /** Whether a value is only what its n-gram adds to the probability of backing off. */
  interpolates: boolean;
  keyWidth: number;
  offsetWidth: number;
}

/** An order as a file holds it. */
export interface OrderData extends OrderShape {
  blocks: Int32Array;
  /** A full context's offset, the n-grams in the full contexts before it, is the base of its 32 plus its field. */
  bases: Int32Array;
  offsets: Int32Array;
  /** A field for each full context. */
  backoffCodes: Int32Array;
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

/** A frame is an opened context: four integers. */
export const START = 0;
export const COUNT = 1;
/** The index of its first value code, or -1 if it has none. */
export const CODES = 2;
export const BACKOFF = 3;

const offsetOf = ({ bases, offsets, offsetWidth }: Order, full: number): number =>
  (bases[full >> 5] + field(offsets, full, offsetWidth)) | 0;

/** Writes a context's frame at `at`. A context is the index of an n-gram of the order below. */
export function openContext(order: Order, context: number, frames: Int32Array, at: number): void {
  const { blocks } = order;
  const block = (context >> 5) << 2;
  const below = ~(-1 << context);
  const lones = blocks[block | LONE_BITS];
  const fulls = blocks[block | FULL_BITS];
  const full = (blocks[block | FULLS_BEFORE] + countOnes(fulls & below)) | 0;
  const offset = offsetOf(order, full);
  frames[at | START] = blocks[block | LONES_BEFORE] + countOnes(lones & below) + offset;
  if ((fulls >> context) & 1) {
    frames[at | COUNT] = offsetOf(order, (full + 1) | 0) - offset;
    frames[at | CODES] = offset;
    frames[at | BACKOFF] = field(order.backoffCodes, full, order.backoffWidth);
  } else {
    const isLone = (lones >> context) & 1;
    frames[at | COUNT] = isLone;
    frames[at | CODES] = -1;
    frames[at | BACKOFF] = UNIT_CODE - isLone;
  }
}

export const keyAt = ({ keys, keyWidth }: Order, index: number): number =>
  field(keys, index, keyWidth);

/**
 * A guess at the rank of a key that is `gap` above the one at `rank`. Ids follow a hash, so keys are
 * spread evenly, at `density` n-grams a key, and each guess errs by about the root of the last one's error.
 */
export function nearer(rank: number, gap: number, density: number, count: number): number {
  const guess = (rank + ((gap * density) | 0)) | 0;
  const past = (guess - count + 1) | 0;
  return (guess - (past & ~(past >> 31))) & ~(guess >> 31);
}

/** The rank of `key` among the `count` n-grams from `start`, or -1, scanning from a guess. */
export function scan(
  order: Order,
  start: number,
  count: number,
  key: number,
  guess: number,
): number {
  let rank = guess;
  let found = keyAt(order, (start + rank) | 0);
  if (found > key) while (found > key && --rank >= 0) found = keyAt(order, (start + rank) | 0);
  else while (found < key && ++rank < count) found = keyAt(order, (start + rank) | 0);
  return found === key ? rank : -1;
}

/** Up to this many n-grams are scanned from the first guess. */
export const FEW = 8;

/** The rank of `key`, which is below `candidates`, in the context whose frame is at `at`, or -1. */
export function search(
  order: Order,
  frames: Int32Array,
  at: number,
  key: number,
  candidates: number,
): number {
  const start = frames[at | START];
  const count = frames[at | COUNT];
  if (count <= 0 || count > candidates) return -1;
  const density = count / candidates;
  let rank = nearer(0, key, density, count);
  for (let error = count; error > FEW; error >>= 5)
    rank = nearer(rank, (key - keyAt(order, (start + rank) | 0)) | 0, density, count);
  return scan(order, start, count, key, rank);
}

/** The probability of the n-gram at a rank of a context, given that of its suffix. */
export function probabilityAt(
  order: Order,
  frames: Int32Array,
  at: number,
  rank: number,
  shorter: number,
): number {
  const codes = frames[at | CODES];
  const code =
    codes < 0 ? LONE_CODE : field(order.valueCodes, (codes + rank) | 0, order.valueWidth);
  const probability = order.values[code] + order.shares[frames[at | BACKOFF]] * shorter;
  return Math.min(1, probability);
}

export const unigramProbability = (
  { values, valueCodes, valueWidth }: Order,
  word: number,
): number => values[field(valueCodes, word, valueWidth)];

/** Of 32 bits, as every store's are, so that sums with back-off weights are the same in any order. */
export const toLog10 = (probability: number): number =>
  Math.fround(Math.log(probability) * Math.LOG10E);
