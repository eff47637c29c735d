// Tokens are scored a window at a time, and an order at a time. The reads that miss the cache have a
// loop of their own, where they overlap.
import { START_ID } from "@nlp/core";
import {
  BACKOFF,
  findRecord,
  type HashTable,
  homeBucket,
  longerKeyHigh,
  longerKeyLow,
  NEVER_A_CONTEXT,
  PROBABILITY,
  UNIGRAM_STRIDE,
} from "./hash-table.js";

/** The cache lines of this many searches must still be there when they are used. */
const WINDOW = 256;

type BatchScorer = (
  tables: readonly HashTable[],
  ids: Int32Array,
  length: number,
  log10: Float64Array,
  orders?: Uint8Array,
) => void;

let shared: BatchScorer | undefined;

/** The thread's one scorer. The engine takes the arrays of a closure that is made once as constants. */
export function batchScorer(): BatchScorer {
  shared ??= createBatchScorer();
  return shared;
}

function createBatchScorer(): BatchScorer {
  // One element a position of the window, and one past it.
  const fileIds = new Int32Array(WINDOW + 1);
  const lows = new Int32Array(WINDOW + 1);
  const highs = new Int32Array(WINDOW + 1);
  const scores = new Float64Array(WINDOW + 1);
  const matched = new Uint8Array(WINDOW + 1);
  /** The level of the position's match if a longer n-gram may end with it, and else -1. */
  const extensible = new Int32Array(WINDOW + 1);
  /** -1 where a sentence starts, and else 0. */
  const starts = new Int32Array(WINDOW + 1);
  // One element a search, the latest position first.
  const positions = new Int32Array(WINDOW);
  const records = new Int32Array(WINDOW);
  // Keeps what is read ahead, or the engine would drop the reads.
  const sink = new Int32Array(1);

  /** Does the first `count` searches. Moves those that succeed to the front, and returns how many. */
  function search({ integers, stride, buckets }: HashTable, level: number, count: number): number {
    const scale = 1 / buckets;
    for (let index = 0; index < count; index++) {
      const position = positions[index];
      const word = fileIds[(position - level) | 0];
      const high = longerKeyHigh(lows[position], highs[position], word);
      const low = longerKeyLow(lows[position], word);
      lows[position] = low;
      highs[position] = high;
      records[index] = Math.imul(homeBucket(low, high, buckets, scale), stride);
    }
    // A search often runs on into the next cache line.
    const limit = (integers.length - 16) | 0;
    let bits = 0;
    for (let index = 0; index < count; index++) {
      const record = records[index];
      if (record < limit) bits ^= integers[record] ^ integers[(record + 16) | 0];
    }
    sink[0] = bits;
    let found = 0;
    for (let index = 0; index < count; index++) {
      const position = positions[index];
      const record = findRecord(integers, stride, lows[position], highs[position], records[index]);
      positions[found] = position;
      records[found] = record;
      found = (found + (~record >>> 31)) | 0;
    }
    return found;
  }

  /**
   * Scores the n-grams found at one level, and returns how many searches it sets for the next. Each is
   * the next token's context: its back-off weight is added now, to be overwritten if the longer n-gram
   * is found. That token comes earlier in the list, so it is already done with this level.
   */
  function take(tables: readonly HashTable[], level: number, count: number): number {
    const { integers, floats } = tables[level];
    const isTop = level === tables.length - 1;
    let pending = 0;
    for (let index = 0; index < count; index++) {
      const position = positions[index];
      const record = records[index];
      scores[position] = 0 - Math.abs(floats[(record + PROBABILITY) | 0]);
      matched[position] = level + 1;
      if (isTop) continue;
      extensible[position] =
        level | (integers[(record + PROBABILITY) | 0] >> 31) | starts[position];
      const next = (position + 1) | 0;
      scores[next] += floats[(record + BACKOFF) | 0];
      positions[pending] = next;
      const isContext = integers[(record + BACKOFF) | 0] !== NEVER_A_CONTEXT;
      pending = (pending + (+isContext & +(extensible[next] === level))) | 0;
    }
    return pending;
  }

  function scoreWindow(
    tables: readonly HashTable[],
    ids: Int32Array,
    start: number,
    length: number,
  ): void {
    const unigrams = tables[0].integers;
    for (let position = 0; position < length; position++) {
      const id = ids[start + position];
      const record = Math.imul(id, UNIGRAM_STRIDE);
      fileIds[position] = lows[position] = unigrams[record];
      highs[position] = 0;
      starts[position] = 0 - +(id === START_ID);
      positions[length - 1 - position] = position;
      records[length - 1 - position] = record;
    }
    extensible[length] = -1;
    let count = take(tables, 0, length);
    for (let level = 1; count > 0; level++)
      count = take(tables, level, search(tables[level], level, count));
  }

  return (tables, ids, length, log10, orders) => {
    for (let done = 0; done < length; ) {
      // A window starts early enough to hold the context of its first new token.
      const start = Math.max(0, done - tables.length + 1);
      const end = Math.min(length, start + WINDOW);
      scoreWindow(tables, ids, start, end - start);
      orders?.set(matched.subarray(done - start, end - start), done);
      for (; done < end; done++) log10[done] = scores[done - start];
    }
  };
}
