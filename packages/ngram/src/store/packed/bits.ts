// Whole numbers of one width, end to end in 32-bit integers, lowest bits first.
import { LimitError } from "@nlp/core";

/** Whether a header's value is a whole number in a range. */
export const isWhole = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** The width that holds every number below `limit`. */
export const widthFor = (limit: number): number => 32 - Math.clz32(Math.max(1, limit - 1));

/** Each field is read from two integers, and so is the one past the last. */
export const integersFor = (count: number, width: number): number =>
  Math.floor((count * width) / 32) + 2;

/** A place in a list is counted in bits, by an unsigned integer. */
const MOST_BITS = 2 ** 32 - 64;

export function field(integers: Int32Array, index: number, width: number): number {
  const bit = Math.imul(index, width);
  const at = bit >>> 5;
  return ((integers[at] >>> bit) | ((integers[(at + 1) | 0] << 1) << ~bit)) & ~(-1 << width);
}

export function packFields(numbers: ArrayLike<number>, width: number): Int32Array {
  if (numbers.length * width > MOST_BITS)
    throw new LimitError(
      "an order has more n-grams than a compact file can hold; drop some with `prune()`",
    );
  const integers = new Int32Array(integersFor(numbers.length, width));
  for (let index = 0, at = 0, bit = 0; index < numbers.length; index++) {
    integers[at] |= numbers[index] << bit;
    integers[at + 1] = (numbers[index] >> 1) >> ~bit;
    at += (bit + width) >> 5;
    bit = (bit + width) & 31;
  }
  return integers;
}

export function countOnes(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
