import { InputError, OptionError } from "@nlp/core";
import { checkIterable, checkKind } from "@nlp/plumbing";
import { addKRow } from "@nlp/smoothing/internal";
import { Alphabet, itemsOf } from "./alphabet.js";
import { type Label, showLabel } from "./tables.js";

/** Transitions that never happen, as `[from, to]`. */
export type Forbidden<State> = readonly (readonly [from: State, to: State])[];

/** The training sequences, read once. Empty ones stay, so that errors number them rightly. */
export function sequenceList<Item>(sequences: Iterable<ArrayLike<Item>>): ArrayLike<Item>[] {
  checkIterable("sequences", sequences, "a list of sequences; put a single one in an array");
  const list = Array.from(sequences, itemsOf);
  if (list.every(({ length }) => length === 0))
    throw new InputError("there are no sequences to learn from");
  return list;
}

/** The labels in order of first appearance. */
export function distinctLabels<Item extends Label>(sequences: readonly ArrayLike<Item>[]): Item[] {
  const labels = new Set<Item>();
  for (const items of sequences) {
    for (let position = 0; position < items.length; position++) labels.add(items[position]);
  }
  return [...labels];
}

export interface Corpus {
  ids: Int32Array;
  /** Sequence `n` is from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
}

export function encodeAll(
  sequences: readonly ArrayLike<Label>[],
  alphabet: Alphabet,
  allocate = (length: number): Int32Array => new Int32Array(length),
): Corpus {
  const ids = allocate(sequences.reduce((sum, { length }) => sum + length, 0));
  const starts = allocate(sequences.length + 1);
  sequences.forEach((items, sequence) => {
    alphabet.encode(items, ids, starts[sequence], sequence);
    starts[sequence + 1] = starts[sequence] + items.length;
  });
  return { ids, starts };
}

/** The forbidden transitions, as pairs of indices into `states`. */
export function forbiddenPairs(
  states: readonly Label[],
  forbidden: Forbidden<Label> = [],
): [from: number, to: number][] {
  const alphabet = new Alphabet(states, "state");
  const indexOf = (state: Label): number => {
    const index = alphabet.indexOf(state);
    if (index < 0)
      throw new OptionError("forbidden", `names ${showLabel(state)}, which is not a state`);
    return index;
  };
  const isPair = (pair: unknown): boolean => Array.isArray(pair) && pair.length === 2;
  const isList = Array.isArray(forbidden) && forbidden.every(isPair);
  checkKind("forbidden", isList, "a list of [from, to] pairs");
  return forbidden.map(([from, to]) => [indexOf(from), indexOf(to)]);
}

export const noWayOut = (state: Label): OptionError =>
  new OptionError("forbidden", `leaves state ${showLabel(state)} with nowhere to go`);

/**
 * Add-k over the outcomes whose `allowed` entry is not zero; the others get zero. Returns undefined
 * if there is nothing to share out: no allowed outcome, or no counts and no k.
 */
export function smoothRow(
  counts: ArrayLike<number>,
  k: number,
  allowed?: ArrayLike<number>,
): Float64Array | undefined {
  const row = new Float64Array(counts.length);
  let kept = 0;
  let total = 0;
  for (let at = 0; at < row.length; at++) {
    if (allowed?.[at] === 0) continue;
    row[kept++] = counts[at];
    total += counts[at] + k;
  }
  if (total === 0) return undefined;
  const shares = addKRow(row.subarray(0, kept), k);
  for (let at = 0, next = 0; at < row.length; at++)
    row[at] = allowed?.[at] === 0 ? 0 : shares[next++];
  return row;
}
