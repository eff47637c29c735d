import { LimitError } from "@nlp/core";
import {
  checkMemory,
  noWorkers,
  type ParallelPass,
  partStart,
  partsFor,
  sharedArray,
  toOffsets,
  type Workers,
} from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import type { Store } from "../store.js";
import { HashedStore } from "./hashed-store.js";
import {
  BACKOFF,
  FIRST_CHILD,
  HOLE,
  homeSlot,
  type Level,
  levelOf,
  PROBABILITY,
  type Trie,
  WORD,
} from "./records.js";

/** A record's index must fit 31 bits. */
const MAXIMUM_SLOTS = 2 ** 29 - 2;

/** Up to this many children span two cache lines or so, and need no holes. */
const DENSE_CHILDREN = 8;

/** Many children get half as many holes, up to a slot for every word. */
export function slotsFor(children: number, words: number): number {
  return children <= DENSE_CHILDREN ? children : Math.min(words, children + (children >> 1));
}

/** Inside `spread`, this loop is compiled before the next has run, and V8 then falls out of that code thousands of times. */
function fillHoles({ integers, stride }: Level, start: number, end: number): void {
  for (let slot = start; slot < end; slot++) integers[slot * stride + WORD] = HOLE;
}

/** Lays the n-grams `from..to` of a table out in the slots `start..end`. */
export function spread(
  table: Pick<WeightTable, "words" | "log10Probabilities">,
  from: number,
  to: number,
  level: Level,
  start: number,
  end: number,
  scale: number,
): void {
  const { words, log10Probabilities } = table;
  const { integers, floats, stride } = level;
  fillHoles(level, start, end);
  for (let index = from, slot = start - 1; index < to; index++) {
    // At its home, or just after the word before; but early enough for the rest to fit.
    slot = Math.min(
      Math.max(slot + 1, homeSlot(words[index], start, end, scale)),
      end - (to - index),
    );
    integers[slot * stride + WORD] = words[index];
    floats[slot * stride + PROBABILITY] = log10Probabilities[index];
  }
}

/** A part is a run of the parents' slots. */
interface Layout {
  table: WeightTable;
  parents: Level;
  vocabularySize: number;
  /** For each part: first how many contexts it has, and then its first one. */
  contexts: Int32Array;
  /** The same for the children's slots. */
  slots: Int32Array;
}

const countContexts: ParallelPass<Layout> = {
  name: "countContexts",
  run({ parents: { integers, slots }, contexts }, part, parts) {
    const end = partStart(slots, part + 1, parts);
    let count = 0;
    for (let slot = partStart(slots, part, parts); slot < end; slot++)
      count += ~integers[4 * slot + WORD] >>> 31;
    contexts[part] = count;
  },
};

const countSlots: ParallelPass<Layout> = {
  name: "countSlots",
  run({ table: { starts }, vocabularySize, contexts, slots }, part) {
    let count = 0;
    for (let context = contexts[part], end = contexts[part + 1]; context < end; context++) {
      count += slotsFor(starts[context + 1] - starts[context], vocabularySize);
    }
    slots[part] = count;
  },
};

const placeChildren: ParallelPass<Layout & { level: Level }> = {
  name: "placeChildren",
  run({ table, parents, level, vocabularySize, contexts, slots }, part, parts) {
    const { starts, words, log10Probabilities, log10Backoffs } = table;
    const { integers: parentIntegers, floats: parentFloats } = parents;
    const { integers, floats, stride } = level;
    const last = 4 * partStart(parents.slots, part + 1, parts);
    let slot = slots[part];
    let context = contexts[part];
    for (let record = 4 * partStart(parents.slots, part, parts); record < last; record += 4) {
      parentIntegers[record + FIRST_CHILD] = slot;
      if (parentIntegers[record + WORD] === HOLE) continue;
      parentFloats[record + BACKOFF] = log10Backoffs[context];
      const from = starts[context];
      const to = starts[++context];
      if (to - from > DENSE_CHILDREN) {
        const end = slot + slotsFor(to - from, vocabularySize);
        spread(table, from, to, level, slot, end, 1 / vocabularySize);
        slot = end;
        continue;
      }
      for (let index = from; index < to; index++, slot++) {
        integers[slot * stride + WORD] = words[index];
        floats[slot * stride + PROBABILITY] = log10Probabilities[index];
      }
    }
  },
};

export const layoutPasses: readonly ParallelPass<never>[] = [
  countContexts,
  countSlots,
  placeChildren,
];

export function emptyLevel(
  trie: Trie,
  order: number,
  slots: number,
  size: number,
  memory?: number,
): Level {
  if (slots > MAXIMUM_SLOTS) {
    throw new LimitError(
      `order ${trie.length + 1} has more n-grams than a model can hold; drop the rare ones with \`prune\``,
    );
  }
  const isTop = trie.length === order - 1;
  const length = isTop ? 2 * slots : 4 * (slots + 1);
  checkMemory(
    trie.reduce((bytes, { integers }) => bytes + integers.byteLength, 4 * length),
    memory,
    "make the model smaller, with a lower `order`, `prune` or `prune()`",
  );
  return levelOf(sharedArray(Int32Array, length), isTop, size);
}

/** Appends the next order to a trie that will have `order` levels, and completes the order below. */
function addLevel(
  trie: Level[],
  order: number,
  table: WeightTable,
  { memory, workers = noWorkers }: BuildOptions,
): void {
  const size = table.words.length;
  const parents = trie.at(-1);
  if (!parents) {
    trie.push(emptyLevel(trie, order, size, size, memory));
    spread(table, 0, size, trie[0], 0, size, 1 / size);
    return;
  }
  const parts = partsFor(Math.max(size, parents.slots));
  const [contexts, slots] = [0, 1].map(() => workers.allocate(Int32Array, parts + 1));
  const layout = { table, parents, vocabularySize: trie[0].slots, contexts, slots };
  workers.run(countContexts, layout, parts);
  toOffsets(contexts);
  workers.run(countSlots, layout, parts);
  const level = emptyLevel(trie, order, toOffsets(slots), size, memory);
  workers.run(placeChildren, { ...layout, level }, parts);
  parents.integers[4 * parents.slots + FIRST_CHILD] = level.slots;
  trie.push(level);
}

export interface BuildOptions {
  /** The most bytes that the store may take. */
  memory?: number;
  workers?: Workers;
  /** Whether every n-gram's suffix is listed too. */
  hasAllSuffixes?: boolean;
}

/** Takes sorted tables one at a time, unigrams first, and keeps none of them. */
export interface StoreBuilder {
  add(table: WeightTable): void;
  finish(): Store;
}

export function storeBuilder(order: number, options: BuildOptions): StoreBuilder {
  const trie: Level[] = [];
  return {
    add: (table) => addLevel(trie, order, table, options),
    finish: () => new HashedStore(trie, options.hasAllSuffixes === true),
  };
}
