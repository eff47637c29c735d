import { scratch } from "./cells.js";
import { LEAST_SUM, LOG_UNIT, type Pass, sideOf, sweep, sweepFew } from "./dense-sweep.js";
import type { EmissionRows, ForwardRow, Transitions } from "./inputs.js";
import { doubles, inStrips, OuterProducts, padded } from "./matrix.js";

/** Forward-backward with one scale a position. It gives up where underflow could matter. */
export class DenseSums {
  private readonly sweep: typeof sweep;
  private readonly ahead: number[];
  private readonly behind: number[];
  /** Stands in for the cells where none are kept. */
  private readonly spare: Float64Array;
  private readonly unitScratch = scratch(Uint8Array);
  private units: Uint8Array = new Uint8Array(0);
  /** The last position's sum, with its ends. */
  private sum = 0;
  /** Times the transitions, these are the expected transitions that `backward` has counted. */
  pairs?: OuterProducts;

  constructor(private readonly transitions: Transitions) {
    const { size, transition } = transitions;
    const workOf = (entry: (row: number, column: number) => number): number[] =>
      doubles(2 * padded(size)).concat(inStrips(size, entry), doubles(8));
    this.sweep = size > 1 && size <= 4 ? sweepFew : sweep;
    this.ahead = workOf((from, to) => transition[from * size + to]);
    this.behind = workOf((to, from) => transition[from * size + to]);
    this.spare = new Float64Array(size);
  }

  /** The log-likelihood, or undefined if it gave up. `kept` is filled for `backward`. */
  forward(rows: EmissionRows, kept?: Float64Array): number | undefined {
    const { size, initial, end } = this.transitions;
    const { length } = rows;
    const work = this.ahead;
    const cells = kept ?? this.spare;
    const stride = kept ? size : 0;
    const units = this.unitScratch(length).fill(0, 0, length);
    this.units = units;
    for (let state = 0, offset = rows.offsetOf(0); state < size; state++)
      cells[state] = work[state] = initial[state] * rows.values[offset + state];
    if (!this.sweep({ size, work, rows, cells, stride, units, direction: 1 }, 1, length))
      return undefined;
    let sum = 0;
    for (let state = 0; state < size; state++)
      sum += cells[(length - 1) * stride + state] * end[state];
    this.sum = sum;
    return sum < LEAST_SUM ? undefined : Math.log(sum) + this.shiftAt(length - 1);
  }

  private shiftAt(position: number): number {
    const { units } = this;
    let count = 0;
    for (let at = 0; at <= position; at++) count += units[at];
    return count * LOG_UNIT;
  }

  forwardRow(cells: Float64Array, position: number): ForwardRow {
    const { size } = this.transitions;
    const logs = cells.subarray(position * size, (position + 1) * size).map(Math.log);
    return { logs, shift: this.shiftAt(position) };
  }

  /** See `PathSums.backward`. */
  backward(
    rows: EmissionRows,
    cells: Float64Array,
    first: number,
    last: number,
    counts?: Float64Array,
  ): void {
    const { size, end } = this.transitions;
    const { behind: work, units } = this;
    const final = rows.length - 1;
    for (let state = 0, offset = rows.offsetOf(final); state < size; state++) {
      const rest = end[state] / this.sum;
      cells[final * size + state] *= rest;
      work[sideOf(final, size) + state] = rest * rows.values[offset + state];
    }
    if (counts) this.pairs ??= new OuterProducts(size);
    const pass: Pass = { size, work, rows, cells, stride: size, units, direction: -1 };
    if (last <= final) this.sweep(pass, final - 1, last - 2);
    this.sweep(pass, last - 2, Math.max(first - 2, -1), counts && this.pairs);
  }
}
