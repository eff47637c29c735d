import { firstBest, TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { cellCount, scratch } from "./cells.js";
import type { EmissionRows, Transitions } from "./inputs.js";

/** Writes the best path's states to `path`, and returns its score. It throws where every path dies. */
export type Decoder = (rows: EmissionRows, path: Int32Array) => number;

/**
 * Fills the row of scores at `row` from the one before, less a shift that keeps them small. The shift
 * goes in the one cell between the two rows, and is -Infinity if no path is left in the row before.
 * It may write three cells past the row's end.
 */
export type Step = (
  cells: Float64Array,
  row: number,
  size: number,
  emission: Float64Array,
  offset: number,
) => void;

/** The rows of scores that are held at first. */
const WINDOW = 1000;

const cellScratch = /* @__PURE__ */ scratch(Float64Array);

/**
 * Viterbi for a model with many edges. A step finds scores alone, which it can do without branches,
 * and back-pointers are found afterwards along the best path.
 */
export function denseViterbi({ size, initial, transition, end }: Transitions, step: Step): Decoder {
  const stride = size + 1;
  const totals = new Float64Array(size);

  /** The first predecessor that gives a state of the row at `row` its score. */
  function source(cells: Float64Array, row: number, to: number, emitted: number): number {
    const last = (row - 2) | 0;
    const reached = cells[row + to] + cells[row - 1] - emitted;
    // A state that trails far behind has a score with fewer decimals.
    const floor = reached - TIE - (Math.abs(reached) + Math.abs(emitted)) * 1e-15;
    let cell = (row - stride) | 0;
    for (let at = to; cell < last && cells[cell] + transition[at] < floor; at = (at + size) | 0)
      cell++;
    return cell - row + stride;
  }

  return (rows, path) => {
    const { length, values: emission } = rows;
    let height = Math.min(length, WINDOW);
    let cells = cellScratch(height * stride + 3);
    // The position of the first row. The path before it is settled.
    let first = 0;
    /** Settles the path back from a row's state, and returns the score of its steps. */
    const trace = (row: number, state: number): number => {
      let score = 0;
      for (path[first + row] = state; row > 0; row--) {
        const to = path[first + row];
        const emitted = emission[rows.offsetOf(first + row) + to];
        const from = source(cells, row * stride, to, emitted);
        path[first + row - 1] = from;
        score += transition[from * size + to] + emitted;
      }
      return score;
    };
    let total = 0;
    for (let state = 0, offset = rows.offsetOf(0); state < size; state++)
      cells[state] = initial[state] + emission[offset + state];
    for (let position = 1; position < length; position++) {
      if (position - first === height) {
        // Where the paths into all states meet, the path so far is certain, and its rows can go.
        let row = height - 1;
        let states = [...initial.keys()].filter((state) => cells[row * stride + state] > -Infinity);
        for (let work = 0; states.length > 1 && work < WINDOW; work += states.length, row--) {
          const offset = rows.offsetOf(first + row);
          const sources = states.map((to) =>
            source(cells, row * stride, to, emission[offset + to]),
          );
          states = [...new Set(sources)];
        }
        const held = cells;
        if (states.length > 1) {
          row = 0;
          height = length - first;
          cells = new Float64Array(cellCount(height, size, 29) + height + 3);
        } else if (states.length === 1) total += trace(row, states[0]);
        first += row;
        cells.set(held.subarray(row * stride, (row + position - first) * stride));
      }
      const row = (position - first) * stride;
      step(cells, row, size, emission, rows.offsetOf(position));
      if (cells[row - 1] === -Infinity) throw new ImpossibleSequenceError(position - 1);
    }
    const row = length - 1 - first;
    for (let state = 0; state < size; state++)
      totals[state] = cells[row * stride + state] + end[state];
    const last = firstBest(totals, 0, size);
    if (totals[last] === -Infinity) throw new ImpossibleSequenceError(length - 1);
    total += trace(row, last) + end[last];
    return total + initial[path[0]] + emission[rows.offsetOf(0) + path[0]];
  };
}
