import { TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import type { EmissionRows } from "./inputs.js";

/** Writes the best path's states to `path`, and returns its score. It throws where every path dies. */
export type Decoder = (rows: EmissionRows, path: number[]) => number;

/** The state where the best of the paths of this length ends. */
export function lastState(scores: ArrayLike<number>, end: Float64Array, length: number): number {
  let best = -Infinity;
  let last = -1;
  for (let state = 0; state < end.length; state++) {
    if (scores[state] + end[state] <= best + TIE) continue;
    best = scores[state] + end[state];
    last = state;
  }
  if (last < 0) throw new ImpossibleSequenceError(length - 1);
  return last;
}
