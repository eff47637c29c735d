import { TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { cellCount, scratch } from "./cells.js";
import type { EmissionRows, Transitions } from "./inputs.js";
import { doubles } from "./matrix.js";

export const MOST_SMALL_STATES = 3;

const pointerScratch = /* @__PURE__ */ scratch(Uint8Array);

/** Viterbi for up to three states. It has branches, which are predicted where states last, as in a series. */
export function smallViterbi(logs: Transitions, rows: EmissionRows, path: number[]): number {
  const { size, initial, transition, end } = logs;
  const { length } = rows;
  const pointers = pointerScratch(cellCount(length, size, 29) / size);
  const weights = doubles(9).fill(-Infinity);
  const scores = doubles(3).fill(-Infinity);
  for (let to = 0; to < size; to++) {
    scores[to] = initial[to] + rows.values[rows.offsetOf(0) + to];
    for (let from = 0; from < size; from++) weights[3 * to + from] = transition[from * size + to];
  }
  const total = advance(rows, size, weights, scores, pointers);
  let best = -Infinity;
  let last = -1;
  for (let state = 0; state < size; state++) {
    if (scores[state] + end[state] <= best + TIE) continue;
    best = scores[state] + end[state];
    last = state;
  }
  if (last < 0) throw new ImpossibleSequenceError(length - 1);
  trace(pointers, last, path);
  return total + best;
}

/**
 * Takes `scores` from the first position to the last, and returns what was taken out to keep them near
 * zero. A byte of `pointers` holds a position's back-pointers, in two bits each.
 */
function advance(
  rows: EmissionRows,
  size: number,
  weights: number[],
  scores: number[],
  pointers: Uint8Array,
): number {
  const { length, values: emission } = rows;
  const tie = +TIE;
  let total = 0;
  for (let position = 1; position < length; position++) {
    let top = scores[0];
    if (scores[1] > top) top = scores[1];
    if (scores[2] > top) top = scores[2];
    if (top === -Infinity) throw new ImpossibleSequenceError(position - 1);
    total += top;
    const first = scores[0] - top;
    const second = scores[1] - top;
    const third = scores[2] - top;
    const offset = rows.offsetOf(position) & 0x3fffffff;
    let packed = 0;
    for (let to = 0; to < size; to = (to + 1) & 3) {
      let best = first + weights[3 * to];
      let from = 0;
      if (second + weights[3 * to + 1] > best + tie) {
        best = second + weights[3 * to + 1];
        from = 1;
      }
      if (third + weights[3 * to + 2] > best + tie) {
        best = third + weights[3 * to + 2];
        from = 2;
      }
      scores[to] = best + emission[offset + to];
      packed |= from << (2 * to);
    }
    pointers[position] = packed;
  }
  return total;
}

function trace(pointers: Uint8Array, last: number, path: number[]): void {
  for (let position = path.length - 1, state = last; position >= 0; position--) {
    path[position] = state;
    state = (pointers[position] >> (2 * state)) & 3;
  }
}
