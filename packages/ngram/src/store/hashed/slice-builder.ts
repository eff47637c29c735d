import { checkMemory } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import type { Store } from "../store.js";
import { emptyLevel, slotsFor, spread } from "./builder.js";
import { HashedStore } from "./hashed-store.js";
import { BACKOFF, FIRST_CHILD, type Level, WORD } from "./records.js";

/** The size of a store whose orders have these many slots. */
export const storeBytes = (slots: readonly number[]): number =>
  slots.reduce(
    (sum, own, level) => sum + (level === slots.length - 1 ? 8 * own : 16 * (own + 1)),
    0,
  );

/** `storeBuilder` for tables that come in slices, so that nothing but the store is ever held whole. */
export class SliceBuilder {
  private readonly trie: Level[] = [];
  /** The order being filled, less 1; the next of its parents' records; and its own next slot. */
  private level = 1;
  private record = 0;
  private slot = 0;

  /** `slots` has, for each order, the sum of `slotsFor` over its contexts. */
  constructor(
    sizes: readonly number[],
    slots: readonly number[],
    unigrams: Float32Array,
    memory: number,
  ) {
    checkMemory(
      storeBytes(slots),
      memory,
      "make the model smaller, with a lower `order` or `prune`, or write it as ARPA, which need not fit",
    );
    const { trie } = this;
    for (const [level, size] of sizes.entries())
      trie.push(emptyLevel(trie, sizes.length, slots[level], size));
    const { length } = unigrams;
    const table = { words: Int32Array.from(unigrams.keys()), log10Probabilities: unigrams };
    spread(table, 0, length, trie[0], 0, length, 1 / length);
  }

  /**
   * Adds the next contexts, whose last words are given. It may leave out those that are never followed,
   * which end in other words: `</s>`, or a word that the text lacks.
   */
  add(contextWords: Int32Array, slice: WeightTable): void {
    const { starts, log10Backoffs } = slice;
    const { integers, floats } = this.trie[this.level - 1];
    const children = this.trie[this.level];
    const words = this.trie[0].slots;
    let { record, slot } = this;
    for (let context = 0; context < contextWords.length; context++, record += 4) {
      for (; record < integers.length; record += 4) {
        integers[record + FIRST_CHILD] = slot;
        if (integers[record + WORD] === contextWords[context]) break;
      }
      floats[record + BACKOFF] = log10Backoffs[context];
      const end = slot + slotsFor(starts[context + 1] - starts[context], words);
      spread(slice, starts[context], starts[context + 1], children, slot, end, 1 / words);
      slot = end;
    }
    this.record = record;
    this.slot = slot;
  }

  endOrder(): void {
    const { integers } = this.trie[this.level++ - 1];
    for (let { record } = this; record < integers.length; record += 4)
      integers[record + FIRST_CHILD] = this.slot;
    this.record = this.slot = 0;
  }

  finish(): Store {
    return new HashedStore(this.trie, true);
  }
}
