export interface ArrayType<Result> {
  new (buffer: ArrayBuffer): Result;
  BYTES_PER_ELEMENT: number;
}

/** A zeroed array that worker threads can share without a copy, where the platform has threads. */
export function sharedArray<Result>(type: ArrayType<Result>, length: number): Result {
  const Memory = typeof SharedArrayBuffer === "function" ? SharedArrayBuffer : ArrayBuffer;
  return new type(new Memory(length * type.BYTES_PER_ELEMENT) as ArrayBuffer);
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
