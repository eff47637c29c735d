import { InputError, type Random } from "@nlp/core";
import { doubles } from "../kernels/matrix.js";
import { applyFloors, factor, inverseFrom, invert, logDeterminant } from "./cholesky.js";
import { NEGLIGIBLE } from "./emission.js";
import { LOG_TWO_PI, type Normals, standardNormal, writeFour } from "./normals.js";
import { type Numbers, rowOf } from "./numbers.js";

/** One covariance, L Lᵀ, in the forms that are computed with. */
interface Factors {
  lower: Float64Array;
  /** L⁻¹, which makes the columns independent. Its rows are in pairs, interleaved, as `fill` reads them. */
  pairs: number[];
  precision: Float64Array;
  /** The log density at the mean. */
  peak: number;
}

function factorsOf(covariance: Float64Array, width: number, name: string): Factors {
  const lower = covariance.slice();
  const isSymmetric = covariance.every((value, at) => {
    const [row, column] = [Math.floor(at / width), at % width];
    const scale = Math.sqrt(lower[row * (width + 1)]) * Math.sqrt(lower[column * (width + 1)]);
    return Math.abs(value - covariance[column * width + row]) <= 1e-6 * scale;
  });
  const isFactored = isSymmetric && factor(lower, width);
  const whitener = invert(lower, width);
  const precision = inverseFrom(whitener, width);
  if (!isFactored || !precision.every(Number.isFinite))
    throw new InputError(`${name} must be symmetric and positive definite`);
  const pairs = doubles((width + 2) ** 2);
  for (let row = 0, at = 0; row < width; row += 2) {
    for (let column = 0; column < row + 2; column++) {
      for (const one of [row, row + 1])
        pairs[at++] = column <= one && one < width ? whitener[one * width + column] : 0;
    }
  }
  const peak = -0.5 * width * LOG_TWO_PI - logDeterminant(lower, width);
  return { lower, pairs, precision, peak };
}

/** Normals with whole covariance matrices. Where there are fewer matrices, neighbours share them. */
export class FullNormals implements Normals {
  readonly count: number;
  readonly statisticCount: number;
  readonly parameterCount: number;
  private readonly sharing: number;
  private readonly factors: Factors[];
  /** Four rows' gaps from a mean, interleaved: at `4 * column + row`. */
  private readonly gaps: number[];
  private readonly logs = new Float64Array(4);

  constructor(
    private readonly width: number,
    readonly means: Float64Array,
    readonly spreads: Float64Array,
  ) {
    const matrices = spreads.length / width ** 2;
    this.count = means.length / width;
    this.sharing = this.count / matrices;
    this.statisticCount = this.count * (width + 1) ** 2;
    this.parameterCount = means.length + (matrices * width * (width + 1)) / 2;
    this.factors = Array.from({ length: matrices }, (_, at) =>
      factorsOf(rowOf(spreads, at, width ** 2), width, `matrix ${at + 1} of covariances`),
    );
    this.gaps = doubles(4 * (width + 1));
  }

  with(means: Float64Array, spreads: Float64Array): Normals {
    return new FullNormals(this.width, means, spreads);
  }

  private factorsOf(normal: number): Factors {
    return this.factors[Math.floor(normal / this.sharing)];
  }

  variance(normal: number, column: number): number {
    const { width, sharing } = this;
    return this.spreads[(Math.floor(normal / sharing) * width + column) * width + column];
  }

  /**
   * Puts a row's gaps from a mean in one of the four lanes. A missing value becomes its mean given the
   * others. Returns those columns, with the factor of their precision given the others.
   */
  private load(
    { values, hasMissing }: Numbers,
    position: number,
    normal: number,
    lane: number,
  ): { missing: number[]; lower: Float64Array; covariance: Float64Array } | undefined {
    const { width, means, gaps } = this;
    let from = position * width;
    for (let at = normal * width, to = lane; to < 4 * width; to += 4)
      gaps[to] = values[from++] - means[at++];
    return hasMissing ? this.impute(normal, lane) : undefined;
  }

