import { scratch } from "./cells.js";
import type { EmissionRows, Transitions } from "./inputs.js";
import { doubles, inStrips, multiply, OuterProducts, padded } from "./matrix.js";

/** A position's values are scaled back to a sum of 1 only once the sum falls below this. */
const RESCALE_BELOW = 1e-30;
// What underflows is under 1e-308, and so under 1e-208 after scaling a sum of LEAST_SUM. It cannot
// matter as long as every state then receives LEAST_INFLOW from the others.
const LEAST_SUM = 1e-100;
const LEAST_INFLOW = 1e-180;

const scaleScratch = /* @__PURE__ */ scratch(Float64Array);

/** Forward-backward with one scale a position. It gives up where underflow could matter. */
export class DenseSums {
  private readonly ahead: number[];
  private readonly behind: number[];
  private readonly product: number[];
  private readonly vector: number[];
  private scales: Float64Array = new Float64Array(0);
  /** Times the transitions, these are the expected transitions that `backward` has counted. */
  pairs?: OuterProducts;

  constructor(private readonly transitions: Transitions) {
    const { size, transition } = transitions;
    this.ahead = inStrips(size, (from, to) => transition[from * size + to]);
    this.behind = inStrips(size, (to, from) => transition[from * size + to]);
    this.product = doubles(padded(size));
    this.vector = doubles(padded(size));
  }

  /** The log-likelihood, or undefined if it gave up. `cells` is filled for `backward`. */
  forward(rows: EmissionRows, cells?: Float64Array): number | undefined {
    const { size, initial, end } = this.transitions;
    const { length, values: emission } = rows;
    const { ahead, product, vector } = this;
    const scales = scaleScratch(cells ? length : 0);
    this.scales = scales;
    for (let state = 0; state < size; state++) product[state] = initial[state];
    let logScale = 0;
    for (let position = 0, least = 0; ; least = LEAST_INFLOW) {
      const offset = rows.offsetOf(position);
      let sum = 0;
      for (let state = 0; state < size; state++) {
        const inflow = product[state];
        if (inflow < least) return undefined;
        const value = inflow * emission[offset + state];
        vector[state] = value;
        sum += value;
      }
      let scale = 1;
      if (sum < RESCALE_BELOW) {
        if (sum < LEAST_SUM) return undefined;
        logScale += Math.log(sum);
        scale = 1 / sum;
        for (let state = 0; state < size; state++) vector[state] *= scale;
      }
      if (cells) {
        scales[position] = scale;
        const row = position * size;
        for (let state = 0; state < size; state++) cells[(row + state) | 0] = vector[state];
      }
      if (++position === length) break;
      multiply(vector, ahead, size, product);
    }
    let sum = 0;
    for (let state = 0; state < size; state++) sum += vector[state] * end[state];
    if (sum < LEAST_SUM) return undefined;
    for (let state = 0; state < size; state++) product[state] = end[state] / sum;
    return logScale + Math.log(sum);
  }

  /** Turns the cells of the last `forward` into posteriors. */
  backward(rows: EmissionRows, cells: Float64Array, count: boolean): void {
    const { size } = this.transitions;
    const { length, values: emission } = rows;
    const { behind, product, vector, scales } = this;
    if (count) this.pairs ??= new OuterProducts(size);
    const pairs = count ? this.pairs : undefined;
    for (let position = length - 1; ; position--) {
      const row = position * size;
      const offset = rows.offsetOf(position);
      const scale = scales[position];
      for (let state = 0; state < size; state++) {
        const rest = product[state];
        cells[row + state] *= rest;
        vector[state] = rest * (emission[offset + state] * scale);
      }
      if (position === 0) return;
      pairs?.add(cells, row - size, vector);
      multiply(vector, behind, size, product);
    }
  }
}
