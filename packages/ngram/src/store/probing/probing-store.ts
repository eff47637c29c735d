import type { State } from "@nlp/core";
import type { Store } from "../store.js";
import { batchScorer } from "./batch-scorer.js";
import {
  findRecord,
  type HashTable,
  hashTableOf,
  homeBucket,
  longerKeyHigh,
  longerKeyLow,
  NEVER_A_CONTEXT,
  PROBABILITY,
  type TableData,
  UNIGRAM_STRIDE,
} from "./hash-table.js";
import { backoffAt, stepper, UNLISTED, wordAt } from "./step-batch.js";

export interface ProbingData {
  kind: "probing";
  tables: readonly TableData[];
  sizes: readonly number[];
}

/**
 * The tables of a KenLM probing file, queried as they are. They hold hashes, so there is no listing.
 * A state holds the words of the longest listed context, each with a back-off weight, and nothing older.
 */
export class ProbingStore implements Store {
  readonly sizes: readonly number[];
  readonly bytes: number;
  private readonly tables: HashTable[];
  private readonly word = new Int32Array(1);
  private readonly log10 = new Float64Array(1);

  constructor(private readonly data: ProbingData) {
    this.tables = data.tables.map(hashTableOf);
    this.sizes = data.sizes;
    this.bytes = this.tables.reduce((bytes, { integers }) => bytes + integers.byteLength, 0);
  }

  emptyState(): State {
    const state = new Int32Array(2 * this.tables.length - 1).fill(UNLISTED);
    for (let length = 1; length < this.tables.length; length++)
      state[backoffAt(length)] = NEVER_A_CONTEXT;
    return state;
  }

  step(state: State, word: number, next: State): number {
    this.word[0] = word;
    stepper()(this.tables, state, this.word, 1, next, this.log10);
    return this.log10[0];
  }

  stepBatch(
    states: Int32Array,
    words: Int32Array,
    count: number,
    next: Int32Array,
    log10: Float64Array,
  ): void {
    stepper()(this.tables, states, words, count, next, log10);
  }

  scoreIds(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    batchScorer()(this.tables, ids, length, log10, orders);
  }

  listed(state: State, length: number, word: number): number | undefined {
    let record = word * UNIGRAM_STRIDE;
    const { integers, floats, stride, buckets } = this.tables[length];
    if (length > 0) {
      if (state[wordAt(length)] === UNLISTED) return undefined;
      let [low, high] = [this.tables[0].integers[record], 0];
      for (let level = 1; level <= length; level++) {
        high = longerKeyHigh(low, high, state[wordAt(level)]);
        low = longerKeyLow(low, state[wordAt(level)]);
      }
      const home = stride * homeBucket(low, high, buckets, 1 / buckets);
      record = findRecord(integers, stride, low, high, home);
    }
    return record < 0 ? undefined : 0 - Math.abs(floats[record + PROBABILITY]);
  }

  backoff(state: State, length: number): number | undefined {
    if (state[wordAt(length)] === UNLISTED) return undefined;
    // Adding 0 takes the flag off a weight of -0.
    return new Float32Array(state.buffer, state.byteOffset)[backoffAt(length)] + 0;
  }

  share(): ProbingData {
    return this.data;
  }
}
