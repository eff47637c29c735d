import { BlockRows, type EmissionScores } from "./block-rows.js";
import { KEPT_LENGTH, scratch } from "./cells.js";
import { SPARE } from "./inputs.js";

/** e^-n for n below 700, and then e^(-n / 2048) for n below 2048. */
const POWERS = /* @__PURE__ */ Array.from({ length: 2748 }, (_, at) =>
  Math.exp(at < 700 ? -at : (700 - at) / 2048),
);

const scratches = /* @__PURE__ */ Array.from({ length: 3 }, () => scratch(Float64Array));
/** A user's density may itself ask for a likelihood, which must then leave the scratch arrays alone. */
let fillings = 0;

const lend = (index: number, length: number): Float64Array =>
  fillings > 0 ? new Float64Array(length) : scratches[index](length);

/**
 * Log densities as the sums take them: exponentiated, a block at a time, relative to each row's best.
 * A sequence that fits one block is computed once for both passes. It is valid until the next is made.
 */
export class DensityRows extends BlockRows {
  private readonly logs = lend(1, Math.min(this.length, this.height) * this.size);
  /** The sum of the rows' bests: from the block's start through each of its rows, and before each block. */
  private readonly within = lend(2, Math.min(this.length, this.height));
  private readonly before = [0];

  constructor(scores: EmissionScores, size: number) {
    super(scores, size, 0, (length) => lend(0, length), Math.floor((KEPT_LENGTH - SPARE) / size));
  }

  logOf(position: number, state: number): number {
    return this.logs[this.offsetOf(position) + state];
  }

  logScale(position: number): number {
    const row = this.offsetOf(position) / this.size;
    return this.before[this.first / this.height] + this.within[row];
  }

  protected override fill(block: Float64Array, first: number, count: number): void {
    try {
      fillings++;
      super.fill(this.logs, first, count);
    } finally {
      fillings--;
    }
    const { logs, size, within, before, height } = this;
    exponentiate(logs, size, count, block, within);
    for (let row = 1; row < count; row++) within[row] += within[row - 1];
    before[first / height + 1] = before[first / height] + within[count - 1];
  }
}

/** Makes `count` rows of logs relative to their bests, which go in `tops`, and exponentiates them into `values`. */
export function exponentiate(
  logs: Float64Array,
  size: number,
  count: number,
  values: Float64Array,
  tops: Float64Array,
): void {
  const powers = POWERS;
  for (let row = 0, cell = 0; row < count; row++) {
    const end = (cell + size) | 0;
    let top = -Number.MAX_VALUE;
    for (let at = cell; at < end; at++) if (logs[at] > top) top = logs[at];
    tops[row] = top;
    for (; cell < end; cell = (cell + 1) & 0x3fffffff) {
      const log = logs[cell] - top;
      let value = 0;
      if (log > -690) {
        // Two tables and a series of what is left: as exact as Math.exp, and twice as fast.
        const steps = (0.5 - log * 2048) | 0;
        const rest = log + steps / 2048;
        const series = 1 + (rest + rest * rest * (0.5 + rest * (1 / 6)));
        value = powers[steps >> 11] * powers[700 + (steps & 2047)] * series;
      }
      logs[cell] = log;
      values[cell] = value;
    }
  }
}
