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
  private readonly strips: Float64Array;

  static suits({ size, transition }: Parameters): boolean {
    return size <= 32 && !transition.includes(0);
  }

  constructor(logs: Parameters) {
    const { size, transition, values } = logs;
    // A last block of fewer than four states reads up to three entries past the emissions.
    const clamped = new Float64Array(values.length + 3);
    clamped.set(values.map((log) => Math.max(log, FORBIDDEN)));
    this.logs = parametersOver(logs, clamped);
    this.strips = inStrips(size, (from, to) => transition[from * size + to], 4);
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

  /** Fills the row at `row`. What it writes past the row's end is overwritten by the next. */
  private step(cells: Float64Array, row: number, emissions: number): void {
    const { size, emission } = this.logs;
    const { strips } = this;
    // Each row is relative to the first cell of the one before, which keeps scores small.
    const shift = cells[row - size];
    for (let column = 0, at = 0; column < size; column += 4, at += 4) {
      let first = shift + strips[at];
      let second = shift + strips[at + 1];
      let third = shift + strips[at + 2];
      let fourth = shift + strips[at + 3];
      for (let from = row - size + 1; from < row; from++) {
        at = (at + 4) & 0xfffffff;
        const value = cells[from];
        first = larger(first, value + strips[at]);
        second = larger(second, value + strips[at + 1]);
        third = larger(third, value + strips[at + 2]);
        fourth = larger(fourth, value + strips[at + 3]);
      }
      const emitted = emissions + column;
      cells[row + column] = first - shift + emission[emitted];
      cells[row + column + 1] = second - shift + emission[emitted + 1];
      cells[row + column + 2] = third - shift + emission[emitted + 2];
      cells[row + column + 3] = fourth - shift + emission[emitted + 3];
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
