import type { State } from "@nlp/core";
import { MAXIMUM_ORDER } from "@nlp/plumbing";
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
import { backoffAt, UNLISTED, wordAt } from "./state.js";

/** For each level: the two halves of the key, its home, and what was read there to bring it into the cache. */
const searches = /* @__PURE__ */ new Int32Array(4 * MAXIMUM_ORDER);
/** A function too large to be inlined would allocate the number that it returned. */
const result = /* @__PURE__ */ new Float64Array(1);
const weightBuffer = /* @__PURE__ */ new ArrayBuffer(4);
const weight = /* @__PURE__ */ new Float32Array(weightBuffer);
const weightBits = /* @__PURE__ */ new Int32Array(weightBuffer);

function advance(tables: readonly HashTable[], state: State, id: number, next: State): void {
  const order = tables.length;
  let { integers, floats } = tables[0];
  let record = Math.imul(id, UNIGRAM_STRIDE);
  let word = integers[record];
  // Every level's cache miss starts here, so that they overlap.
  let reach = 1;
  for (let low = word, high = 0; reach < order; reach++) {
    if (state[backoffAt(reach)] === NEVER_A_CONTEXT) break;
    const table = tables[reach];
    high = longerKeyHigh(low, high, state[wordAt(reach)]);
    low = longerKeyLow(low, state[wordAt(reach)]);
    const home = Math.imul(homeBucket(low, high, table.buckets, table.scale), table.stride);
    searches[4 * reach] = low;
    searches[4 * reach + 1] = high;
    searches[4 * reach + 2] = home;
    searches[4 * reach + 3] = table.integers[home];
  }
  let log10 = 0 - Math.abs(floats[record + PROBABILITY]);
  for (let level = 1; level < order; level++) {
    // `next` may be `state`, so each field is read before it is written.
    const earlier = state[wordAt(level)];
    weightBits[0] = state[backoffAt(level)];
    next[wordAt(level)] = record < 0 ? UNLISTED : word;
    next[backoffAt(level)] = record < 0 ? NEVER_A_CONTEXT : integers[record + BACKOFF];
    word = earlier;
    if (record >= 0 && level < reach && integers[record + PROBABILITY] >= 0) {
      const table = tables[level];
      const at = 4 * level;
      integers = table.integers;
      floats = table.floats;
      record = findRecord(integers, table.stride, searches[at], searches[at + 1], searches[at + 2]);
    } else record = -1;
    log10 = record < 0 ? log10 + weight[0] : 0 - Math.abs(floats[record + PROBABILITY]);
  }
  result[0] = log10;
}

/** log10 P(word | state) by the back-off rule. Writes the state after the word to `next`. */
export function step(tables: readonly HashTable[], state: State, id: number, next: State): number {
  advance(tables, state, id, next);
  return result[0];
}