  private impute(normal: number, lane: number): ReturnType<FullNormals["load"]> {
    const { width, gaps } = this;
    const missing: number[] = [];
    for (let column = 0; column < width; column++) {
      if (!Number.isNaN(gaps[4 * column + lane])) continue;
      missing.push(column);
      gaps[4 * column + lane] = 0;
    }
    const { length } = missing;
    if (length === 0) return undefined;
    const { precision } = this.factorsOf(normal);
    const lower = new Float64Array(length * length);
    const pulls = missing.map((row, index) => {
      for (let at = 0; at <= index; at++)
        lower[index * length + at] = precision[row * width + missing[at]];
      // A little more on the diagonal, or rounding could leave a nearly singular one with no factor.
      lower[index * length + index] *= 1 + 1e-14;
      let pull = 0;
      for (let at = 0; at < width; at++) pull += precision[row * width + at] * gaps[4 * at + lane];
      return pull;
    });
    factor(lower, length);
    const covariance = inverseFrom(invert(lower, length), length);
    for (let at = 0; at < covariance.length; at++)
      gaps[4 * missing[Math.floor(at / length)] + lane] -= covariance[at] * pulls[at % length];
    return { missing, lower, covariance };
  }

  fill(data: Numbers, first: number, rows: number, block: Float64Array): void {
    const { count, width, logs } = this;
    const extras = [0, 0, 0, 0];
    for (let normal = 0; normal < count; normal++) {
      const { pairs, peak } = this.factorsOf(normal);
      for (let row = 0; row < rows; row += 4) {
        const lanes = Math.min(4, rows - row);
        const cell = row * count + normal;
        if (lanes === 4 && !data.hasMissing) {
          this.loadFour(data.values, first + row, normal);
          this.score(pairs, peak, block, cell, count);
          continue;
        }
        for (let lane = 0; lane < lanes; lane++) {
          const { missing = [], lower = logs } =
            this.load(data, first + row + lane, normal, lane) ?? {};
          // The marginal is the joint density over the conditional one, both at the conditional mean.
          extras[lane] = 0.5 * missing.length * LOG_TWO_PI - logDeterminant(lower, missing.length);
          if (missing.length === width) extras[lane] = -peak;
        }
        this.score(pairs, peak, logs, 0, 1);
        for (let lane = 0; lane < lanes; lane++)
          block[cell + lane * count] = logs[lane] + extras[lane];
      }
    }
  }

  private loadFour(values: Float64Array, position: number, normal: number): void {
    const { width, means, gaps } = this;
    let from = position * width;
    for (let at = normal * width, to = 0; to < 4 * width; at++, from++, to = (to + 4) & 0xfffffff) {
      const mean = means[at];
      gaps[to] = values[from] - mean;
      gaps[to + 1] = values[(from + width) | 0] - mean;
      gaps[to + 2] = values[(from + width + width) | 0] - mean;
      gaps[to + 3] = values[(from + width + width + width) | 0] - mean;
    }
  }

  /** Writes the four lanes' log densities. Two rows of L⁻¹ by four lanes make eight products of six reads. */
  private score(
    pairs: number[],
    peak: number,
    block: Float64Array,
    cell: number,
    stride: number,
  ): void {
    const { width, gaps } = this;
    let squares0 = 0;
    let squares1 = 0;
    let squares2 = 0;
    let squares3 = 0;
    for (let end = 8, at = 0; end < 4 * width + 8; end += 8) {
      let upper0 = 0;
      let upper1 = 0;
      let upper2 = 0;
      let upper3 = 0;
      let lower0 = 0;
      let lower1 = 0;
      let lower2 = 0;
      let lower3 = 0;
      for (let from = 0; from < end; from = (from + 4) & 0xfffffff, at = (at + 2) & 0xfffffff) {
        const upper = pairs[at];
        const lower = pairs[at + 1];
        let gap = gaps[from];
        upper0 += upper * gap;
        lower0 += lower * gap;
        gap = gaps[from + 1];
        upper1 += upper * gap;
        lower1 += lower * gap;
        gap = gaps[from + 2];
        upper2 += upper * gap;
        lower2 += lower * gap;
        gap = gaps[from + 3];
        upper3 += upper * gap;
        lower3 += lower * gap;
      }
      squares0 += upper0 * upper0 + lower0 * lower0;
      squares1 += upper1 * upper1 + lower1 * lower1;
      squares2 += upper2 * upper2 + lower2 * lower2;
      squares3 += upper3 * upper3 + lower3 * lower3;
    }
    writeFour(
      block,
      cell,
      stride,
      peak - squares0 * 0.5,
      peak - squares1 * 0.5,
      peak - squares2 * 0.5,
      peak - squares3 * 0.5,
    );
  }

