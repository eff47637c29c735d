import type { Step } from "./dense-viterbi.js";
import type { Transitions } from "./inputs.js";
import { doubles, inStrips } from "./matrix.js";

/**
 * No transition's log is below -745, so a state this far behind another is no state's best
 * predecessor. A score further behind is raised to it, since the arithmetic needs small, finite numbers.
 */
const HOPELESS = 800;

/**
 * For a few states that can all follow each other, where Math.max would cost a mispredicted branch.
 * Of two candidates, the larger is their mean plus half their distance, and both of those are a part
 * from the scores plus a part from the table. So predecessors are taken in pairs.
 */
export function pairStep({ size, transition }: Transitions): Step {
  // For each two predecessors, their scores' mean and half their difference. An odd one out is paired with itself.
  const pairs = doubles(size + (size & 1));
  const paired = (from: number, to: number): number => {
    const left = transition[(from & -2) * size + to];
    const right = transition[Math.min(from | 1, size - 1) * size + to];
    return (from & 1 ? left - right : left + right) * 0.5;
  };
  // The same of their weights, a row of each.
  const strips = inStrips(pairs.length, (from, to) => (to < size ? paired(from, to) : 0));

  return (cells, row, size, emission, offset) => {
    const before = (row - size - 1) | 0;
    // Finding the best score would slow every step, so the shift is the first, until one is far above it.
    let shift = cells[before];
    for (let from = 0; from < size; from += 2) {
      let left = cells[(before + from) | 0] - shift;
      let right = cells[(before + Math.min(from + 1, size - 1)) | 0] - shift;
      if (!(Math.abs(left) + Math.abs(right) < HOPELESS)) {
        if (left < -HOPELESS) left = -HOPELESS;
        if (right < -HOPELESS) right = -HOPELESS;
        if (!(left + right < HOPELESS)) {
          for (let cell = before; cell < row - 1; cell++)
            if (cells[cell] > shift) shift = cells[cell];
          if (shift === -Infinity) break;
          from = -2;
          continue;
        }
      }
      pairs[from] = (left + right) * 0.5;
      pairs[from + 1] = (left - right) * 0.5;
    }
    cells[row - 1] = shift;
    for (let column = 0, at = 0; column < size; column += 4, at = (at + 8) & 0xfffffff) {
      let mean = pairs[0];
      let half = pairs[1];
      let first = mean + strips[at] + Math.abs(half + strips[at + 4]);
      let second = mean + strips[at + 1] + Math.abs(half + strips[at + 5]);
      let third = mean + strips[at + 2] + Math.abs(half + strips[at + 6]);
      let fourth = mean + strips[at + 3] + Math.abs(half + strips[at + 7]);
      for (let from = 2; from < size; from = (from + 2) & 0xfffffff) {
        at = (at + 8) & 0xfffffff;
        mean = pairs[from];
        half = pairs[from + 1];
        // No helper: after a model of two states, the engine would not inline it, at five times the cost.
        let next = mean + strips[at] + Math.abs(half + strips[at + 4]);
        first = (first + next + Math.abs(first - next)) * 0.5;
        next = mean + strips[at + 1] + Math.abs(half + strips[at + 5]);
        second = (second + next + Math.abs(second - next)) * 0.5;
        next = mean + strips[at + 2] + Math.abs(half + strips[at + 6]);
        third = (third + next + Math.abs(third - next)) * 0.5;
        next = mean + strips[at + 3] + Math.abs(half + strips[at + 7]);
        fourth = (fourth + next + Math.abs(fourth - next)) * 0.5;
      }
      const emitted = (offset + column) & 0x3fffffff;
      const cell = (row + column) & 0x3fffffff;
      cells[cell] = first + emission[emitted];
      cells[cell + 1] = second + emission[emitted + 1];
      cells[cell + 2] = third + emission[emitted + 2];
      cells[cell + 3] = fourth + emission[emitted + 3];
    }
  };
}
