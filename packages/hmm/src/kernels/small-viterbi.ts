import { firstBest, TIE } from "../decode/beam.js";
import { inStrips } from "./matrix.js";
import { cellCount, type Parameters, parametersOver, scratch } from "./parameters.js";

/**
 * Stands for the log of zero. No other log is below -745, and changing one state of a path changes
 * at most three, so a path through it is best only if the sequence is impossible.
 */
const FORBIDDEN = -2500;

/** The larger of two finite numbers, to rounding. Math.max branches, and is often mispredicted. */
function larger(left: number, right: number): number {
  return (left + right + Math.abs(left - right)) * 0.5;
}

const cellScratch = /* @__PURE__ */ scratch(Float64Array);

/**
 * Viterbi for a few states that can all follow each other, where the cost is in mispredicted
 * branches. It keeps every cell's score, and finds back-pointers only along the best path.
 */
export class SmallViterbi {
  private readonly logs: Parameters;
  /** For each two predecessors, a row of their weights' means and one of half their differences. */
  private readonly strips: Float64Array;
  /** The same of their scores. */
  private readonly pairs: Float64Array;

  static suits({ size, transition }: Parameters): boolean {
    return size <= 32 && !transition.includes(0);
  }

  constructor(logs: Parameters) {
    const { size, transition, values } = logs;
    // A last block of fewer than four states reads up to three entries past the emissions.
    const clamped = new Float64Array(values.length + 3);
    clamped.set(values.map((log) => Math.max(log, FORBIDDEN)));
    this.logs = parametersOver(logs, clamped);
    // An odd state out is paired with itself.
    this.pairs = new Float64Array(size + (size & 1));
    const paired = (from: number, to: number): number => {
      const left = transition[(from & -2) * size + to];
      const right = transition[Math.min(from | 1, size - 1) * size + to];
      return (from & 1 ? left - right : left + right) * 0.5;
    };
    this.strips = inStrips(this.pairs.length, (from, to) => (to < size ? paired(from, to) : 0), 4);
  }

  /** Writes the best path's states to `path`. For an impossible sequence it is any path. */
  decode(ids: Int32Array, length: number, path: Int32Array): void {
    const { size, initial, emission, end } = this.logs;
    const cells = cellScratch(cellCount(length, size, 29) + size + 3);
    for (let state = 0; state < size; state++)
      cells[state] = initial[state] + emission[ids[0] * size + state];
    for (let position = 1; position < length; position++)
      this.step(cells, position * size, ids[position] * size);
    const ends = length * size;
    for (let state = 0; state < size; state++)
      cells[ends + state] = cells[ends - size + state] + end[state];
    path[length - 1] = firstBest(cells, ends, ends + size) - ends;
    for (let position = length - 1; position > 0; position--) {
      path[position - 1] = this.source(
        cells,
        position * size,
        ids[position] * size,
        path[position],
      );
    }
  }

  /**
   * Fills the row at `row`. What it writes past the row's end is overwritten by the next. Of two
   * candidates, the larger is their mean plus half their distance, and both of those are a part
   * from the scores plus a part from the table. So predecessors are taken in pairs.
   */
  private step(cells: Float64Array, row: number, emissions: number): void {
    const { size, emission } = this.logs;
    const { strips, pairs } = this;
    // Each row is relative to the first cell of the one before, which keeps scores small.
    const shift = cells[row - size];
    for (let from = 0; from < size; from += 2) {
      const left = cells[(row - size + from) | 0];
      const right = cells[(row - size + Math.min(from + 1, size - 1)) | 0];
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
        first = larger(first, mean + strips[at] + Math.abs(half + strips[at + 4]));
        second = larger(second, mean + strips[at + 1] + Math.abs(half + strips[at + 5]));
        third = larger(third, mean + strips[at + 2] + Math.abs(half + strips[at + 6]));
        fourth = larger(fourth, mean + strips[at + 3] + Math.abs(half + strips[at + 7]));
      }
      const emitted = (emissions + column) & 0x3fffffff;
      const cell = (row + column) & 0x3fffffff;
      cells[cell] = first + emission[emitted];
      cells[cell + 1] = second + emission[emitted + 1];
      cells[cell + 2] = third + emission[emitted + 2];
      cells[cell + 3] = fourth + emission[emitted + 3];
    }
  }

  /** The first predecessor that gives the cell of `to` its score. */
  private source(cells: Float64Array, row: number, emissions: number, to: number): number {
    const { size, transition, emission } = this.logs;
    const previous = row - size;
    const floor = cells[row + to] + cells[previous] - emission[emissions + to] - TIE;
    let from = 0;
    while (from < size - 1 && cells[previous + from] + transition[from * size + to] < floor) from++;
    return from;
  }
}
