import { withRoom } from "@nlp/plumbing";

const SHORT = 32;
const WIDEST_DIGIT = 11;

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
  private readonly offsets = new Int32Array((1 << WIDEST_DIGIT) + 1);

  /** Ranges of up to `capacity` pairs allocate nothing. */
  constructor(capacity = 0) {
    this.spareKeys = new Int32Array(capacity);
    this.spareValues = new Int32Array(capacity);
  }

  sort(keys: Int32Array, values: Int32Array, start: number, end: number): void {
    if (end - start <= SHORT) insertionSort(keys, values, start, end);
    else this.radixSort(keys, values, start, end);
  }

  private radixSort(keys: Int32Array, values: Int32Array, start: number, end: number): void {
    const length = end - start;
    let varying = 0;
    for (let at = start; at < end; at++) varying |= keys[at] ^ keys[start];
    const bits = 32 - Math.clz32(varying);
    // Short ranges take narrow digits, or clearing the tallies would cost more than sorting.
    const passes = Math.ceil(bits / Math.min(WIDEST_DIGIT, 33 - Math.clz32(length)));
    const width = Math.ceil(bits / passes);
    this.spareKeys = withRoom(this.spareKeys, length);
    this.spareValues = withRoom(this.spareValues, length);
    const { spareKeys, spareValues, offsets } = this;
    const mask = (1 << width) - 1;
    // A stable counting sort on each digit, the lowest first.
    for (let shift = 0; shift < bits; shift += width) {
      offsets.fill(0, 0, mask + 2);
      for (let at = 0; at < length; at++) {
        spareKeys[at] = keys[start + at];
        spareValues[at] = values[start + at];
        offsets[((spareKeys[at] >> shift) & mask) + 1]++;
      }
      offsets[0] = start;
      for (let digit = 0; digit < mask; digit++) offsets[digit + 1] += offsets[digit];
      for (let at = 0; at < length; at++) {
        const to = offsets[(spareKeys[at] >> shift) & mask]++;
        keys[to] = spareKeys[at];
        values[to] = spareValues[at];
      }
    }
  }
}
