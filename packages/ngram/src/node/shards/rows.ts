// Rows are runs of ids laid end to end in one array, `width` numbers each.
import { gather, mix, type PairSorter } from "@nlp/plumbing";

/** This many rows wait for memory together, and then stay in the cache while they are used. */
export const RUN = 256;

/** Below 0 if the first run of ids sorts before the second, and 0 if they are the same. */
export function compareIds(
  left: Int32Array,
  leftStart: number,
  right: Int32Array,
  rightStart: number,
  length: number,
): number {
  for (let at = 0; at < length; at++) {
    const difference = left[leftStart + at] - right[rightStart + at];
    if (difference !== 0) return difference;
  }
  return 0;
}

export function copyIds(
  source: Int32Array,
  start: number,
  target: Int32Array,
  to: number,
  length: number,
): void {
  for (let at = 0; at < length; at++) target[to + at] = source[start + at];
}

export function hashIds(ids: Int32Array, start: number, length: number): number {
  let hash = length;
  for (let at = start; at < start + length; at++) hash = mix(hash, ids[at]);
  return hash;
}

interface Sorting {
  /** The rows, from each depth on. */
  columns: Int32Array[];
  sorter: PairSorter;
  places: Int32Array;
  /** Until a row's place is settled, its key. */
  shared: Int32Array;
}

/** The rows from `start` to `end` share `depth` ids, and the first shares `before` with the row before. */
function sortTies(
  sorting: Sorting,
  depth: number,
  start: number,
  end: number,
  before: number,
): void {
  const { columns, sorter, places, shared } = sorting;
  gather(columns[depth], places, start, end - start, shared, start);
  sorter.sort(shared, places, start, end);
  for (let first = start, last = start + 1; first < end; first = last++) {
    while (last < end && shared[last] === shared[first]) last++;
    const own = first === start ? before : depth;
    if (last - first > 1 && depth + 1 < columns.length)
      sortTies(sorting, depth + 1, first, last, own);
    else for (let row = first; row < last; row++) shared[row] = row === first ? own : depth + 1;
  }
}

/**
 * Sorts by the first `length` ids, one at a time, for as long as rows are tied. Fills `places` with where
 * each row starts, in sorted order, and `shared` with how many ids it shares with the one before.
 */
export function sortRows(
  rows: Int32Array,
  width: number,
  length: number,
  sorter: PairSorter,
  places: Int32Array,
  shared: Int32Array,
): void {
  for (let row = 0; row < places.length; row++) places[row] = row * width;
  const columns = Array.from({ length }, (_item, depth) => rows.subarray(depth));
  sortTies({ columns, sorter, places, shared }, 0, 0, places.length, 0);
}
