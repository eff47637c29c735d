// Whole numbers as LEB128, 7 bits a byte with the lowest first, in a raw DEFLATE stream.
import { damaged, withRoom } from "@nlp/plumbing";
import { deflateRaw, inflateRaw, Z_RLE } from "pako";

export const compress = (bytes: Uint8Array): Uint8Array => deflateRaw(bytes, { level: 1 });

/** The output grows as the data is decoded, so no stated length is ever trusted. */
export function decompress(bytes: Uint8Array): Uint8Array {
  try {
    return inflateRaw(bytes);
  } catch {
    throw damaged("a section cannot be decompressed");
  }
}

export function packNumbers(numbers: Int32Array): Uint8Array {
  let bytes = new Uint8Array(numbers.length + 5);
  let at = 0;
  for (let index = 0; index < numbers.length; index++) {
    if (at + 5 > bytes.length) bytes = withRoom(bytes, at + 5);
    let rest = numbers[index];
    for (; rest > 127; rest >>= 7) bytes[at++] = rest | 128;
    bytes[at++] = rest;
  }
  // The gain is in runs and Huffman codes: looking for other repeats is slower, and packs worse.
  return deflateRaw(bytes.subarray(0, at), { strategy: Z_RLE });
}

/** Exactly `count` numbers, each below `limit`, at the front of an array of `length`. */
export function unpackNumbers(
  packed: Uint8Array,
  count: number,
  limit: number,
  length = count,
): Int32Array {
  const bytes = decompress(packed);
  const malformed = (): Error => damaged("a list of numbers is malformed");
  if (count > bytes.length) throw malformed();
  const numbers = new Int32Array(length);
  let at = 0;
  for (let index = 0; index < count; index++) {
    if (at === bytes.length) throw malformed();
    let byte = bytes[at++];
    let value = byte & 127;
    for (let shift = 7; byte > 127; shift += 7) {
      if (at === bytes.length || shift > 21) throw malformed();
      byte = bytes[at++];
      value |= (byte & 127) << shift;
    }
    if (value >= limit) throw malformed();
    numbers[index] = value;
  }
  if (at < bytes.length) throw malformed();
  return numbers;
}
