import type { Random } from "@nlp/core";
import { doubles } from "../kernels/matrix.js";
import { applyFloors } from "./cholesky.js";
import { NEGLIGIBLE, type Span } from "./emission.js";
import { type Conditional, conditionalOf, type Factors, factorsOf } from "./factors.js";
import { Normals, ROUNDED_DOWN, standardNormal } from "./normals.js";
import { type Numbers, rowOf } from "./numbers.js";

/** Normals with whole covariance matrices. Where there are fewer matrices, neighbours share them. */
export class FullNormals extends Normals {
  private readonly factors = factorsOf(this.spreads, this.width);
  private readonly sharing = this.count / this.factors.length;
  readonly statisticCount = this.count * (this.width + 1) ** 2;
  readonly parameterCount =
    this.means.length + (this.factors.length * this.width * (this.width + 1)) / 2;
  /** Four rows' gaps from a mean, interleaved: at `4 * column + row`. A column of ones follows. */
  private readonly gaps = doubles(4 * (this.width + 1)).fill(1, 4 * this.width);
  /** A log density or a weight for each lane. */
  private readonly lanes = new Float64Array(4);
  private readonly pulls = doubles(this.width);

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

  /** Puts a row's gaps from a mean in one of the four lanes. A missing value becomes its mean given the others. */
  private load(
    values: Float64Array,
    position: number,
    normal: number,
    lane: number,
  ): Conditional | undefined {
    const { width, means, gaps } = this;
    const missing: number[] = [];
    for (let column = 0; column < width; column++) {
      const gap = values[position * width + column] - means[normal * width + column];
      gaps[4 * column + lane] = gap || 0;
      if (Number.isNaN(gap)) missing.push(column);
    }
    const { length } = missing;
    if (length === 0) return undefined;
    const factors = this.factorsOf(normal);
    const { precision } = factors;
    const given = conditionalOf(factors, width, missing);
    for (let one = 0; one < length; one++) {
      let pull = 0;
      for (let at = 0; at < width; at++)
        pull += precision[missing[one] * width + at] * gaps[4 * at + lane];
      this.pulls[one] = pull;
    }
    for (let one = 0, at = 0; one < length; one++) {
      for (let other = 0; other < length; other++)
        gaps[4 * missing[one] + lane] -= given.covariance[at++] * this.pulls[other];
    }
    return given;
  }

  fill({ data, first, count: rows }: Span<Numbers>, block: Float64Array): void {
    const { count, width, lanes: logs } = this;
    const fours = data.hasMissing ? 0 : rows & ~3;
    const peaks = doubles(4);
    for (let normal = 0; normal < count; normal++) {
      const factors = this.factorsOf(normal);
      for (let row = 0; row < fours; row += 4) {
        this.loadFour(data.values, first + row, normal);
        this.score(factors, block, row * count + normal, count);
      }
      for (let row = fours; row < rows; row += 4) {
        const lanes = Math.min(4, rows - row);
        for (let lane = 0; lane < lanes; lane++) {
          const given = this.load(data.values, first + row + lane, normal, lane);
          // The marginal is the joint density over the conditional one, both at the conditional mean.
          peaks[lane] = given?.missing.length === width ? factors.peak : (given?.peak ?? 0);
        }
        this.score(factors, logs, 0, 1);
        for (let lane = 0; lane < lanes; lane++)
          block[(row + lane) * count + normal] = logs[lane] - peaks[lane];
      }
    }
  }

  /** `load` for four whole rows. Masks tell the engine that no index overflows. */
  private loadFour(values: Float64Array, position: number, normal: number): void {
    const { means, gaps } = this;
    const width = this.width & 0xffff;
    let from = position * width;
    for (let at = normal * width, to = 0; to < 4 * width; at++, from++, to = (to + 4) & 0xfffffff) {
      from &= 0x3fffffff;
      const mean = means[at];
      gaps[to] = values[from] - mean;
      gaps[to + 1] = values[from + width] - mean;
      gaps[to + 2] = values[from + 2 * width] - mean;
      gaps[to + 3] = values[from + 3 * width] - mean;
    }
  }

