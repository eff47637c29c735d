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

/** The possible transitions, grouped by the state at one of their ends. */
export interface Edges {
  /** A state has the edges from `starts[state]` up to `starts[state + 1]`. */
  starts: Int32Array;
  /** The state at the other end. */
  others: Int32Array;
  weights: Float64Array;
}

/** The edges whose weight is not -Infinity, in order of the other state or else heaviest first. */
export function edgesOf(
  size: number,
  weigh: (state: number, other: number) => number,
  heaviestFirst = false,
): Edges {
  const starts = new Int32Array(size + 1);
  const others: number[] = [];
  const weights: number[] = [];
  const row = new Float64Array(size);
  for (let state = 0; state < size; state++) {
    const kept: number[] = [];
    for (let other = 0; other < size; other++) {
      row[other] = weigh(state, other);
      if (row[other] > -Infinity) kept.push(other);
    }
    if (heaviestFirst) kept.sort((left, right) => row[right] - row[left]);
    for (const other of kept) {
      others.push(other);
      weights.push(row[other]);
    }
    starts[state + 1] = others.length;
  }
  return { starts, others: Int32Array.from(others), weights: Float64Array.from(weights) };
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
