import type { Random } from "@nlp/core";
import { doubles } from "../kernels/matrix.js";
import { NEGLIGIBLE, type Span } from "./emission.js";
import type { Numbers } from "./numbers.js";

export const LOG_TWO_PI = 1.8378770664093453;
/** With values within ±1e100, this least variance keeps every log density finite, and their sums. */
export const LEAST_VARIANCE = 1e-80;

/**
 * Where a mean moves far, the squares about it are a difference that is all rounding. So a little
 * less is taken away: a variance that is too wide is mended by the next step.
 */
export const ROUNDED_DOWN = 1 - 1e-14;

/** Several normal distributions: the states of a Gaussian emission, or the components of a mixture. */
export abstract class Normals {
  readonly count: number;
  abstract readonly statisticCount: number;
  /** The number of free parameters. */
  abstract readonly parameterCount: number;

  constructor(
    protected readonly width: number,
    readonly means: Float64Array,
    /** The variances or covariances, as their table has them. */
    readonly spreads: Float64Array,
  ) {
    this.count = means.length / width;
  }

  abstract fill(span: Span<Numbers>, block: Float64Array): void;
  abstract add(span: Span<Numbers>, weights: Float64Array, sums: Float64Array): void;
  /** The M step, with no variance under its column's floor. Spreads are about the new means, or the last. */
  abstract update(sums: Float64Array, floors: Float64Array, about: "new" | "last"): Normals;
  /** The same kind, with other parameters. */
  abstract with(means: Float64Array, spreads: Float64Array): Normals;
  abstract variance(normal: number, column: number): number;
  abstract draw(normal: number, random: Random): number[];
}

/** By Box and Muller's transform. */
export const standardNormal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** Normals whose columns are independent. Where there are fewer variances than means, neighbours share them. */
export class DiagonalNormals extends Normals {
  readonly statisticCount = 3 * this.means.length;
  readonly parameterCount = this.means.length + this.spreads.length;
  private readonly sharing = this.means.length / this.spreads.length;
  /** For each normal and column: the mean, 1 / (2σ²), and the log density at the mean. */
  private readonly terms = doubles(3 * this.means.length);

  constructor(width: number, means: Float64Array, spreads: Float64Array) {
    super(width, means, spreads);
    for (let at = 0; at < means.length; at++) {
      const variance = spreads[Math.floor(at / this.sharing)];
      this.terms[3 * at] = means[at];
      this.terms[3 * at + 1] = 0.5 / variance;
      this.terms[3 * at + 2] = -0.5 * (LOG_TWO_PI + Math.log(variance));
    }
  }

  with(means: Float64Array, spreads: Float64Array): Normals {
    return new DiagonalNormals(this.width, means, spreads);
  }

  variance(normal: number, column: number): number {
    return this.spreads[Math.floor((normal * this.width + column) / this.sharing)];
  }

  fill({ data, first, count: rows }: Span<Numbers>, block: Float64Array): void {
    const { count, width, terms } = this;
    const { values } = data;
    const fours = { data, first, count: data.hasMissing ? 0 : rows & ~3 };
    for (let normal = 0; normal < count; normal++) {
      if (width === 1) this.fillColumn(fours, normal, block);
      else this.fillFours(fours, normal, block);
    }
    for (let row = fours.count, cell = row * count; row < rows; row++) {
      const start = (first + row) * width;
      for (let at = 0; at < terms.length; ) {
        let log = 0;
        for (let from = start; from < start + width; from++, at += 3) {
          const gap = values[from] - terms[at];
          if (!Number.isNaN(gap)) log += terms[at + 2] - gap * gap * terms[at + 1];
        }
        block[cell++] = log;
      }
    }
  }

  /** Four rows at a time share each read of a parameter. Masks tell the engine that no index overflows. */
  private fillFours(span: Span<Numbers>, normal: number, block: Float64Array): void {
    const {
      data: { values },
      first,
      count: rows,
    } = span;
    const { terms } = this;
    const count = this.count & 0xffffff;
    const width = this.width & 0xffffff;
    const start = 3 * normal * width;
    const end = start + 3 * width;
    let peak = 0;
    for (let at = start; at < end; at += 3) peak += terms[at + 2];
    for (let row = 0; row < rows; row += 4) {
      let log0 = peak;
      let log1 = peak;
      let log2 = peak;
      let log3 = peak;
      for (let at = start, from = (first + row) * width; at < end; at += 3, from++) {
        at &= 0xfffffff;
        from &= 0x3fffffff;
        const mean = terms[at];
        const scale = terms[at + 1];
        const gap0 = values[from] - mean;
        const gap1 = values[from + width] - mean;
        const gap2 = values[from + 2 * width] - mean;
        const gap3 = values[from + 3 * width] - mean;
        log0 -= gap0 * gap0 * scale;
        log1 -= gap1 * gap1 * scale;
        log2 -= gap2 * gap2 * scale;
        log3 -= gap3 * gap3 * scale;
      }
      const cell = (row * count + normal) & 0x3fffffff;
      block[cell] = log0;
      block[cell + count] = log1;
      block[cell + 2 * count] = log2;
      block[cell + 3 * count] = log3;
    }
  }

