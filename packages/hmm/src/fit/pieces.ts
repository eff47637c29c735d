// A long sequence is fitted in pieces, which threads can share and a cache can hold. Forward-backward
// soon forgets where it began, so a piece is run with a margin on each side. That is never assumed:
// neighbours must agree at their seam, or the round is done again with wider margins.

import type { EmissionRows, Transitions } from "../kernels/inputs.js";
import { logSum, type PathSums, stepAhead } from "../kernels/sums.js";

/** A piece is at first this many margins long, so that they cost about 3%. */
const MARGINS_A_PIECE = 64;
/** It does not grow with them, and out of the cache, until it is only this many. A shorter sequence stays whole. */
const LEAST_MARGINS = 24;
const LEAST_MARGIN = 32;
/** Margins that prove too narrow are made this many times as wide. */
export const WIDENING = 4;
/** How far neighbours may differ, in a log or a posterior. */
const SEAM_TOLERANCE = 1e-10;

/** The sequences from `first` up to `last` or, given `piece`, those positions of `first`. */
export interface Chunk {
  first: number;
  last: number;
  piece?: [start: number, end: number];
}

/** The margin to try first, where `length` positions are a chunk's work. */
export function firstMargin({ size, transition }: Transitions, length: number): number {
  const goesBack = transition.some((weight, at) => weight > 0 && at % size < Math.floor(at / size));
  // A left-to-right model never forgets how far it has come.
  return goesBack ? Math.max(LEAST_MARGIN, Math.ceil(length / MARGINS_A_PIECE)) : Infinity;
}

/**
 * Cuts the sequences into chunks of about `length` positions, or more for a wide margin. The cuts do not
 * depend on the threads, so neither do the sums.
 */
export function chunksOf(starts: Int32Array, length: number, margin: number): Chunk[] {
  const chunks: Chunk[] = [];
  const longest = Math.max(2 * length, LEAST_MARGINS * margin);
  const pieceLength = Math.max(length, MARGINS_A_PIECE * LEAST_MARGIN, LEAST_MARGINS * margin);
  for (let first = 0, last = 1; last < starts.length; last++) {
    const positions = starts[last] - starts[last - 1];
    if (positions > longest) {
      if (first < last - 1) chunks.push({ first, last: last - 1 });
      // An even number, so that two threads end together.
      const count = 2 * Math.ceil(positions / (2 * pieceLength));
      const cut = (index: number): number => Math.floor((positions * index) / count);
      for (let index = 0; index < count; index++)
        chunks.push({ first: last - 1, last, piece: [cut(index), cut(index + 1)] });
    } else if (starts[last] - starts[first] >= length || last === starts.length - 1) {
      chunks.push({ first, last });
    } else continue;
    first = last;
  }
  return chunks;
}

/** What a piece knows at one position. */
export interface Seam {
  /** The log-likelihood of the observations before it. */
  logLikelihood: number;
  /** The log of each state's probability given those, and then, if there is a backward pass, its posterior. */
  values: number[];
}

/**
 * Reads a seam from the forward cells. If two pieces agree on it, all that follows is the same for both.
 * It is taken before the emissions, since only what they are multiplied by is safe from underflow.
 */
export function seamAt(
  chain: Transitions,
  sums: PathSums,
  rows: EmissionRows,
  cells: Float64Array,
  position: number,
): Seam {
  const row = sums.forwardRow(rows, cells, position - 1);
  const logs = [...row.logs];
  const total = logSum(logs);
  const values = stepAhead(
    chain,
    logs.map((log) => log - total),
  );
  return { logLikelihood: row.shift + total, values };
}

export const isSameSeam = (left: Seam, right: Seam): boolean =>
  left.values.every(
    (value, at) =>
      value === right.values[at] ||
      Math.abs(value - right.values[at]) < SEAM_TOLERANCE + 1e-14 * Math.abs(value),
  );
