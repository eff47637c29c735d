import type { Step } from "./dense-viterbi.js";
import { doubles, inStrips } from "./matrix.js";
import { type Parameters, parametersOver } from "./parameters.js";

/**
 * Stands for the log of zero. No other log is below -745, and changing one state of a path changes
 * at most three, so a path through it is best only if the sequence is impossible.
 */
const FORBIDDEN = -2500;

/** The finite logs that `pairStep` needs. Its last block of states may read three entries past them. */
export function finiteLogs(logs: Parameters): Parameters {
  const values = new Float64Array(logs.values.length + 3);
  values.set(logs.values.map((log) => Math.max(log, FORBIDDEN)));
  return parametersOver(logs, values);
}

/**
 * For a few states that can all follow each other, where Math.max would cost a mispredicted branch.
 * Of two candidates, the larger is their mean plus half their distance, and both of those are a part
 * from the scores plus a part from the table. So predecessors are taken in pairs.
 */
export function pairStep({ size, transition, emission }: Parameters): Step {
  // For each two predecessors, their scores' mean and half their difference. An odd one out is paired with itself.
  const pairs = doubles(size + (size & 1));
  const paired = (from: number, to: number): number => {
    const left = transition[(from & -2) * size + to];
    const right = transition[Math.min(from | 1, size - 1) * size + to];
    return (from & 1 ? left - right : left + right) * 0.5;
  };
  // The same of their weights, a row of each.
  const strips = inStrips(pairs.length, (from, to) => (to < size ? paired(from, to) : 0));

  return (cells, row, size, emissions) => {
    const before = (row - size - 1) | 0;
    const shift = cells[before];
    cells[row - 1] = shift;
    for (let from = 0; from < size; from += 2) {
      const left = cells[(before + from) | 0];
      const right = cells[(before + Math.min(from + 1, size - 1)) | 0];
      pairs[from] = (left + right) * 0.5 - shift;
      pairs[from + 1] = (left - right) * 0.5;
    }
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
      const emitted = (emissions + column) & 0x3fffffff;
      const cell = (row + column) & 0x3fffffff;
      cells[cell] = first + emission[emitted];
      cells[cell + 1] = second + emission[emitted + 1];
      cells[cell + 2] = third + emission[emitted + 2];
      cells[cell + 3] = fourth + emission[emitted + 3];
    }
  };
}
