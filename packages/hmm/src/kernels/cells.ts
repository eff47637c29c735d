import { LimitError } from "@nlp/core";

/** The number of cells in a table of positions by states, if it is within `2 ** bits`. */
export function cellCount(length: number, size: number, bits: number): number {
  if (length * size <= 2 ** bits) return length * size;
  throw new LimitError(
    `${length} observations by ${size} states is past the limit of 2^${bits} cells; split the sequence`,
  );
}

/** Buffers up to this long are kept: allocating one costs more than decoding a short sequence. */
export const KEPT_LENGTH = 1 << 18;

/** Lends an array of at least the asked length, with old contents, until it is next asked. */
export function scratch<Numbers extends ArrayLike<number>>(
  type: new (length: number) => Numbers,
): (length: number) => Numbers {
  let kept = new type(0);
  return (length) => {
    if (length > KEPT_LENGTH) return new type(length);
    if (length > kept.length) kept = new type(2 * length);
    return kept;
  };
}
