import { firstBest, TIE } from "../decode/beam.js";
import { cellCount, type Parameters, scratch } from "./parameters.js";

/** Writes the best path's states to `path`. */
export type Decoder = (ids: Int32Array, length: number, path: Int32Array) => void;

/**
 * Fills the row of scores at `row` from the one before, less a shift that keeps them small. The shift
 * goes in the one cell between the two rows. It may write three cells past the row's end.
 */
export type Step = (cells: Float64Array, row: number, size: number, emissions: number) => void;

/** The rows of scores that are held at first. */
const WINDOW = 1000;

const cellScratch = /* @__PURE__ */ scratch(Float64Array);

/**
 * Viterbi for a model with many edges. A step finds scores alone, which it can do without branches,
 * and back-pointers are found afterwards along the best path. For an impossible sequence that is
 * any path.
 */
export function denseViterbi(logs: Parameters, step: Step): Decoder {
  const { size, initial, transition, emission, end } = logs;
  const stride = size + 1;
  const totals = new Float64Array(size);

  /** The first predecessor that gives a state of the row at `row` its score. */
  function source(cells: Float64Array, row: number, emissions: number, to: number): number {
    const last = (row - 2) | 0;
    const reached = cells[row + to] + cells[row - 1] - emission[emissions + to];
    // A state that trails far behind has a score with fewer decimals.
    const floor = reached - TIE - Math.abs(reached) * 1e-15;
    let cell = (row - stride) | 0;
    for (let at = to; cell < last && cells[cell] + transition[at] < floor; at = (at + size) | 0)
      cell++;
    return cell - row + stride;
  }

  return (ids, length, path) => {
    let rows = Math.min(length, WINDOW);
    let cells = cellScratch(rows * stride + 3);
    // The position of the first row. The path before it is settled.
    let first = 0;
    const trace = (row: number, state: number): void => {
      for (path[first + row] = state; row > 0; row--)
        path[first + row - 1] = source(
          cells,
          row * stride,
          ids[first + row] * size,
          path[first + row],
        );
    };
    for (let state = 0; state < size; state++)
      cells[state] = initial[state] + emission[ids[0] * size + state];
    for (let position = 1; position < length; position++) {
      if (position - first === rows) {
        // Where the paths into all states meet, the path so far is certain, and its rows can go.
        let row = rows - 1;
        let states = [...initial.keys()].filter((state) => cells[row * stride + state] > -Infinity);
        for (let work = 0; states.length > 1 && work < WINDOW; work += states.length, row--) {
          const emissions = ids[first + row] * size;
          states = [...new Set(states.map((to) => source(cells, row * stride, emissions, to)))];
        }
        const held = cells;
        if (states.length === 1) {
          trace(row, states[0]);
          first += row;
        } else {
          row = 0;
          rows = length - first;
          cells = new Float64Array(cellCount(rows, size, 29) + rows + 3);
        }
        cells.set(held.subarray(row * stride, (row + position - first) * stride));
      }
      step(cells, (position - first) * stride, size, ids[position] * size);
    }
    const row = length - 1 - first;
    for (let state = 0; state < size; state++)
      totals[state] = cells[row * stride + state] + end[state];
    trace(row, firstBest(totals, 0, size));
  };
}
