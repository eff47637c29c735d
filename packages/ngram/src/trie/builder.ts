import { LimitError } from "@nlp/core";
import { checkMemory, sharedArray } from "@nlp/core/internal";
import type { WeightTable } from "@nlp/smoothing";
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
} from "./trie.js";

/** A record's index must fit 31 bits. */
const MAXIMUM_SLOTS = 2 ** 29 - 2;

/** Up to this many children span two cache lines or so, and need no holes. */
const DENSE_CHILDREN = 8;

/** Many children get half as many holes, up to a slot for every word. */
function slotsFor(children: number, words: number): number {
  return children <= DENSE_CHILDREN ? children : Math.min(words, children + (children >> 1));
}

function countSlots(starts: Int32Array, words: number): number {
  let slots = 0;
  for (let context = 1; context < starts.length; context++) {
    slots += slotsFor(starts[context] - starts[context - 1], words);
  }
  return slots;
}

/** Lays the n-grams `from..to` of a table out in the slots `start..end`. */
function spread(
  table: WeightTable,
  from: number,
  to: number,
  level: Level,
  start: number,
  end: number,
  scale: number,
): void {
  const { words, log10Probabilities } = table;
  const { integers, floats, stride } = level;
  for (let slot = start; slot < end; slot++) integers[slot * stride + WORD] = HOLE;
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

function placeChildren(
  table: WeightTable,
  parents: Level,
  level: Level,
  vocabularySize: number,
): void {
  const { starts, words, log10Probabilities, log10Backoffs } = table;
  const { integers: parentIntegers, floats: parentFloats } = parents;
  const { integers, floats, stride } = level;
  let slot = 0;
  for (let record = 0, context = 0; record < 4 * parents.slots; record += 4) {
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
  parentIntegers[4 * parents.slots + FIRST_CHILD] = slot;
}

/** Appends the next order to a trie that will have `order` levels. It also completes the order below. */
export function addLevel(trie: Level[], order: number, table: WeightTable, memory?: number): void {
  const vocabularySize = trie[0]?.slots ?? table.words.length;
  const slots = countSlots(table.starts, vocabularySize);
  if (slots > MAXIMUM_SLOTS) {
    throw new LimitError(
      `order ${trie.length + 1} has more n-grams than a model can hold; drop the rare ones with --prune`,
    );
  }
  const isTop = trie.length === order - 1;
  const length = isTop ? 2 * slots : 4 * (slots + 1);
  checkMemory(
    trie.reduce((bytes, { integers }) => bytes + integers.byteLength, 4 * length),
    memory,
  );
  const level = levelOf(sharedArray(Int32Array, length), isTop, table.words.length);
  if (trie.length === 0) spread(table, 0, slots, level, 0, slots, 1 / slots);
  else placeChildren(table, trie[trie.length - 1], level, vocabularySize);
  trie.push(level);
}

/** The trie of sorted tables, unigrams first. `memory` is the most bytes that it may take. */
export function buildTrie(tables: Iterable<WeightTable>, order: number, memory?: number): Trie {
  const trie: Level[] = [];
  for (const table of tables) addLevel(trie, order, table, memory);
  return trie;
}
