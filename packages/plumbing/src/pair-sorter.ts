import { withRoom } from "./memory.js";

const SHORT = 32;
const WIDEST_DIGIT = 13;

function insertionSort(keys: Int32Array, values: Int32Array, start: number, end: number): void {
  for (let next = start + 1; next < end; next++) {
    const key = keys[next];
    const value = values[next];
    let at = next;
    for (; at > start && keys[at - 1] > key; at--) {
      keys[at] = keys[at - 1];
      values[at] = values[at - 1];
    }
    keys[at] = key;
    values[at] = value;
  }
}

/** Sorts ranges of keys, none negative, and moves each one's value with it. It reuses its memory. */
export class PairSorter {
  private spareKeys: Int32Array;
  private spareValues: Int32Array;
  /** A stack, with the buckets of each pass that is under way. */
  private readonly ends = new Int32Array(3 << WIDEST_DIGIT);

  /** Ranges of up to `capacity` pairs allocate nothing. */
  constructor(capacity = 0) {
    this.spareKeys = new Int32Array(capacity);
    this.spareValues = new Int32Array(capacity);
  }

  sort(keys: Int32Array, values: Int32Array, start: number, end: number): void {
    if (end - start <= SHORT) insertionSort(keys, values, start, end);
    else this.distribute(keys, values, start, end, 0);
  }

  /** A counting sort on the highest bits that vary, with about a bucket for each pair, which leaves little to do. */
  private distribute(
    keys: Int32Array,
    values: Int32Array,
    start: number,
    end: number,
    base: number,
  ): void {
    let varying = 0;
    for (let at = start; at < end; at++) varying |= keys[at] ^ keys[start];
    if (varying === 0) return;
    const bits = 32 - Math.clz32(varying);
    const shift = Math.max(0, bits - Math.min(WIDEST_DIGIT, 32 - Math.clz32(end - start)));
    const mask = (1 << (bits - shift)) - 1;
    const top = base + mask + 1;
    this.spareKeys = withRoom(this.spareKeys, end - start);
    this.spareValues = withRoom(this.spareValues, end - start);
    const { spareKeys, spareValues, ends } = this;
    for (let bucket = base; bucket < top; bucket++) ends[bucket] = 0;
    for (let at = start; at < end; at++) {
      spareKeys[at - start] = keys[at];
      spareValues[at - start] = values[at];
      ends[base + ((keys[at] >> shift) & mask)]++;
    }
    for (let bucket = base, total = start; bucket < top; bucket++) {
      total += ends[bucket];
      ends[bucket] = total - ends[bucket];
    }
    for (let at = 0; at < end - start; at++) {
      const to = ends[base + ((spareKeys[at] >> shift) & mask)]++;
      keys[to] = spareKeys[at];
      values[to] = spareValues[at];
    }
    if (shift === 0) return;
    for (let bucket = base, first = start; bucket < top; first = ends[bucket++])
      if (ends[bucket] - first > SHORT) this.distribute(keys, values, first, ends[bucket], top);
    insertionSort(keys, values, start, end);
  }
}
