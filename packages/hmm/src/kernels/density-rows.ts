import { KEPT_LENGTH, scratch } from "./cells.js";
import type { EmissionRows } from "./inputs.js";

/** Writes the log densities of `count` positions from `first`, at `block[(position - first) * size + state]`. */
type Fill = (block: Float64Array, first: number, count: number) => void;

/** e^-n for n below 700, and then e^(-n / 256) for n below 256. */
const POWERS = /* @__PURE__ */ Float64Array.from({ length: 956 }, (_, at) =>
  Math.exp(at < 700 ? -at : (700 - at) / 256),
);

const scratches = /* @__PURE__ */ Array.from({ length: 3 }, () => scratch(Float64Array));
/** A user's density may itself ask for a likelihood, which must then leave the scratch arrays alone. */
let isFilling = false;

/**
 * Log densities as the sums take them: exponentiated, a block at a time, relative to each row's best.
 * A sequence that fits one block is computed once for both passes. It is valid until the next is made.
 */
export class DensityRows implements EmissionRows {
  readonly length: number;
  readonly values: Float64Array;
  private readonly logs: Float64Array;
  /** The sum of the rows' bests: from the block's start through each of its rows, and before each block. */
  private readonly within: Float64Array;
  private readonly before = [0];
  private readonly height: number;
  private first: number;

  constructor(
    private readonly scores: { length: number; fill: Fill },
    private readonly size: number,
  ) {
    this.length = scores.length;
    this.height = Math.min(this.length, Math.floor(KEPT_LENGTH / size));
    this.first = -this.height;
    [this.values, this.logs, this.within] = [size, size, 1].map((width, at) =>
      isFilling ? new Float64Array(this.height * width) : scratches[at](this.height * width),
    );
  }

  offsetOf(position: number): number {
    if (position < this.first || position >= this.first + this.height) this.load(position);
    return (position - this.first) * this.size;
  }

  logOf(position: number, state: number): number {
    return this.logs[this.offsetOf(position) + state];
  }

  logScale(position: number): number {
    const row = this.offsetOf(position) / this.size;
    return this.before[this.first / this.height] + this.within[row];
  }

  private load(position: number): void {
    const block = Math.floor(position / this.height);
    this.first = block * this.height;
    const count = Math.min(this.height, this.length - this.first);
    const wasFilling = isFilling;
    try {
      isFilling = true;
      this.scores.fill(this.logs.subarray(0, count * this.size), this.first, count);
    } finally {
      isFilling = wasFilling;
    }
    const { logs, size, values, within } = this;
    exponentiate(logs, size, count, values, within);
    for (let row = 1; row < count; row++) within[row] += within[row - 1];
    this.before[block + 1] = this.before[block] + this.within[count - 1];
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
    for (; cell < end; cell++) {
      const log = logs[cell] - top;
      let value = 0;
      if (log > -690) {
        // Two tables and a series of what is left: as exact as Math.exp, and twice as fast.
        const steps = (log * -256) | 0;
        const rest = log + steps / 256;
        const series =
          1 + rest * (1 + rest * (0.5 + rest * (1 / 6 + rest * (1 / 24 + rest * (1 / 120)))));
        value = powers[steps >> 8] * powers[700 + (steps & 255)] * series;
      }
      logs[cell] = log;
      values[cell] = value;
    }
  }
}
