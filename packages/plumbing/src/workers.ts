import type { ArrayType } from "./memory.js";

/** Work over arrays that splits into independent parts. It writes its results into arrays of its input. */
export interface ParallelPass<Input> {
  /** How a worker finds it. */
  name: string;
  run(input: Input, part: number, parts: number): void;
}

/** The threads that train a model. The result never depends on how the work is split. */
export interface Workers {
  /** How many threads are worth using on this many items. */
  threadsFor(items: number): number;
  /** A zeroed array that every thread can reach. */
  allocate<Result>(type: ArrayType<Result>, length: number): Result;
  /** Runs every part, and returns when all are done. */
  run<Input>(pass: ParallelPass<Input>, input: Input, parts: number): void;
  /** Says that arrays of at least this size have just been dropped: by default, as much as was allocated. */
  reclaim(bytes?: number): void;
}

export const noWorkers: Workers = {
  threadsFor: () => 1,
  allocate: (type, length) => new type(new ArrayBuffer(length * type.BYTES_PER_ELEMENT)),
  run(pass, input, parts) {
    for (let part = 0; part < parts; part++) pass.run(input, part, parts);
  },
  reclaim() {},
};

/** Parts of about 65,000 items: enough of them to keep threads evenly busy. */
export const partsFor = (items: number): number => (items >> 16) + 1;

/** Where a part starts when `items` are split evenly. */
export const partStart = (items: number, part: number, parts: number): number =>
  Math.floor((items * part) / parts) | 0;

/** The first index in `start..end` that fails a test which all those before it pass. */
export function partition(start: number, end: number, passes: (index: number) => boolean): number {
  let low = start;
  for (let high = end; low < high; ) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first index whose value, in a rising array, is at least `value`. */
export const firstAtLeast = (rising: Int32Array, value: number): number =>
  partition(0, rising.length, (index) => rising[index] < value);

/** Replaces each element by the sum of those before it, and returns the total. */
export function toOffsets(sizes: Int32Array): number {
  let total = 0;
  for (let index = 0; index < sizes.length; index++) {
    const size = sizes[index];
    sizes[index] = total;
    total += size;
  }
  return total;
}
