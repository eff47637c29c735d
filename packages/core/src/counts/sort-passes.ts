// The passes of counting by induced sorting. `induced-sort.ts` says how they fit together.
import {
  END_ID,
  firstAtLeast,
  gather,
  type ParallelPass,
  partStart,
  START_ID,
} from "@nlp/plumbing";
import type { CountTable } from "./count-table.js";

/** Occurrences of the n-grams of one order, sorted. */
export interface Sorted {
  /** Pairs: a position in the corpus, and the index of the n-gram that starts there. */
  entries: Int32Array;
  /** Where the entries of each first word start, in pairs, and last where they all end. */
  groups: Int32Array;
}

export interface Move {
  ids: Int32Array;
  /** Absent for the first sort, which takes the positions as they come. */
  from?: Sorted;
  /** The token before each entry of `from`. */
  preceding: Int32Array;
  /** For each part and word: first how many entries it has, and then where the next one goes. */
  cursors: Int32Array;
  to: Int32Array;
}

/** Each loop runs over this many entries at a time, so that the engine optimises it as a whole function. */
const RUN = 4096;

/** Calls `visit` on runs of a part's entries. Nothing precedes `<s>`, so its group is left out. */
function forEachRun(
  move: Move,
  part: number,
  parts: number,
  visit: (move: Move, start: number, end: number, cursors: Int32Array) => void,
): void {
  const groups = move.from?.groups;
  const size = groups ? groups[groups.length - 1] : move.ids.length;
  const words = move.cursors.length / parts;
  const cursors = move.cursors.subarray(part * words, (part + 1) * words);
  const first = partStart(size, part, parts);
  const last = partStart(size, part + 1, parts);
  const [skipFrom, skipTo] = groups ? [groups[START_ID], groups[START_ID + 1]] : [size, size];
  for (const [from, to] of [
    [first, Math.min(last, skipFrom)],
    [Math.max(first, skipTo), last],
  ]) {
    for (let start = from; start < to; start += RUN)
      visit(move, start, Math.min(to, start + RUN), cursors);
  }
}

function tallyWords({ ids }: Move, start: number, end: number, cursors: Int32Array): void {
  for (let position = start; position < end; position++) cursors[ids[position]]++;
}

function tallyPreceding(
  { ids, from, preceding }: Move,
  start: number,
  end: number,
  cursors: Int32Array,
): void {
  const { entries } = from as Sorted;
  for (let index = start; index < end; index++) preceding[index] = entries[2 * index] - 1;
  gather(ids, preceding, start, end - start, preceding, start);
  for (let index = start; index < end; index++) cursors[preceding[index]]++;
}

function placeWords({ ids, to }: Move, start: number, end: number, cursors: Int32Array): void {
  for (let position = start; position < end; position++) {
    const word = ids[position];
    const at = 2 * cursors[word]++;
    to[at] = position;
    to[at + 1] = word;
  }
}

function extendLeft(
  { from, preceding, to }: Move,
  start: number,
  end: number,
  cursors: Int32Array,
): void {
  const { entries } = from as Sorted;
  for (let index = start; index < end; index++) {
    const at = 2 * cursors[preceding[index]]++;
    to[at] = entries[2 * index] - 1;
    to[at + 1] = entries[2 * index + 1];
  }
}

/** Finds each entry's new group, and counts the entries of each group. */
export const tallyGroups: ParallelPass<Move> = {
  name: "tallyGroups",
  run: (move, part, parts) =>
    forEachRun(move, part, parts, move.from ? tallyPreceding : tallyWords),
};

/** Moves each entry one token to the left, into that token's group. Its index is now that of its suffix. */
export const moveEntries: ParallelPass<Move> = {
  name: "moveEntries",
  run: (move, part, parts) => forEachRun(move, part, parts, move.from ? extendLeft : placeWords),
};

/** The words whose groups make up a part. */
function wordRange(groups: Int32Array, part: number, parts: number): [number, number] {
  const words = groups.length - 1;
  const wordAt = (index: number): number =>
    index === parts ? words : firstAtLeast(groups, partStart(groups[words], index, parts));
  return [wordAt(part), wordAt(part + 1)];
}

/** Suffixes rise within a group, so each rise starts a new n-gram. */
function countRises(entries: Int32Array, start: number, end: number): number {
  let rises = 0;
  for (let index = start, last = -1; index < end; index++) {
    const suffix = entries[2 * index + 1];
    rises += (last - suffix) >>> 31;
    last = suffix;
  }
  return rises;
}

/** Counts the distinct n-grams of each group. */
export const countDistinct: ParallelPass<{ to: Sorted; sizes: Int32Array }> = {
  name: "countDistinct",
  run({ to: { entries, groups }, sizes }, part, parts) {
    const [first, last] = wordRange(groups, part, parts);
    for (let word = first; word < last; word++)
      sizes[word] = countRises(entries, groups[word], groups[word + 1]);
  },
};

interface Numbering {
  from: Sorted;
  to: Sorted;
  lowerWords: Int32Array;
  /** The index of each group's first n-gram. */
  offsets: Int32Array;
  table: CountTable;
}

/** The new order refines the old, so the two walk in step, except that an n-gram ending in `</s>` goes no further. */
function numberGroup({ from, to, lowerWords, offsets, table }: Numbering, word: number): void {
  const { starts, counts, suffixes } = table;
  const { entries: old } = from;
  const { entries } = to;
  let index = offsets[word] - 1;
  let lastSuffix = -1;
  let at = 2 * to.groups[word] + 1;
  for (let entry = from.groups[word], end = from.groups[word + 1]; entry < end; entry++) {
    const context = old[2 * entry + 1];
    if (lowerWords[context] !== END_ID) {
      const suffix = entries[at];
      index += (lastSuffix - suffix) >>> 31;
      lastSuffix = suffix;
      suffixes[index] = suffix;
      counts[index]++;
      entries[at] = index;
      at += 2;
    }
    starts[context + 1] = index + 1;
  }
}

/** Fills the table, and gives each entry the index of its own n-gram. */
export const fillTable: ParallelPass<Numbering> = {
  name: "fillTable",
  run(input, part, parts) {
    const [first, last] = wordRange(input.to.groups, part, parts);
    for (let word = first; word < last; word++) numberGroup(input, word);
    const { lowerWords, offsets, table } = input;
    const start = offsets[first];
    gather(lowerWords, table.suffixes, start, offsets[last] - start, table.words, start);
  },
};
