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
  private readonly offsets = new Int32Array(1 << WIDEST_DIGIT);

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
    if (passes === 0) return;
    const width = Math.ceil(bits / passes);
    this.spareKeys = withRoom(this.spareKeys, length);
    this.spareValues = withRoom(this.spareValues, length);
    const { spareKeys, spareValues } = this;
    for (let pass = 0; pass < passes; pass++) {
      if (pass % 2 === 0)
        this.distribute(keys, values, start, spareKeys, spareValues, 0, length, pass, width);
      else this.distribute(spareKeys, spareValues, 0, keys, values, start, length, pass, width);
    }
    if (passes % 2 === 0) return;
    for (let index = 0; index < length; index++) {
      keys[start + index] = spareKeys[index];
      values[start + index] = spareValues[index];
    }
  }

  /** One stable counting sort, on the digit of `width` bits that belongs to this pass. */
  private distribute(
    keys: Int32Array,
    values: Int32Array,
    start: number,
    toKeys: Int32Array,
    toValues: Int32Array,
    toStart: number,
    length: number,
    pass: number,
    width: number,
  ): void {
    const { offsets } = this;
    const shift = pass * width;
    const mask = (1 << width) - 1;
    offsets.fill(0, 0, mask + 1);
    for (let at = start; at < start + length; at++) offsets[(keys[at] >> shift) & mask]++;
    for (let digit = 0, offset = toStart; digit <= mask; digit++) {
      const tally = offsets[digit];
      offsets[digit] = offset;
      offset += tally;
    }
    for (let at = start; at < start + length; at++) {
      const key = keys[at];
      const to = offsets[(key >> shift) & mask]++;
      toKeys[to] = key;
      toValues[to] = values[at];
    }
  }
}
