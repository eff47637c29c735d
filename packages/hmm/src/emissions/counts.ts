import type { Random } from "@nlp/core";
import { NEGLIGIBLE, type Span } from "./emission.js";
import { LOG_TWO_PI, standardNormal } from "./normals.js";
import { type Numbers, NumericDensity } from "./numbers.js";

/** No fit takes a rate or a share below this, so a count that it never saw is unlikely and not impossible. */
export const LEAST_RATE = 1e-12;

const SMALL_FACTORIALS = /* @__PURE__ */ (() => {
  const logs = new Float64Array(256);
  for (let count = 2; count < logs.length; count++) logs[count] = logs[count - 1] + Math.log(count);
  return logs;
})();

/** From a table, or by Stirling's series. */
export function logFactorial(count: number): number {
  if (count < 256) return SMALL_FACTORIALS[count];
  const series = 1 / (12 * count) - 1 / (360 * count ** 3);
  return (count + 0.5) * Math.log(count) - count + 0.5 * LOG_TWO_PI + series;
}

/**
 * Draws a count by inversion, working outwards from the mean, in about a standard deviation of steps.
 * `ratio(k)` is P(k + 1) / P(k). A very wide distribution is as good as normal.
 */
export function drawCount(
  mean: number,
  variance: number,
  logProbability: (count: number) => number,
  ratio: (count: number) => number,
  random: Random,
): number {
  if (variance === 0 || variance > 1e7)
    return Math.round(mean + Math.sqrt(variance) * standardNormal(random));
  const centre = Math.round(mean);
  let above = Math.exp(logProbability(centre));
  let below = above;
  let rest = random() - above;
  for (let step = 1; rest >= 0 && above + below > 1e-18; step++) {
    above *= ratio(centre + step - 1);
    rest -= above;
    if (rest < 0) return centre + step;
    below = step > centre ? 0 : below / ratio(centre - step);
    rest -= below;
    if (rest < 0) return centre - step;
  }
  return centre;
}

/** Counts whose log density is Σ count × log(parameter) − log(count!), and a term of the kind's own. */
export abstract class CountDensity extends NumericDensity {
  protected override readonly isCounts = true;
  readonly statisticCount: number;
  private readonly logs: Float64Array;

  /** `table` has a row of columns for each state. */
  constructor(
    protected readonly table: Float64Array,
    { width, columns }: { width: number; columns?: readonly string[] },
  ) {
    super(table.length / width, width, columns);
    this.statisticCount = 2 * table.length;
    this.logs = table.map(Math.log);
  }

  /** The kind's term. `total` and `mass` are the sums of the counts present and of their parameters. */
  protected abstract normaliser(total: number, mass: number): number;

  fill({ data: { values }, first, count: rows }: Span<Numbers>, block: Float64Array): void {
    const { size, width, table, logs } = this;
    for (let row = 0, cell = 0; row < rows; row++) {
      const start = (first + row) * width;
      let total = 0;
      let shared = 0;
      for (let from = start; from < start + width; from++) {
        if (!(values[from] > 0)) continue;
        total += values[from];
        shared -= logFactorial(values[from]);
      }
      for (let state = 0, at = 0; state < size; state++) {
        let log = shared;
        let mass = 0;
        for (let from = start; from < start + width; from++, at++) {
          const count = values[from];
          if (count >= 0) mass += table[at];
          if (count > 0) log += count * logs[at];
        }
        block[cell++] = log === -Infinity ? log : log + this.normaliser(total, mass);
      }
    }
  }

  /** For each state and column, `sums` has the weighted counts, and the weight of those present. */
  add(
    { data, first, count: rows }: Span<Numbers>,
    weights: Float64Array,
    sums: Float64Array,
  ): void {
    const { values } = data;
    const { size, width } = this;
    for (let row = 0, cell = 0; row < rows; row++) {
      const start = (first + row) * width;
      for (let state = 0; state < size; state++) {
        const weight = weights[cell++];
        if (weight < NEGLIGIBLE) continue;
        for (let from = start, to = 2 * state * width; from < start + width; from++, to += 2) {
          if (Number.isNaN(values[from])) continue;
          sums[to] += weight * values[from];
          sums[to + 1] += weight;
        }
      }
    }
  }

  override logPrior(): number {
    return this.logs.reduce((sum, log) => (log > -Infinity ? sum + log : sum), 0);
  }
}
