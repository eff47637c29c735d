// Rows are n-grams laid end to end in one array: `length` ids each, and in some arrays a count after them.
import { gather, mix } from "@nlp/plumbing";
import type { Desk } from "./desk.js";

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

/** Fills `order` with the rows' numbers, sorted by their first `length` ids. `keys` is overwritten. */
export function sortRows(
  { sorter }: Pick<Desk, "sorter">,
  rows: Int32Array,
  width: number,
  length: number,
  order: Int32Array,
  keys: Int32Array,
): void {
  // A word at a time, and further only where rows are still tied.
  const sortBy = (depth: number, start: number, end: number): void => {
    for (let at = start; at < end; at++) keys[at] = rows[Math.imul(order[at], width) + depth];
    sorter.sort(keys, order, start, end);
    if (depth + 1 === length) return;
    for (let first = start, last = start + 1; last < end; first = last++) {
      const key = keys[first];
      while (last < end && keys[last] === key) last++;
      if (last - first > 1) sortBy(depth + 1, first, last);
    }
  };
  for (let row = 0; row < order.length; row++) order[row] = row;
  sortBy(0, 0, order.length);
}

/** How many look-ups go together, so that their cache misses overlap. */
export const LOOK_UPS = 512;

/** Finds rows that are known to be there. */
export class RowIndex {
  private readonly slots: Int32Array;
  private readonly places = new Int32Array(LOOK_UPS);
  private readonly touched = new Int32Array(LOOK_UPS);

  constructor(
    desk: Desk,
    private readonly rows: Int32Array,
    private readonly length: number,
  ) {
    const size = rows.length / length;
    const slots = desk.integers(2 ** Math.ceil(Math.log2(1.5 * size + 1))).fill(-1);
    const mask = slots.length - 1;
    for (let start = 0; start < rows.length; start += length) {
      let slot = hashIds(rows, start, length) & mask;
      while (slots[slot] >= 0) slot = (slot + 1) & mask;
      slots[slot] = start;
    }
    this.slots = slots;
  }

  /** Writes into `found` the number of the row of each of `count` wanted ones, which have counts. */
  find(wanted: Int32Array, count: number, found: Int32Array): void {
    const { slots, rows, length, places } = this;
    const mask = slots.length - 1;
    for (let index = 0; index < count; index++)
      places[index] = hashIds(wanted, index * (length + 1), length) & mask;
    gather(slots, places, 0, count, found, 0);
    gather(rows, found, 0, count, this.touched, 0);
    for (let index = 0; index < count; index++) {
      let slot = places[index];
      while (compareIds(rows, slots[slot], wanted, index * (length + 1), length) !== 0) {
        if (slots[slot] < 0) throw new Error("a shard lacks the suffix of an n-gram");
        slot = (slot + 1) & mask;
      }
      found[index] = slots[slot] / length;
    }
  }
}
