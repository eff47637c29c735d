import type { Random } from "@nlp/core";
import { NEGLIGIBLE } from "./emission.js";
import type { Numbers } from "./numbers.js";

export const LOG_TWO_PI = 1.8378770664093453;
/** The least log density, so that no outlier makes a sequence impossible or a sum infinite. */
export const LEAST_LOG = -1e280;
/** The least variance, whose inverse is finite. */
export const LEAST_VARIANCE = 1e-250;

/**
 * Several normal distributions: the states of a Gaussian emission, or the components of a mixture.
 * Each `sharing` of them in a row have one covariance.
 */
export interface Normals {
  readonly count: number;
  readonly means: Float64Array;
  /** The variances or covariances, as their table has them. */
  readonly spreads: Float64Array;
  readonly statisticCount: number;
  /** The number of free parameters. */
  readonly parameterCount: number;
  fill(data: Numbers, first: number, count: number, block: Float64Array): void;
  add(data: Numbers, first: number, count: number, weights: Float64Array, sums: Float64Array): void;
  /** The M step, with no variance under its column's floor. Spreads are about the new means, or the last. */
  update(sums: Float64Array, floors: Float64Array, about: "new" | "last"): Normals;
  /** The same kind, with other parameters. */
  with(means: Float64Array, spreads: Float64Array): Normals;
  variance(normal: number, column: number): number;
  draw(normal: number, random: Random): number[];
}

/** By Box and Muller's transform. */
export const standardNormal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** Normals whose columns are independent. Spherical ones have one variance for all columns. */
export class DiagonalNormals implements Normals {
  readonly count: number;
  readonly statisticCount: number;
  readonly parameterCount: number;
  /** By normal and column: 1 / (2σ²), and the log density at the mean. */
  private readonly scales: Float64Array;
  private readonly peaks: Float64Array;

  constructor(
    private readonly width: number,
    readonly means: Float64Array,
    readonly spreads: Float64Array,
  ) {
    this.count = means.length / width;
    this.statisticCount = 3 * means.length + this.count;
    this.parameterCount = means.length + spreads.length;
    const variances = means.map((_, at) => this.variance(Math.floor(at / width), at % width));
    this.scales = variances.map((variance) => 0.5 / variance);
    this.peaks = variances.map((variance) => -0.5 * (LOG_TWO_PI + Math.log(variance)));
  }

  with(means: Float64Array, spreads: Float64Array): Normals {
    return new DiagonalNormals(this.width, means, spreads);
  }

  variance(normal: number, column: number): number {
    const { spreads, count, width } = this;
    return spreads[spreads.length === count ? normal : normal * width + column];
  }

  fill({ values, hasMissing }: Numbers, first: number, rows: number, block: Float64Array): void {
    const { count, width, means, scales, peaks } = this;
    // Four rows at a time share each read of a parameter.
    const fours = hasMissing ? 0 : rows & ~3;
    for (let normal = 0; normal < count; normal++) {
      const start = normal * width;
      const end = start + width;
      let peak = 0;
      for (let at = start; at < end; at++) peak += peaks[at];
      for (let row = 0; row < fours; row += 4) {
        let log0 = peak;
        let log1 = peak;
        let log2 = peak;
        let log3 = peak;
        for (let at = start, from = (first + row) * width; at < end; at++, from++) {
          const mean = means[at];
          const scale = scales[at];
          const gap0 = values[from] - mean;
          const gap1 = values[(from + width) | 0] - mean;
          const gap2 = values[(from + width + width) | 0] - mean;
          const gap3 = values[(from + width + width + width) | 0] - mean;
          log0 -= gap0 * gap0 * scale;
          log1 -= gap1 * gap1 * scale;
          log2 -= gap2 * gap2 * scale;
          log3 -= gap3 * gap3 * scale;
        }
        writeFour(block, row * count + normal, count, log0, log1, log2, log3);
      }
      for (let row = fours; row < rows; row++) {
        let log = 0;
        for (let at = start, from = (first + row) * width; at < end; at++, from++) {
          const gap = values[from] - means[at];
          if (!Number.isNaN(gap)) log += peaks[at] - gap * gap * scales[at];
        }
        block[row * count + normal] = Math.max(log, LEAST_LOG);
      }
    }
  }

  /**
   * For each normal and column, `sums` has the gaps from the mean, their squares, and the weight of the
   * missing values. Then it has each normal's whole weight.
   */
  add(
    { values }: Numbers,
    first: number,
    rows: number,
    weights: Float64Array,
    sums: Float64Array,
  ): void {
    const { count, width, means } = this;
    const totals = 3 * means.length;
    for (let row = 0, cell = 0; row < rows; row++) {
      const start = (first + row) * width;
      for (let normal = 0; normal < count; normal++) {
        const weight = weights[cell++];
        if (weight < NEGLIGIBLE) continue;
        sums[totals + normal] += weight;
        for (let from = start, at = normal * width; from < start + width; from++, at++) {
          const gap = values[from] - means[at];
          const to = (at + at + at) | 0;
          if (Number.isNaN(gap)) sums[to + 2] += weight;
          else {
            sums[to] += weight * gap;
            sums[to + 1] += weight * gap * gap;
          }
        }
      }
    }
  }

  update(sums: Float64Array, floors: Float64Array, about: "new" | "last"): Normals {
    const { count, width } = this;
    const [means, spreads] = [this.means.slice(), this.spreads.slice()];
    const isSpherical = spreads.length < means.length;
    for (let normal = 0; normal < count; normal++) {
      const whole = sums[3 * means.length + normal];
      let [allSquares, allWeight] = [0, 0];
      for (let column = 0, at = normal * width; column < width; column++, at++) {
        const weight = whole - sums[3 * at + 2];
        if (weight <= whole * 1e-9) continue;
        const shift = sums[3 * at] / weight;
        const squares = sums[3 * at + 1] - (about === "new" ? shift * sums[3 * at] : 0);
        means[at] += shift;
        if (!isSpherical) spreads[at] = Math.max(squares / weight, floors[column]);
        allSquares += squares;
        allWeight += weight;
      }
      if (isSpherical && allWeight > 0)
        spreads[normal] = Math.max(allSquares / allWeight, Math.min(...floors));
    }
    return this.with(means, spreads);
  }

  draw(normal: number, random: Random): number[] {
    const { width, means } = this;
    const row: number[] = [];
    for (let column = 0; column < width; column++) {
      const deviation = Math.sqrt(this.variance(normal, column));
      row.push(means[normal * width + column] + deviation * standardNormal(random));
    }
    return row;
  }
}

/** Writes four rows' log densities. One that overflowed becomes the least. */
export function writeFour(
  block: Float64Array,
  at: number,
  stride: number,
  log0: number,
  log1: number,
  log2: number,
  log3: number,
): void {
  const least = +LEAST_LOG;
  block[at] = Math.max(log0, least);
  block[at + stride] = Math.max(log1, least);
  block[at + 2 * stride] = Math.max(log2, least);
  block[at + 3 * stride] = Math.max(log3, least);
}
