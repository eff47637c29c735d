import { firstBest, TIE } from "../decode/beam.js";
import { inStrips, padded } from "./matrix.js";
import { cellCount, type Parameters, parametersOver, scratch } from "./parameters.js";

/**
 * Stands for the log of zero. No other log is below -745, and changing one state of a path changes
 * at most three, so a path through it is best only if the sequence is impossible.
 */
const FORBIDDEN = -2500;

/** The larger of two finite numbers, to rounding. Math.max branches, and is often mispredicted. */
const larger = (left: number, right: number): number => (left + right + Math.abs(left - right)) / 2;

const cellScratch = /* @__PURE__ */ scratch(Float64Array);

/**
 * Viterbi for a few states that can all follow each other, where the cost is in mispredicted
 * branches. It keeps every cell's score, and finds back-pointers only along the best path.
 */
export class SmallViterbi {
  private readonly logs: Parameters;
  private readonly strips: Float64Array;

  static suits({ size, transition }: Parameters): boolean {
    return size <= 24 && !transition.includes(0);
  }

  constructor(logs: Parameters) {
    const { size, transition, values } = logs;
    this.logs = parametersOver(
      logs,
      values.map((log) => Math.max(log, FORBIDDEN)),
    );
    this.strips = inStrips(size, (from, to) => transition[from * size + to], 4);
  }

  /** Writes the best path's states to `path`. For an impossible sequence it is any path. */
  decode(ids: Int32Array, length: number, path: Int32Array): void {
    const { size, initial, transition, emission, end } = this.logs;
    // A cell is the best score of entering its state, before the emission.
    const width = padded(size);
    const cells = cellScratch(cellCount(length + 1, width, 29));
    for (let state = 0; state < size; state++) cells[state] = initial[state];
    this.fill(ids, length, cells);
    const ends = length * width;
    for (let state = 0; state < size; state++) {
      const emitted = emission[ids[length - 1] * size + state];
      cells[ends + state] = cells[ends - width + state] + emitted + end[state];
    }
    let to = firstBest(cells, ends, ends + size) - ends;
    path[length - 1] = to;
    for (let position = length - 2; position >= 0; position--) {
      const row = position * width;
      const emissions = ids[position] * size;
      const floor = cells[row + width + to] + cells[row] - TIE;
      let source = 0;
      for (let from = size - 1; from >= 0; from--) {
        const score = cells[row + from] + emission[emissions + from] + transition[from * size + to];
        source += (from - source) & -Number(score >= floor);
      }
      to = source;
      path[position] = to;
    }
  }

  private fill(ids: Int32Array, length: number, cells: Float64Array): void {
    const { size, emission } = this.logs;
    const { strips } = this;
    const width = padded(size);
    for (let position = 0; position < length - 1; position++) {
      const row = position * width;
      const emissions = ids[position] * size;
      // Each row is relative to the first cell of the one before, which keeps scores small.
      const shift = cells[row];
      for (let column = 0, at = 0; column < size; column += 4) {
        let value = shift + emission[emissions];
        let first = value + strips[at];
        let second = value + strips[at + 1];
        let third = value + strips[at + 2];
        let fourth = value + strips[at + 3];
        for (let from = 1; from < size; from++) {
          at = (at + 4) & 0xfffffff;
          value = cells[row + from] + emission[emissions + from];
          first = larger(first, value + strips[at]);
          second = larger(second, value + strips[at + 1]);
          third = larger(third, value + strips[at + 2]);
          fourth = larger(fourth, value + strips[at + 3]);
        }
        at += 4;
        const next = row + width + column;
        cells[next] = first - shift;
        cells[next + 1] = second - shift;
        cells[next + 2] = third - shift;
        cells[next + 3] = fourth - shift;
      }
    }
  }
}
