import { TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { type Decoder, lastState } from "./decoder.js";
import type { EmissionRows, Transitions } from "./inputs.js";
import { doubles } from "./matrix.js";

/** Viterbi for up to four states, whose scores stay in registers and whose back-pointers fit in `path`. */
export function smallViterbi({ size, initial, transition, end }: Transitions): Decoder {
  const work = doubles(20);
  for (let at = 0; at < 16; at++) work[at + 4] = transition[(at & 3) * size + (at >> 2)] ?? 0;
  return (rows, path) => {
    work.fill(-Infinity, 0, 4);
    for (let state = 0; state < size; state++)
      work[state] = initial[state] + rows.values[rows.offsetOf(0) + state];
    const total = advance(rows, size, work, path);
    const last = lastState(work, end, rows.length);
    for (let position = rows.length - 1, state = last; position >= 0; position--) {
      const pointers = path[position];
      path[position] = state;
      state = (pointers >> (2 * state)) & 3;
    }
    return total + work[last] + end[last];
  };
}

/**
 * `work` has four scores, and then each state's four edges in. Takes the scores from the first position to the
 * last, and returns what was taken out to keep them near zero. `path` gets the back-pointers, two bits a state.
 */
function advance(rows: EmissionRows, size: number, work: number[], path: number[]): number {
  const { length, values: emission } = rows;
  const tie = +TIE;
  let total = 0;
  for (let position = 1; position < length; position++) {
    const top = Math.abs(work[0]) < 500 ? 0 : Math.max(work[0], work[1], work[2], work[3]);
    if (top === -Infinity) throw new ImpossibleSequenceError(position - 1);
    total += top;
    const score0 = work[0] - top;
    const score1 = work[1] - top;
    const score2 = work[2] - top;
    const score3 = work[3] - top;
    const offset = rows.offsetOf(position) & 0x3fffffff;
    let pointers = 0;
    // Close scores are compared without a branch to mispredict. Distant ones would round badly.
    for (let to = 0; to < size; to = (to + 1) & 7) {
      const first = score0 + work[4 * to + 4];
      const second = score1 + work[4 * to + 5];
      let gap = Math.abs(second - first);
      let best = gap < 1000 ? (first + second + gap) * 0.5 : Math.max(first, second);
      let from = Number(second - first > tie);
      if (size > 2) {
        const third = score2 + work[4 * to + 6];
        const fourth = score3 + work[4 * to + 7];
        gap = Math.abs(fourth - third);
        const next = gap < 1000 ? (third + fourth + gap) * 0.5 : Math.max(third, fourth);
        from += (2 - from + Number(fourth - third > tie)) & -Number(next - best > tie);
        gap = Math.abs(next - best);
        best = gap < 1000 ? (best + next + gap) * 0.5 : Math.max(best, next);
      }
      pointers |= from << (2 * to);
      work[to] = best + emission[offset + to];
    }
    path[position] = pointers;
  }
  return total;
}
