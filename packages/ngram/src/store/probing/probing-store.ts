import type { State } from "@nlp/core";
import type { Store } from "../store.js";
import { batchScorer } from "./batch-scorer.js";
import {
  type HashTable,
  hashTableOf,
  PROBABILITY,
  type TableData,
  UNIGRAM_STRIDE,
} from "./hash-table.js";
import { Search } from "./search.js";
import { backoffAt, clearState, stateWidth, UNLISTED, wordAt } from "./state.js";
import { step } from "./step.js";
import { stepper } from "./step-batch.js";

export interface ProbingData {
  kind: "probing";
  tables: readonly TableData[];
  sizes: readonly number[];
}

/** The tables of a KenLM probing file, queried as they are. */
export class ProbingStore implements Store {
  readonly sizes: readonly number[];
  readonly bytes: number;
  readonly listing: Search;
  private readonly tables: HashTable[];

  constructor(private readonly data: ProbingData) {
    this.tables = data.tables.map(hashTableOf);
    this.sizes = data.sizes;
    this.listing = new Search(this.tables, data.sizes[0]);
    this.bytes = this.tables.reduce((bytes, { integers }) => bytes + integers.byteLength, 0);
  }

  emptyState(): State {
    const state = new Int32Array(stateWidth(this.tables.length));
    clearState(state, 0, this.tables.length);
    return state;
  }

  step(state: State, word: number, next: State): number {
    return step(this.tables, state, word, next);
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
    if (length > 0) {
      if (state[wordAt(length)] === UNLISTED) return undefined;
      record = this.listing.find(this.tables[0].integers[record], state, 1, length);
    }
    return record < 0 ? undefined : 0 - Math.abs(this.tables[length].floats[record + PROBABILITY]);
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
