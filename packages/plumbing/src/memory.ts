export interface ArrayType<Result> {
  new (buffer: ArrayBuffer, offset?: number, length?: number): Result;
  BYTES_PER_ELEMENT: number;
}

/** A zeroed array that worker threads can share without a copy, where the platform has threads. */
export function sharedArray<Result>(
  type: ArrayType<Result>,
  length: number,
  leastBytes = 0,
): Result {
  const Memory = typeof SharedArrayBuffer === "function" ? SharedArrayBuffer : ArrayBuffer;
  return new type(
    new Memory(Math.max(leastBytes, length * type.BYTES_PER_ELEMENT)) as ArrayBuffer,
    0,
    length,
  );
}

/**
 * glibc gives a block back to the system when it is freed only if it is above 32 MiB, so large arrays
 * are padded to that. Pages that are never touched take no memory.
 */
const LARGE_BYTES = 1 << 22;
const RETURNED_BYTES = 33 << 20;

/** `sharedArray` for an array that is dropped while the work goes on. */
export function temporarySharedArray<Result>(type: ArrayType<Result>, length: number): Result {
  const isLarge = length * type.BYTES_PER_ELEMENT > LARGE_BYTES;
  return sharedArray(type, length, isLarge ? RETURNED_BYTES : 0);
}

/** `array` itself if it holds `length` elements, or else a copy at least twice as long. */
export function withRoom<Numbers extends Int32Array | Uint8Array | Float32Array | Float64Array>(
  array: Numbers,
  length: number,
): Numbers {
  if (length <= array.length) return array;
  const type = array.constructor as new (length: number) => Numbers;
  const larger = new type(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}

/**
 * Sets `target[at + i] = values[indices[start + i]]` for `i` below `count`. Reading eight at a time lets
 * their cache misses overlap: in an array of 200 MB, 13 ns a read against 40 ns for a plain loop.
 */
export function gather(
  values: Int32Array,
  indices: Int32Array,
  start: number,
  count: number,
  target: Int32Array,
  at: number,
): void {
  let from = start | 0;
  let to = at | 0;
  for (
    const end = (start + (count & ~7)) | 0;
    from < end;
    from = (from + 8) | 0, to = (to + 8) | 0
  ) {
    const index0 = indices[from];
    const index1 = indices[(from + 1) | 0];
    const index2 = indices[(from + 2) | 0];
    const index3 = indices[(from + 3) | 0];
    const index4 = indices[(from + 4) | 0];
    const index5 = indices[(from + 5) | 0];
    const index6 = indices[(from + 6) | 0];
    const index7 = indices[(from + 7) | 0];
    const value0 = values[index0];
    const value1 = values[index1];
    const value2 = values[index2];
    const value3 = values[index3];
    const value4 = values[index4];
    const value5 = values[index5];
    const value6 = values[index6];
    const value7 = values[index7];
    target[to] = value0;
    target[(to + 1) | 0] = value1;
    target[(to + 2) | 0] = value2;
    target[(to + 3) | 0] = value3;
    target[(to + 4) | 0] = value4;
    target[(to + 5) | 0] = value5;
    target[(to + 6) | 0] = value6;
    target[(to + 7) | 0] = value7;
  }
  while (from < start + count) target[to++] = values[indices[from++]];
}
