import type { Vocabulary, WorkOptions } from "@nlp/core";
import { checkMemory, locateNgram, quote } from "@nlp/plumbing";
import { TOO_LARGE_TO_LOAD } from "../file/description.js";
import { storeBuilder } from "../store/hashed/builder.js";
import type { Store } from "../store/store.js";
import { Cursor } from "../tables/cursor.js";
import { type Leftovers, RowSorter, type Rows, type SortedOrder } from "./sort-rows.js";
import { release } from "./spool.js";
import { Workspace } from "./workspace.js";

/** By word id. */
export interface UnigramWeights {
  log10Probabilities: Float32Array;
  log10Backoffs: Float32Array;
}

const BYTES_PER_NGRAM = 16;

/** Makes sorted tables, and then a store, of rows that come in any sequence, one order after another. */
export class Assembler {
  private readonly orders: SortedOrder[];
  private space = new Workspace();
  private sorter: RowSorter;

  /** `counts` has an entry for each order. They only tune the work, and need not be right. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly counts: readonly number[],
    { log10Probabilities, log10Backoffs }: UnigramWeights,
    private readonly options: { memory?: number } & WorkOptions,
  ) {
    const words = Int32Array.from(vocabulary.words.keys());
    const starts = Int32Array.of(0, words.length);
    this.orders = [{ starts, words, log10Probabilities, ownBackoffs: log10Backoffs }];
    this.sorter = this.sorterFor(2);
  }

  /** The order whose rows come next. */
  get order(): number {
    return this.orders.length + 1;
  }

  add(rows: Rows): void {
    const { orders, sorter } = this;
    sorter.add(rows);
    const sorted = orders.reduce((sum, { words }) => sum + words.length, 0);
    const bytes = BYTES_PER_NGRAM * sorted + 4 * sorter.width * sorter.size;
    checkMemory(bytes, this.options.memory, TOO_LARGE_TO_LOAD);
  }

  endOrder(): void {
    const leftovers: Leftovers = { orphans: [], repeats: 0 };
    this.sort(this.sorter, leftovers);
    if (leftovers.repeated) {
      const words = leftovers.repeated.map((id) => this.vocabulary.words[id]);
      this.options.onNotice?.(repeatNotice(words, leftovers.repeats));
    }
    this.sorter = this.sorterFor(this.order);
  }

  /** The store, once every order has ended. */
  finish(): Store {
    const { memory } = this.options;
    // The working arrays can go before memory peaks.
    this.space = new Workspace();
    this.sorter = this.sorterFor(this.order);
    const builder = storeBuilder(this.orders.length, { memory });
    let log10Backoffs: Float32Array = new Float32Array(1);
    for (const { ownBackoffs, ...ngrams } of this.orders) {
      const table = { ...ngrams, log10Backoffs };
      builder.add(table);
      release(Object.values(table));
      log10Backoffs = ownBackoffs;
    }
    return builder.finish();
  }

  private sorterFor(order: number): RowSorter {
    const { counts, vocabulary, space } = this;
    const expected = counts[order - 1] ?? 0;
    return new RowSorter(order, order < counts.length, expected, vocabulary.words.length, space);
  }

  /** Appends an order. If some of its contexts are missing, it and the order below are sorted again with them. */
  private sort(sorter: RowSorter, leftovers: Leftovers): void {
    this.orders.push(sorter.sort(this.orders, leftovers));
    if (leftovers.orphans.length === 0) return;
    const orphans = Int32Array.from(leftovers.orphans.splice(0));
    const contexts = this.contextsOf(orphans);
    const [own, lower] = [this.reopen(), this.reopen()];
    lower.add(contexts);
    // Orphans may share a context, which is no fault of the file.
    this.sort(lower, { orphans: [], repeats: 0 });
    own.add(orphans);
    this.sort(own, leftovers);
  }

  /** Each gets the probability that backing off gave it, and no back-off weight, so no score changes. */
  private contextsOf(orphans: Rows): Rows {
    const length = this.orders.length - 1;
    const rows = new Int32Array((orphans.length / (length + 3)) * (length + 2));
    const floats = new Float32Array(rows.buffer);
    for (let from = 0, to = 0; from < orphans.length; from += length + 3, to += length + 2) {
      const ids = [...orphans.subarray(from, from + length)];
      rows.set(ids, to);
      floats[to + length] = Math.min(0, this.log10Of(ids));
    }
    return rows;
  }

  /** The back-off rule. */
  private log10Of(ids: number[]): number {
    const { orders } = this;
    const index = locateNgram(orders, ids);
    if (index >= 0) return orders[ids.length - 1].log10Probabilities[index];
    const context = locateNgram(orders, ids.slice(0, -1));
    const backoff = context < 0 ? 0 : orders[ids.length - 2].ownBackoffs[context];
    return backoff + this.log10Of(ids.slice(1));
  }

  /** Turns the last order back into rows. */
  private reopen(): RowSorter {
    const order = this.orders.length;
    const sorter = this.sorterFor(order);
    const cursor = new Cursor(this.orders, order - 1);
    const last = this.orders[order - 1];
    const row = new Int32Array(order + 2);
    const floats = new Float32Array(row.buffer);
    for (let index = 0; index < last.words.length; index++) {
      cursor.moveTo(index);
      for (let depth = 0; depth < order; depth++) row[depth] = cursor.word(depth);
      floats[order] = last.log10Probabilities[index];
      floats[order + 1] = last.ownBackoffs[index] ?? 0;
      sorter.add(row);
    }
    release(Object.values(last));
    this.orders.pop();
    return sorter;
  }
}

/** `words` are those of one of `count` entries that repeat an earlier one. */
export function repeatNotice(words: readonly string[], count: number, kept = "first"): string {
  const others = count > 1 ? `, and ${count - 1} more ${words.length}-grams are repeats too` : "";
  return `${quote(words.join(" "))} is listed twice${others}; the ${kept} entry counts, as in KenLM`;
}
