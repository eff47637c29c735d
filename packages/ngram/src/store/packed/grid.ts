// Weights are sorted into cells. Small cells are a share wide, as there the logarithm matters. Large ones
// are a fixed step wide, as there a context's sum matters, and those above 1 a small share again.

/** The width of a large cell. It bounds how far a context's total moves. */
export const STEP = 1 / 128;
/** The natural logarithm of the ratio between small cells. */
const SMALL_STEP = 1 / 12;
const LEAST_LARGE = 12 / 128;

/** Cell 0 is zero, and cell 1 about 1e-300. The last is just under 1e100. */
const FIRST_LARGE = 8260;
export const UNIT_CELL = 8376;
export const CELLS = 37_840;

function cellOf(weight: number): number {
  let cell: number;
  if (weight < LEAST_LARGE) cell = FIRST_LARGE + Math.log(weight / LEAST_LARGE) / SMALL_STEP;
  else cell = UNIT_CELL + (weight <= 1 ? weight - 1 : Math.log(weight)) / STEP;
  return weight > 0 ? (Math.max(1, Math.min(CELLS - 1, cell)) + 0.5) | 0 : 0;
}

function middleOf(cell: number): number {
  if (cell >= UNIT_CELL) return Math.exp((cell - UNIT_CELL) * STEP);
  if (cell >= FIRST_LARGE) return 1 - (UNIT_CELL - cell) * STEP;
  return cell > 0 ? LEAST_LARGE * Math.exp((cell - FIRST_LARGE) * SMALL_STEP) : 0;
}

let middles: Float64Array | undefined;

/** Rounds a list of weights. Each becomes the mean of its cell, which keeps their sum, and is exact if they are few. */
export class Grid {
  /** One a weight. */
  readonly cells: Uint16Array;
  /** What each cell stands for. */
  readonly means: Float64Array;

  constructor(weights: Float64Array) {
    const cells = new Uint16Array(weights.length);
    const counts = new Int32Array(CELLS);
    const sums = new Float64Array(CELLS);
    const used: number[] = [];
    for (let index = 0, cell = 0; index < weights.length; index++) {
      if (index === 0 || weights[index] !== weights[index - 1]) cell = cellOf(weights[index]);
      cells[index] = cell;
      if (counts[cell]++ === 0) used.push(cell);
      sums[cell] += weights[index];
    }
    middles ??= new Float64Array(CELLS).map((_zero, cell) => middleOf(cell));
    this.cells = cells;
    this.means = middles.slice();
    for (const cell of used) if (cell !== UNIT_CELL) this.means[cell] = sums[cell] / counts[cell];
  }

  /** Rounds one weight again, now that it has changed. */
  replace(index: number, weight: number): void {
    this.cells[index] = cellOf(weight);
  }
}