  /** Writes the four lanes' log densities. Two rows of L⁻¹ by four lanes make eight products of six reads. */
  private score({ pairs, peak }: Factors, block: Float64Array, cell: number, stride: number): void {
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
    block[cell] = peak - squares0 * 0.5;
    block[cell + stride] = peak - squares1 * 0.5;
    block[cell + 2 * stride] = peak - squares2 * 0.5;
    block[cell + 3 * stride] = peak - squares3 * 0.5;
  }

  /**
   * Each normal has a matrix in `sums`: the weighted products of its gaps, with a 1 after them. So its
   * last row has the gaps' sums, and then the weight.
   */
  add(
    { data, first, count: rows }: Span<Numbers>,
    weights: Float64Array,
    sums: Float64Array,
  ): void {
    const { count, width, lanes: held } = this;
    const side = width + 1;
    const fours = data.hasMissing ? 0 : rows & ~3;
    for (let normal = 0; normal < count; normal++) {
      const start = normal * side * side;
      for (let row = 0, cell = normal; row < fours; row += 4, cell += 4 * count) {
        const weight =
          weights[cell] +
          weights[cell + count] +
          weights[cell + 2 * count] +
          weights[cell + 3 * count];
        if (weight < NEGLIGIBLE) continue;
        this.loadFour(data.values, first + row, normal);
        this.addFour(weights, cell, count, sums, start);
      }
      let lane = 0;
      for (let row = fours; row < rows; row++) {
        const weight = weights[row * count + normal];
        if (weight < NEGLIGIBLE) continue;
        const given = this.load(data.values, first + row, normal, lane);
        if (given) {
          const { missing, covariance } = given;
          if (missing.length === width) continue;
          let at = 0;
          for (const one of missing)
            for (const other of missing)
              sums[start + one * side + other] += weight * covariance[at++];
        }
        held[lane] = weight;
        lane = (lane + 1) & 3;
        if (lane === 0) this.addFour(held, 0, 1, sums, start);
      }
      if (lane > 0) this.addFour(held.fill(0, lane), 0, 1, sums, start);
    }
  }

  /** Adds the lanes' products, two rows at a time. A few fall above the diagonal, where nothing is read. */
  private addFour(
    weights: Float64Array,
    cell: number,
    stride: number,
    sums: Float64Array,
    start: number,
  ): void {
    const { gaps } = this;
    const side = (this.width + 1) & 0xffff;
    // With an odd number of rows, the first pair is the first row and, with no weight, itself again.
    for (let row = side - 1; row >= 0; row -= 2) {
      const end = (4 * row) & 0xfffffff;
      const before = row > 0 ? end - 4 : 0;
      const share = row > 0 ? 1 : 0;
      const lower0 = weights[cell] * gaps[end];
      const lower1 = weights[cell + stride] * gaps[end + 1];
      const lower2 = weights[cell + 2 * stride] * gaps[end + 2];
      const lower3 = weights[cell + 3 * stride] * gaps[end + 3];
      const upper0 = weights[cell] * gaps[before] * share;
      const upper1 = weights[cell + stride] * gaps[before + 1] * share;
      const upper2 = weights[cell + 2 * stride] * gaps[before + 2] * share;
      const upper3 = weights[cell + 3 * stride] * gaps[before + 3] * share;
      const up = side * share;
      for (let at = 0, to = start + row * side; at <= end; at = (at + 4) & 0xfffffff, to++) {
        to &= 0x3fffffff;
        const gap0 = gaps[at];
        const gap1 = gaps[at + 1];
        const gap2 = gaps[at + 2];
        const gap3 = gaps[at + 3];
        sums[to] += lower0 * gap0 + lower1 * gap1 + (lower2 * gap2 + lower3 * gap3);
        sums[to - up] += upper0 * gap0 + upper1 * gap1 + (upper2 * gap2 + upper3 * gap3);
      }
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
          scatter[row * width + row] += (1 - ROUNDED_DOWN) * moved * last[row];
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
