import { InputError } from "@nlp/core";
import { checkIterable, sharedArray } from "@nlp/plumbing";
import { type Alphabet, itemsOf } from "../chain/alphabet.js";
import type { Label } from "../chain/tables.js";
import type { Observed } from "../emissions/emission.js";
import type { Transitions } from "../kernels/inputs.js";

/** The training sequences, read once. Empty ones stay, so that errors number them rightly. */
export function sequenceList<Item>(
  sequences: Iterable<ArrayLike<Item>>,
  read: (sequence: ArrayLike<Item>) => ArrayLike<Item> = itemsOf,
): ArrayLike<Item>[] {
  checkIterable("sequences", sequences, "a list of sequences; put a single one in an array");
  const list = Array.from(sequences, read);
  if (list.every((sequence) => sequence?.length === 0))
    throw new InputError("there are no sequences to learn from");
  return list;
}

/** How often each label occurs, in order of first appearance. */
export function frequenciesOf<Item>(
  sequences: readonly ArrayLike<Item>[],
): Map<Item, { count: number }> {
  const frequencies = new Map<Item, { count: number }>();
  for (const items of sequences) {
    for (let position = 0; position < items.length; position++) {
      const seen = frequencies.get(items[position]);
      if (seen) seen.count++;
      else frequencies.set(items[position], { count: 1 });
    }
  }
  return frequencies;
}

export interface Corpus extends Observed {
  ids: Int32Array;
}

/** The sequences as ids, in memory that worker threads can share. */
export function encodeAll(sequences: readonly ArrayLike<Label>[], alphabet: Alphabet): Corpus {
  const total = sequences.reduce((sum, { length }) => sum + length, 0);
  const ids = sharedArray(Int32Array, total);
  const starts = sharedArray(Int32Array, sequences.length + 1);
  sequences.forEach((items, sequence) => {
    alphabet.encode(items, ids, starts[sequence], sequence);
    starts[sequence + 1] = starts[sequence] + items.length;
  });
  return { ids, starts, hasMissing: false };
}

/** Counts the start, the transitions and the end of the path that `ids` has from `first` up to `last`. */
export function countPath(
  { size, initial, transition, end }: Transitions,
  ids: Int32Array,
  first: number,
  last: number,
): void {
  if (first === last) return;
  initial[ids[first]]++;
  for (let at = first + 1; at < last; at++) transition[ids[at - 1] * size + ids[at]]++;
  end[ids[last - 1]]++;
}
