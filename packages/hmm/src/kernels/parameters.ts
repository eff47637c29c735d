import { LimitError } from "@nlp/core";

export interface Shape {
  /** The number of states. */
  size: number;
  symbolCount: number;
}

/** An HMM's probabilities, or their expected counts, as views of one array. */
export interface Parameters extends Shape {
  values: Float64Array;
  initial: Float64Array;
  /** `from * size + to`. */
  transition: Float64Array;
  /** All ones in a model with no end state. */
  end: Float64Array;
  /** `symbol * size + state`, so that one observation reads one run. */
  emission: Float64Array;
}

export const parameterCount = ({ size, symbolCount }: Shape): number =>
  size * (size + symbolCount + 2);

export function parametersOver(
  { size, symbolCount }: Shape,
  values: Float64Array = new Float64Array(parameterCount({ size, symbolCount })),
): Parameters {
  return {
    size,
    symbolCount,
    values,
    initial: values.subarray(0, size),
    end: values.subarray(size, 2 * size),
    transition: values.subarray(2 * size, (2 + size) * size),
    emission: values.subarray((2 + size) * size),
  };
}

/**
 * `reach[count]` is how many states, from the first, may be alive after a position where `count`
 * were; `reach[0]` is for the first position. In a left-to-right model it grows slowly.
 */
export function reachOf({ size, initial, transition }: Parameters, zero: number): Int32Array {
  const reach = new Int32Array(size + 1);
  for (let count = 0; count <= size; count++) {
    const row = count === 0 ? initial : transition.subarray((count - 1) * size, count * size);
    const last = row.findLastIndex((value) => value > zero);
    reach[count] = Math.max(last + 1, count, reach[count - 1] ?? 0);
  }
  return reach;
}

/** Whether every state only stays, moves to the next or skips one. */
export function isLeftToRight({ size, transition }: Parameters): boolean {
  return transition.every((value, at) => {
    const step = (at % size) - Math.floor(at / size);
    return value === 0 || (step >= 0 && step < 3);
  });
}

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
