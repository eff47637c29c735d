import { TIE } from "../decode/beam.js";
import { cellCount, scratch } from "./cells.js";
import { type Decoder, lastState } from "./decoder.js";
import type { EmissionRows, Transitions } from "./inputs.js";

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

/** The rows of scores that are held at first. Half of them are kept from one window for the next. */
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

  /**
   * Follows the path back from a state of a row, until it joins what `path` already has. Returns whether it
   * did so, or else reached the first position.
   */
  function trace(
    rows: EmissionRows,
    cells: Float64Array,
    first: number,
    row: number,
    to: number,
    path: number[],
  ): boolean {
    for (; path[first + row] !== to; row--) {
      path[first + row] = to;
      if (!row) return !first;
      const emitted = rows.values[rows.offsetOf(first + row) + to];
      const start = row * stride;
      const reached = cells[start + to] + cells[start - 1] - emitted;
      // A state that trails far behind has a score with fewer decimals.
      const floor = reached - TIE - (Math.abs(reached) + Math.abs(emitted)) * 1e-15;
      // The first predecessor that gives the score.
      let from = 0;
      while (from < size - 1 && cells[start - stride + from] + transition[from * size + to] < floor)
        from++;
      to = from;
    }
    return true;
  }

  return function decode(rows, path, window = WINDOW): number {
    const { length } = rows;
    const most = Math.min(length, window);
    const cells = cellScratch(cellCount(most, size, 29) + most + 3);
    path.fill(-1);
    for (let state = 0; state < size; state++)
      cells[state] = initial[state] + rows.values[rows.offsetOf(0) + state];
    for (let first = 0, total = 0; ; first += WINDOW / 2) {
      const height = Math.min(length - first, window);
      total += advance(rows, cells, first, first ? WINDOW / 2 : 1, height);
      const scores = cells.subarray((height - 1) * stride);
      // Each window's best path is a guess, which the next one mends. If it cannot, all rows are held.
      const isLast = first + height === length;
      const last = lastState(scores, isLast ? end : end.map(() => 0), first + height);
      if (!trace(rows, cells, first, height - 1, last, path)) return decode(rows, path, length);
      if (isLast) return total + scores[last] + end[last];
      cells.copyWithin(0, (WINDOW / 2) * stride, WINDOW * stride);
    }
  };
}
