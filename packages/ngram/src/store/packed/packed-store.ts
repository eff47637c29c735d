import type { State } from "@nlp/core";
import type { WeightTable } from "@nlp/smoothing";
import type { Listing, Store } from "../store.js";
import { batches } from "./batches.js";
import { BACKOFF, COUNT, LONE_CODE, type Order, type OrderData, START } from "./layout.js";
import {
  type Decoded,
  decodeOrder,
  decodeUnigrams,
  tableOf,
  unigramTable,
  visitSuccessors,
} from "./listing.js";
import { openContext, probabilityAt, search, toLog10, unigramProbability } from "./look-up.js";
import { arraysOf, inSharedMemory, orderOf } from "./sections.js";

export interface PackedData {
  kind: "packed";
  data: readonly OrderData[];
}

/**
 * The store of compact files, queried as they lie. Every n-gram's suffix is listed. Element `k` of its
 * state is the index of the last `k` words in their order, or -1 if they are not listed.
 */
export class PackedStore implements Store, Listing {
  readonly hasAllSuffixes = true;
  readonly isRounded = true;
  readonly sizes: readonly number[];
  readonly bytes: number;
  readonly likeliestUnigram: number;
  readonly #data: readonly OrderData[];
  readonly #orders: readonly Order[];
  private readonly frame = new Int32Array(4);
  /** What `walk` found: the log10 probability, and the length of the longest context that lists the word. */
  private readonly found = new Float64Array(2);
  private readonly unused: State;
  /** The order last listed, until the top one is: each is decoded from the one below. */
  #listed?: { level: number; decoded: Decoded };

  /** `checkIntact` is as in `Container`. */
  constructor(
    data: readonly OrderData[],
    private readonly checkIntact?: () => void,
  ) {
    this.#data = data;
    this.#orders = data.map(orderOf);
    this.sizes = data.map(({ size }) => size);
    this.bytes = data.flatMap(arraysOf).reduce((bytes, [, array]) => bytes + array.byteLength, 0);
    const unigrams = this.#orders[0].values.subarray(LONE_CODE + 1, data[0].log10Values.length);
    this.likeliestUnigram = toLog10(unigrams.reduce((most, each) => Math.max(most, each), 0));
    this.unused = this.emptyState();
  }

  get data(): readonly OrderData[] {
    this.checkIntact?.();
    return this.#data;
  }

  private get orders(): readonly Order[] {
    this.checkIntact?.();
    return this.#orders;
  }

  get listing(): Listing {
    return this;
  }

  /** They then take under half as much memory as the store. */
  get rankedWords(): number {
    return Math.max(1 << 16, this.bytes / 32);
  }

  emptyState(): State {
    return new Int32Array(this.#orders.length).fill(-1);
  }

  /** Steps from a state by its contexts of up to `longest` words. */
  private walk(state: State, word: number, next: State, longest: number): void {
    const { orders, frame, found } = this;
    let probability = unigramProbability(orders[0], word);
    let backoffs = 0;
    let matched = 0;
    let rank = word;
    let index = word;
    let candidates = orders[0].size;
    for (let length = 1; length <= longest; length++) {
      const context = state[length];
      next[length] = index;
      index = -1;
      if (context < 0) continue;
      const order = orders[length];
      openContext(order, context, frame, 0);
      if (rank >= 0) rank = search(order, frame, 0, rank, candidates);
      if (rank < 0) backoffs += order.log10Backoffs[frame[BACKOFF]];
      else {
        probability = probabilityAt(order, frame, 0, rank, probability);
        index = frame[START] + rank;
        candidates = frame[COUNT];
        matched = length;
      }
    }
    found[0] = toLog10(probability) + backoffs;
    found[1] = matched;
  }

  step(state: State, word: number, next: State): number {
    this.walk(state, word, next, this.#orders.length - 1);
    return this.found[0];
  }

  stepBatch(
    states: Int32Array,
    words: Int32Array,
    count: number,
    next: Int32Array,
    log10: Float64Array,
  ): void {
    batches().stepBatch(this.orders, states, words, count, next, log10);
  }

  scoreIds(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    batches().scoreIds(this.orders, ids, length, log10, orders);
  }

  listed(state: State, length: number, word: number): number | undefined {
    if (length > 0 && state[length] < 0) return undefined;
    this.walk(state, word, this.unused, length);
    return this.found[1] === length ? this.found[0] : undefined;
  }

  backoff(state: State, length: number): number | undefined {
    if (state[length] < 0) return undefined;
    const order = this.orders[length];
    openContext(order, state[length], this.frame, 0);
    return order.log10Backoffs[this.frame[BACKOFF]];
  }

  contextId(state: State, length: number): number {
    return state[length] * this.#orders.length + length;
  }

  successors(state: State, length: number, visit: (word: number, log10: number) => void): void {
    visitSuccessors(this.orders, state, length, visit);
  }

  table(level: number): WeightTable {
    const { orders } = this;
    if (level === 0) return unigramTable(orders[0]);
    const start =
      this.#listed?.level === level - 1
        ? this.#listed
        : { level: 0, decoded: decodeUnigrams(orders[0]) };
    const decoded = orders
      .slice(start.level + 1, level + 1)
      .reduce((lower, order) => decodeOrder(order, lower), start.decoded);
    this.#listed = level + 1 < orders.length ? { level, decoded } : undefined;
    return tableOf(decoded);
  }

  share(): PackedData {
    return { kind: "packed", data: this.data.map(inSharedMemory) };
  }
}
