import { LEAST_SUM, LOG_UNIT, Pass, sideOf, sweep, sweepFew } from "./dense-sweep.js";
import type { Counted, EmissionRows, Ends, ForwardRow, Transitions } from "./inputs.js";
import { doubles, inStrips, OuterProducts, padded } from "./matrix.js";

/** Positions a sweep, so that a long sequence soon reaches code that was compiled for a whole call. */
const RUN = 8192;

/** Forward-backward with one scale a position. It gives up where underflow could matter. */
export class DenseSums {
  private readonly sweep: typeof sweep;
  private readonly ahead: number[];
  private behind?: number[];
  /** Stands in for the cells where none are kept. */
  private readonly spare: Float64Array;
  private scaled: number[] = [];
  /** β at the last position. */
  private readonly rest: Float64Array;
  /** Times the transitions, these are the expected transitions that `backward` has counted. */
  pairs?: OuterProducts;

  constructor(private readonly transitions: Transitions) {
    const { size, transition } = transitions;
    this.sweep = size > 1 && size <= 4 ? sweepFew : sweep;
    this.ahead = this.workOf((from, to) => transition[from * size + to]);
    this.rest = new Float64Array(size);
    this.spare = new Float64Array(size);
  }

  private workOf(entry: (row: number, column: number) => number): number[] {
    const { size } = this.transitions;
    const work = inStrips(size, entry, 2 * padded(size));
    // `sweepFew` reads four rows.
    return size === 2 ? work.concat(doubles(8)) : work;
  }

  /** The log-likelihood, or undefined if it gave up. `kept` is filled for `backward`. */
  forward(rows: EmissionRows, { initial, end }: Ends, kept?: Float64Array): number | undefined {
    const { size } = this.transitions;
    const { length } = rows;
    const work = this.ahead;
    const cells = kept ?? this.spare;
    const stride = kept ? size : 0;
    const scaled = [-1];
    this.scaled = scaled;
    for (let state = 0, offset = rows.offsetOf(0); state < size; state++)
      cells[state] = work[state] = initial[state] * rows.values[offset + state];
    const pass = new Pass(size, work, rows, cells, stride, scaled, 1);
    let dropped = 0;
    for (let start = 1; start < length; start += RUN) {
      if (!this.sweep(pass, start, Math.min(start + RUN, length))) return undefined;
      if (!kept && start + RUN < length) dropped += scaled.splice(1).length;
    }
    let sum = 0;
    for (let state = 0; state < size; state++)
      sum += cells[(length - 1) * stride + state] * end[state];
    for (let state = 0; state < size; state++) this.rest[state] = end[state] / sum;
    return sum < LEAST_SUM ? undefined : Math.log(sum) + (dropped + scaled.length - 1) * LOG_UNIT;
  }

  forwardRow(cells: Float64Array, position: number): ForwardRow {
    const { size } = this.transitions;
    const logs = cells.subarray(position * size, (position + 1) * size).map(Math.log);
    return { logs, shift: this.scaled.findLastIndex((at) => at <= position) * LOG_UNIT };
  }

  backward(rows: EmissionRows, cells: Float64Array, { first, last, counts }: Counted): void {
    const { size, transition } = this.transitions;
    this.behind ??= this.workOf((to, from) => transition[from * size + to]);
    const { behind: work, scaled } = this;
    const final = rows.length - 1;
    for (let state = 0, offset = rows.offsetOf(final); state < size; state++) {
      const rest = this.rest[state];
      cells[final * size + state] *= rest;
      work[sideOf(final, size) + state] = rest * rows.values[offset + state];
    }
    if (counts) this.pairs ??= new OuterProducts(size);
    const pass = new Pass(size, work, rows, cells, size, scaled, -1);
    for (let start = final - 1; start >= Math.max(first - 1, 0); ) {
      const isMargin = start > last - 2;
      const stop = Math.max(start - RUN, (isMargin ? last : first) - 2, -1);
      this.sweep(pass, start, stop, counts && !isMargin ? this.pairs : undefined);
      start = stop;
    }
  }
}
