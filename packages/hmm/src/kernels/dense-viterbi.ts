import { TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { cellCount, scratch } from "./cells.js";
import type { EmissionRows, Transitions } from "./inputs.js";

/** Writes the best path's states to `path`, and returns its score. It throws where every path dies. */
export type Decoder = (rows: EmissionRows, path: number[]) => number;

/**
 * Fills the rows of scores from `filled` up to `height`, where row 0 is of position `first`. Each is less a
 * shift that keeps it small, which goes in the one cell before it. Returns the shifts' sum, and may write
 * three cells past the last row.
 */
export type Advance = (
  rows: EmissionRows,
  cells: Float64Array,
  first: number,
  filled: number,
  height: number,
) => number;

/** The rows of scores that are held at first. */
const WINDOW = 1000;

const cellScratch = /* @__PURE__ */ scratch(Float64Array);

/**
 * Viterbi for a model with many edges. A step finds scores alone, which it can do without branches,
 * and back-pointers are found afterwards along the best path.
 */
export function denseViterbi(
  { size, initial, transition, end }: Transitions,
  advance: Advance,
): Decoder {
  const stride = size + 1;

  /** Follows the path back from a state of a row to the row `stop`, and returns its state there. */
  function trace(
    rows: EmissionRows,
    cells: Float64Array,
    first: number,
    row: number,
    to: number,
    stop: number,
    path: number[],
  ): number {
    for (; row > stop; row--) {
      path[first + row] = to;
      const emitted = rows.values[rows.offsetOf(first + row) + to];
      const start = row * stride;
      const reached = cells[start + to] + cells[start - 1] - emitted;
      // A state that trails far behind has a score with fewer decimals.
      const floor = reached - TIE - (Math.abs(reached) + Math.abs(emitted)) * 1e-15;
      // The first predecessor that gives the score. Among a few, going on to the end costs less than a
      // mispredicted branch.
      let from = 0;
      for (
        let cell = start - stride, missed = 1;
        cell < start - 2 && (size < 8 || missed);
        cell++, to += size
      ) {
        missed &= Number(cells[cell] + transition[to] < floor);
        from += missed;
      }
      to = from;
    }
    return to;
  }

  return (rows, path) => {
    const { length } = rows;
    let height = Math.min(length, WINDOW);
    let cells = cellScratch(height * stride + 3);
    // The position of the first row. The path before it is settled.
    let first = 0;
    for (let state = 0; state < size; state++)
      cells[state] = initial[state] + rows.values[rows.offsetOf(0) + state];
    let total = advance(rows, cells, first, 1, height);
    while (first + height < length) {
      // Where the paths into all states meet, the path so far is certain, and its rows can go.
      let row = height - 1;
      let states = [...initial.keys()].filter((state) => cells[row * stride + state] > -Infinity);
      // No Set: lasting states may take hundreds of rows to meet, and one a row would treble the time.
      for (let work = 0; states.length > 1 && work < WINDOW; work += states.length, row--)
        states = states
          .map((to) => trace(rows, cells, first, row, to, row - 1, path))
          .filter((state, at, all) => !all.includes(state, at + 1));
      if (states.length === 1) path[first] = trace(rows, cells, first, row, states[0], 0, path);
      else row = 0;
      const held = cells.subarray(row * stride, height * stride);
      const filled = height - row;
      first += row;
      height = Math.min(length - first, row ? WINDOW : length);
      if (!row) cells = new Float64Array(cellCount(height, size, 29) + height + 3);
      cells.set(held);
      total += advance(rows, cells, first, filled, height);
    }
    let best = -Infinity;
    let last = -1;
    for (let state = 0; state < size; state++) {
      const score = cells[(height - 1) * stride + state];
      if (score + end[state] <= best + TIE) continue;
      best = score + end[state];
      last = state;
    }
    if (last < 0) throw new ImpossibleSequenceError(length - 1);
    path[first] = trace(rows, cells, first, height - 1, last, 0, path);
    return total + best;
  };
}
