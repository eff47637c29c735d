// The steps of a look-up. Opening checks no single n-gram, so they must end, and give no NaN, whatever the bits.
import { countOnes, field } from "./bits.js";
import {
  BACKOFF,
  CODES,
  COUNT,
  FEW,
  FULL_BITS,
  FULLS_BEFORE,
  LONE_BITS,
  LONES_BEFORE,
  MANY,
  type Order,
  START,
  UNIT_CODE,
} from "./layout.js";

/** The first half of `openContext`. It leaves in the frame what the block says, for the second. */
export function readBlock(
  blocks: Int32Array,
  context: number,
  frames: Int32Array,
  at: number,
): void {
  const block = (context >> 5) << 2;
  const below = ~(-1 << context);
  const lones = blocks[block | LONE_BITS];
  const fulls = blocks[block | FULL_BITS];
  frames[at | START] = blocks[block | LONES_BEFORE] + countOnes(lones & below);
  frames[at | COUNT] = (lones >> context) & 1;
  frames[at | CODES] = blocks[block | FULLS_BEFORE] + countOnes(fulls & below);
  frames[at | BACKOFF] = (fulls >> context) & 1;
}

/** The second half. Whether a context is full is a coin toss, so it has no branch. */
export function readRecord(order: Order, frames: Int32Array, at: number): void {
  const { bases, baseShift, records, recordWidth, backoffWidth } = order;
  const isLone = frames[at | COUNT];
  const full = frames[at | CODES];
  const isFull = frames[at | BACKOFF];
  const next = (full + isFull) | 0;
  const record = field(records, full, recordWidth);
  const offset = (bases[full >> baseShift] + (record >> backoffWidth)) | 0;
  const end = (bases[next >> baseShift] + (field(records, next, recordWidth) >> backoffWidth)) | 0;
  const code = record & ~(-1 << backoffWidth);
  frames[at | START] = (frames[at | START] + offset) | 0;
  frames[at | COUNT] = (end - offset + isLone) | 0;
  frames[at | CODES] = offset | (isFull - 1);
  frames[at | BACKOFF] = (code & (0 - isFull)) | ((UNIT_CODE - isLone) & (isFull - 1));
}

/** Writes a context's frame at `at`. A context is the index of an n-gram of the order below. */
export function openContext(order: Order, context: number, frames: Int32Array, at: number): void {
  readBlock(order.blocks, context, frames, at);
  readRecord(order, frames, at);
}

export function keyAt({ keys, keyWidth }: Order, index: number): number {
  return field(keys, index, keyWidth);
}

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
  for (let left = +(count > FEW) + +(count > MANY); left > 0; left--)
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
  const isLone = codes >> 31;
  const code = field(order.valueCodes, (codes + rank) & ~isLone, order.valueWidth) & ~isLone;
  const probability = order.values[code] + order.shares[frames[at | BACKOFF]] * shorter;
  return Math.min(1, probability);
}

export function unigramProbability(
  { values, valueCodes, valueWidth }: Order,
  word: number,
): number {
  return values[field(valueCodes, word, valueWidth)];
}

/** Of 32 bits, as every store's are, so that sums with back-off weights are the same in any order. */
export function toLog10(probability: number): number {
  return Math.fround(Math.log(probability) * Math.LOG10E);
}
