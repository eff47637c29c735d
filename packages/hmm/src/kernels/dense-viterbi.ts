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

  /** Follows `path` back from `last` to `first`, the position of the first row. Returns the steps' score. */
  function trace(
    rows: EmissionRows,
    cells: Float64Array,
    path: Int32Array,
    first: number,
    last: number,
  ): number {
    const emission = rows.values;
    let score = 0;
    for (let position = last, to = path[last]; position > first; position--) {
      const emitted = emission[rows.offsetOf(position) + to];
      const from = source(cells, Math.imul(position - first, stride), to, emitted);
      score += transition[from * size + to] + emitted;
      path[position - 1] = from;
      to = from;
    }
    return score;
  }

  /** The last row, up to `row`, where the paths into all states meet, if that is quick to find. */
  function meeting(
    rows: EmissionRows,
    cells: Float64Array,
    first: number,
    row: number,
  ): { row: number; state: number } | undefined {
    let states = [...initial.keys()].filter((state) => cells[row * stride + state] > -Infinity);
    for (let work = 0; states.length > 1 && work < WINDOW; work += states.length, row--) {
      const emitted = rows.values.subarray(rows.offsetOf(first + row));
      states = [...new Set(states.map((to) => source(cells, row * stride, to, emitted[to])))];
    }
    if (states.length === 0) throw new ImpossibleSequenceError(first + row);
    return states.length === 1 ? { row, state: states[0] } : undefined;
  }

  return (rows, path) => {
    const { length, values: emission } = rows;
    let height = Math.min(length, WINDOW);
    let cells = cellScratch(height * stride + 3);
    // The position of the first row. The path before it is settled.
    let first = 0;
    let total = 0;
    for (let state = 0, offset = rows.offsetOf(0); state < size; state++)
      cells[state] = initial[state] + emission[offset + state];
    for (let position = 1; position < length; position++) {
      if (position - first === height) {
        // Where all paths meet, the path so far is certain, and its rows can go.
        const met = meeting(rows, cells, first, height - 1);
        const held = cells.subarray((met?.row ?? 0) * stride, height * stride);
        if (met) {
          path[first + met.row] = met.state;
          total += trace(rows, cells, path, first, first + met.row);
          first += met.row;
        } else {
          height = length - first;
          cells = new Float64Array(cellCount(height, size, 29) + height + 3);
        }
        cells.set(held);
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
    path[length - 1] = last;
    total += trace(rows, cells, path, first, length - 1) + end[last];
    return total + initial[path[0]] + emission[rows.offsetOf(0) + path[0]];
  };
}