  /** `fillFours` for one column, whose parameters stay in registers. */
  private fillColumn(span: Span<Numbers>, normal: number, block: Float64Array): void {
    const {
      data: { values },
      first,
      count: rows,
    } = span;
    const count = this.count & 0xffffff;
    const mean = this.terms[3 * normal];
    const scale = this.terms[3 * normal + 1];
    const peak = this.terms[3 * normal + 2];
    for (let from = first, cell = normal; from < first + rows; from += 4, cell += 4 * count) {
      from &= 0x3fffffff;
      cell &= 0x3fffffff;
      const gap0 = values[from] - mean;
      const gap1 = values[from + 1] - mean;
      const gap2 = values[from + 2] - mean;
      const gap3 = values[from + 3] - mean;
      block[cell] = peak - gap0 * gap0 * scale;
      block[cell + count] = peak - gap1 * gap1 * scale;
      block[cell + 2 * count] = peak - gap2 * gap2 * scale;
      block[cell + 3 * count] = peak - gap3 * gap3 * scale;
    }
  }

  /** For each normal and column, `sums` has the weighted gaps from the mean, their squares, and the weight. */
  add(
    { data, first, count: rows }: Span<Numbers>,
    weights: Float64Array,
    sums: Float64Array,
  ): void {
    const { count, width, terms } = this;
    const { values } = data;
    const fours = { data, first, count: data.hasMissing ? 0 : rows & ~3 };
    for (let normal = 0; normal < count; normal++) this.addFours(fours, normal, weights, sums);
    for (let row = fours.count, cell = row * count; row < rows; row++) {
      const start = (first + row) * width;
      for (let normal = 0; normal < count; normal++) {
        const weight = weights[cell++];
        if (weight < NEGLIGIBLE) continue;
        for (let from = start, at = 3 * normal * width; from < start + width; from++, at += 3) {
          const gap = values[from] - terms[at];
          if (Number.isNaN(gap)) continue;
          sums[at] += weight * gap;
          sums[at + 1] += weight * gap * gap;
          sums[at + 2] += weight;
        }
      }
    }
  }

  private addFours(
    { data: { values }, first, count: rows }: Span<Numbers>,
    normal: number,
    weights: Float64Array,
    sums: Float64Array,
  ): void {
    const { terms } = this;
    const count = this.count & 0xffffff;
    const width = this.width & 0xffffff;
    const start = 3 * normal * width;
    const end = start + 3 * width;
    const negligible = +NEGLIGIBLE;
    let total = 0;
    for (let row = 0; row < rows; row += 4) {
      const cell = (row * count + normal) & 0x3fffffff;
      const weight0 = weights[cell];
      const weight1 = weights[cell + count];
      const weight2 = weights[cell + 2 * count];
      const weight3 = weights[cell + 3 * count];
      const weight = weight0 + weight1 + weight2 + weight3;
      if (weight < negligible) continue;
      total += weight;
      for (let at = start, from = (first + row) * width; at < end; at += 3, from++) {
        at &= 0xfffffff;
        from &= 0x3fffffff;
        const mean = terms[at];
        const gap0 = values[from] - mean;
        const gap1 = values[from + width] - mean;
        const gap2 = values[from + 2 * width] - mean;
        const gap3 = values[from + 3 * width] - mean;
        const part0 = weight0 * gap0;
        const part1 = weight1 * gap1;
        const part2 = weight2 * gap2;
        const part3 = weight3 * gap3;
        sums[at] += part0 + part1 + (part2 + part3);
        sums[at + 1] += part0 * gap0 + part1 * gap1 + (part2 * gap2 + part3 * gap3);
      }
    }
    for (let at = start; at < end; at += 3) sums[at + 2] += total;
  }

  update(sums: Float64Array, floors: Float64Array, about: "new" | "last"): Normals {
    const { sharing, width } = this;
    const means = this.means.slice();
    const spreads = this.spreads.map((spread, index) => {
      let [squares, total, floor] = [0, 0, Infinity];
      for (let at = index * sharing; at < (index + 1) * sharing; at++) {
        floor = Math.min(floor, floors[at % width]);
        if (sums[3 * at + 2] === 0) continue;
        const shift = sums[3 * at] / sums[3 * at + 2];
        means[at] += shift;
        squares += sums[3 * at + 1] - (about === "new" ? ROUNDED_DOWN * shift * sums[3 * at] : 0);
        total += sums[3 * at + 2];
      }
      return total > 0 ? Math.max(squares / total, floor) : spread;
    });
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