  /**
   * Each normal has a matrix in `sums`: the weighted products of its gaps, with a 1 after them. So its
   * last row has the gaps' sums, and then the weight.
   */
  add(data: Numbers, first: number, rows: number, weights: Float64Array, sums: Float64Array): void {
    const { count, width, gaps } = this;
    const side = width + 1;
    const held = doubles(4);
    gaps.fill(0).fill(1, 4 * width);
    for (let normal = 0; normal < count; normal++) {
      const start = normal * side * side;
      let lane = 0;
      for (let row = 0; row < rows; row++) {
        const weight = weights[row * count + normal];
        if (weight < NEGLIGIBLE) continue;
        const imputed = this.load(data, first + row, normal, lane);
        if (imputed) {
          const { missing, covariance } = imputed;
          if (missing.length === width) continue;
          let at = 0;
          for (const one of missing)
            for (const other of missing)
              sums[start + one * side + other] += weight * covariance[at++];
        }
        held[lane] = weight;
        lane = (lane + 1) & 3;
        if (lane === 0) this.addFour(held, sums, start);
      }
      if (lane > 0) this.addFour(held.fill(0, lane), sums, start);
    }
  }

  private addFour(weights: number[], sums: Float64Array, start: number): void {
    const { width, gaps } = this;
    for (let row = 0; row <= width; row++) {
      const end = (4 * row) & 0xfffffff;
      const left0 = weights[0] * gaps[end];
      const left1 = weights[1] * gaps[end + 1];
      const left2 = weights[2] * gaps[end + 2];
      const left3 = weights[3] * gaps[end + 3];
      let to = start + row * (width + 1);
      for (let at = 0; at <= end; at = (at + 4) & 0xfffffff, to = (to + 1) | 0)
        sums[to] +=
          left0 * gaps[at] + left1 * gaps[at + 1] + left2 * gaps[at + 2] + left3 * gaps[at + 3];
    }
  }

  update(sums: Float64Array, floors: Float64Array, about: "new" | "last"): Normals {
    const { width, sharing } = this;
    const side = width + 1;
    const [means, spreads] = [this.means.slice(), this.spreads.slice()];
    for (const matrix of this.factors.keys()) {
      const scatter = new Float64Array(width * width);
      let total = 0;
      for (let normal = matrix * sharing; normal < (matrix + 1) * sharing; normal++) {
        const products = rowOf(sums, normal, side * side);
        const last = rowOf(products, width, side);
        const weight = last[width];
        total += weight;
        for (let row = 0; weight > 0 && row < width; row++) {
          const shift = last[row] / weight;
          means[normal * width + row] += shift;
          const moved = about === "new" ? shift : 0;
          for (let column = 0; column <= row; column++)
            scatter[row * width + column] += products[row * side + column] - moved * last[column];
          // Where a mean moves far, the difference is rounding. Too wide a spread is mended by the next step.
          scatter[row * width + row] += 1e-14 * moved * last[row];
        }
      }
      if (total === 0) continue;
      const covariance = scatter.map((sum) => sum / total);
      applyFloors(covariance, floors);
      spreads.set(covariance, matrix * width * width);
    }
    return this.with(means, spreads);
  }

  draw(normal: number, random: Random): number[] {
    const { width, means } = this;
    const { lower } = this.factorsOf(normal);
    const noise = Array.from({ length: width }, () => standardNormal(random));
    return noise.map((_, row) => {
      let value = means[normal * width + row];
      for (let at = 0; at <= row; at++) value += lower[row * width + at] * noise[at];
      return value;
    });
  }
}
