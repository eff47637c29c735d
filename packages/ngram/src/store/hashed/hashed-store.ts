import type { State } from "@nlp/core";
import type { WeightTable } from "@nlp/smoothing";
import type { Listing, Store } from "../store.js";
import { scoreBatch } from "./batch-scorer.js";
import { tableOf } from "./listing.js";
import { BACKOFF, FIRST_CHILD, findChild, HOLE, PROBABILITY, type Trie, WORD } from "./records.js";
import { step } from "./step.js";
import { stepBatch } from "./step-batch.js";

/**
 * The store of trained and loaded models. Element `k` of its state is the slot of the last `k` words,
 * or -1 if they are not listed.
 */
export class HashedStore implements Store, Listing {
  readonly kind = "hashed";

  constructor(
    readonly trie: Trie,
    /** Whether it is known that every n-gram's suffix is listed too, which saves look-ups. */
    readonly hasAllSuffixes: boolean,
  ) {}

  get sizes(): number[] {
    return this.trie.map(({ size }) => size);
  }

  get bytes(): number {
    return this.trie.reduce((bytes, { integers }) => bytes + integers.byteLength, 0);
  }

  get listing(): Listing {
    return this;
  }

  emptyState(): State {
    return new Int32Array(this.trie.length).fill(-1);
  }

  step(state: State, word: number, next: State): number {
    return step(this, state, word, next);
  }

  stepBatch(
    states: Int32Array,
    words: Int32Array,
    count: number,
    next: Int32Array,
    log10: Float64Array,
  ): void {
    stepBatch(this, states, words, count, next, log10);
  }

  scoreIds(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    scoreBatch(this, ids, length, log10, orders);
  }

  listed(state: State, length: number, word: number): number | undefined {
    if (length > 0 && state[length] < 0) return undefined;
    const slot = length > 0 ? findChild(this.trie, length - 1, state[length], word) : word;
    const { floats, stride } = this.trie[length];
    return slot < 0 ? undefined : floats[slot * stride + PROBABILITY];
  }

  backoff(state: State, length: number): number | undefined {
    const slot = state[length];
    return slot < 0 ? undefined : this.trie[length - 1].floats[4 * slot + BACKOFF];
  }

  contextId(state: State, length: number): number {
    return state[length] * this.trie.length + length;
  }

  successors(state: State, length: number, visit: (word: number, log10: number) => void): void {
    const { integers, floats, stride, slots } = this.trie[length];
    const parents = this.trie[length - 1]?.integers;
    const start = parents ? parents[4 * state[length] + FIRST_CHILD] : 0;
    const end = parents ? parents[4 * state[length] + 4 + FIRST_CHILD] : slots;
    for (let record = start * stride; record < end * stride; record += stride) {
      if (integers[record + WORD] !== HOLE)
        visit(integers[record + WORD], floats[record + PROBABILITY]);
    }
  }

  table(level: number): WeightTable {
    return tableOf(this.trie, level);
  }

  share(): this {
    return this;
  }
}
