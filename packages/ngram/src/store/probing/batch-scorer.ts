import { START_ID } from "@nlp/core";
import { BACKOFF, type HashTable, NEVER_A_CONTEXT, PROBABILITY } from "./hash-table.js";
import { BATCH, lookUps } from "./look-ups.js";

type BatchScorer = (
  tables: readonly HashTable[],
  ids: Int32Array,
  length: number,
  log10: Float64Array,
  orders?: Uint8Array,
) => void;

let shared: BatchScorer | undefined;

/** Made once, for the reason that `lookUps` gives. */
export function batchScorer(): BatchScorer {
  shared ??= createBatchScorer();
  return shared;
}

function createBatchScorer(): BatchScorer {
  // Searches are listed by position, the latest first.
  const { tokens: positions, records, start: startSearch, extend } = lookUps();
  // One element a position of the window, and one past it.
  const fileIds = new Int32Array(BATCH + 1);
  const scores = new Float64Array(BATCH + 1);
  const matched = new Uint8Array(BATCH + 1);
  /** The level of the position's match if a longer n-gram may end with it, and else -1. */
  const extensible = new Int32Array(BATCH + 1);
  /** -1 where a sentence starts, and else 0. */
  const starts = new Int32Array(BATCH + 1);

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
      fileIds[position] = startSearch(unigrams, length - 1 - position, position, id);
      starts[position] = 0 - +(id === START_ID);
    }
    extensible[length] = -1;
    let count = take(tables, 0, length);
    for (let level = 1; count > 0; level++)
      count = take(tables, level, extend(tables[level], count, fileIds, 1, -level));
  }

  return (tables, ids, length, log10, orders) => {
    for (let done = 0; done < length; ) {
      // A window starts early enough to hold the context of its first new token.
      const start = Math.max(0, done - tables.length + 1);
      const end = Math.min(length, start + BATCH);
      scoreWindow(tables, ids, start, end - start);
      orders?.set(matched.subarray(done - start, end - start), done);
      for (; done < end; done++) log10[done] = scores[done - start];
    }
  };
}
