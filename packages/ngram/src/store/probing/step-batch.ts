// Every address that a step may read follows from its words alone, so all are fetched together first.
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

/** In a state, in place of a word beyond the longest listed context. */
export const UNLISTED = -1;

/** Where a state holds the file's id of the word `length` back, and the back-off weight of the last `length` words. */
export const wordAt = (length: number): number => 2 * length - 1;
export const backoffAt = (length: number): number => 2 * length;

/** The steps whose cache lines are fetched together. */
const RUN = 64;

type Stepper = (
  tables: readonly HashTable[],
  states: Int32Array,
  words: Int32Array,
  count: number,
  next: Int32Array,
  log10: Float64Array,
) => void;

let shared: Stepper | undefined;

/** The thread's one stepper, made once for the reason that `batchScorer` gives. */
export function stepper(): Stepper {
  shared ??= createStepper();
  return shared;
}

function createStepper(): Stepper {
  // For each level and each step of a run: the key to search for, and its home or -1.
  const lows = new Int32Array(RUN * MAXIMUM_ORDER);
  const highs = new Int32Array(RUN * MAXIMUM_ORDER);
  const homes = new Int32Array(RUN * MAXIMUM_ORDER);
  const weightBits = new Int32Array(1);
  const weight = new Float32Array(weightBits.buffer);
  // Keeps what is read ahead, or the engine would drop the reads.
  const sink = new Int32Array(1);

  function locate(
    tables: readonly HashTable[],
    states: Int32Array,
    state: number,
    word: number,
    lane: number,
  ): void {
    let low = tables[0].integers[Math.imul(word, UNIGRAM_STRIDE)];
    let high = 0;
    let level = 1;
    for (; level < tables.length && states[state + backoffAt(level)] !== NEVER_A_CONTEXT; level++) {
      const { buckets, stride } = tables[level];
      const earlier = states[state + wordAt(level)];
      high = longerKeyHigh(low, high, earlier);
      low = longerKeyLow(low, earlier);
      lows[level * RUN + lane] = low;
      highs[level * RUN + lane] = high;
      homes[level * RUN + lane] = Math.imul(homeBucket(low, high, buckets, 1 / buckets), stride);
    }
    for (; level < tables.length; level++) homes[level * RUN + lane] = -1;
  }

  function fetch(tables: readonly HashTable[], lanes: number): void {
    let bits = 0;
    for (let level = 1; level < tables.length; level++) {
      const { integers } = tables[level];
      const limit = (integers.length - 16) | 0;
      for (let search = level * RUN; search < level * RUN + lanes; search++) {
        // No branch on whether there is a search: -1 becomes 0, which stays in the cache.
        const record = homes[search] & ~(homes[search] >> 31);
        if (record < limit) bits ^= integers[record] ^ integers[(record + 16) | 0];
      }
    }
    sink[0] = bits;
  }

  return (tables, states, words, count, next, log10) => {
    const order = tables.length;
    const width = 2 * order - 1;
    for (let first = 0; first < count; first += RUN) {
      const lanes = Math.min(RUN, count - first);
      for (let lane = 0; lane < lanes; lane++)
        locate(tables, states, (first + lane) * width, words[first + lane], lane);
      fetch(tables, lanes);
      for (let lane = 0; lane < lanes; lane++) {
        const state = (first + lane) * width;
        let { integers, floats } = tables[0];
        let record = Math.imul(words[first + lane], UNIGRAM_STRIDE);
        let word = integers[record];
        let score = 0 - Math.abs(floats[record + PROBABILITY]);
        for (let level = 1; level < order; level++) {
          // `next` may be `states`, so each field is read before it is written.
          const earlier = states[state + wordAt(level)];
          weightBits[0] = states[state + backoffAt(level)];
          next[state + wordAt(level)] = record < 0 ? UNLISTED : word;
          next[state + backoffAt(level)] =
            record < 0 ? NEVER_A_CONTEXT : integers[record + BACKOFF];
          word = earlier;
          const search = level * RUN + lane;
          if (record >= 0 && (integers[record + PROBABILITY] | homes[search]) >= 0) {
            ({ integers, floats } = tables[level]);
            const { stride } = tables[level];
            record = findRecord(integers, stride, lows[search], highs[search], homes[search]);
          } else record = -1;
          score = record < 0 ? score + weight[0] : 0 - Math.abs(floats[record + PROBABILITY]);
        }
        log10[first + lane] = score;
      }
    }
  };
}
