// Whole numbers as LEB128, 7 bits a byte with the lowest first, in a raw DEFLATE stream.
import { damaged } from "@nlp/plumbing";
import { inflateRaw } from "pako";

/** The output grows as the data is decoded, so no stated length is ever trusted. */
export function decompress(bytes: Uint8Array): Uint8Array {
  try {
    return inflateRaw(bytes);
  } catch {
    throw damaged("a section cannot be decompressed");
  }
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
