import type { Random } from "@nlp/core";
import { checkChoice, checkNumber, checkOptions, drawIndex } from "@nlp/plumbing";
import type { Matrix } from "../chain/tables.js";
import { scratch } from "../kernels/cells.js";
import { exponentiate } from "../kernels/density-rows.js";
import { clusters, standardised } from "./clusters.js";
import {
  type Density,
  type Family,
  type Guards,
  NEGLIGIBLE,
  type NumericEmission,
  orderOf,
  type Span,
} from "./emission.js";
import { floorsOf } from "./floors.js";
import {
  blankNormals,
  COVARIANCES,
  type Covariance,
  type Gaussian,
  GaussianDensity,
  type GaussianTables,
  gaussian,
  NormalDensity,
  readNormals,
} from "./gaussian.js";
import type { Normals } from "./normals.js";
import {
  flattenRows,
  inOrder,
  type Numbers,
  nest,
  numericFamily,
  rowOf,
  sumOf,
} from "./numbers.js";
import { type Assignment, positionsOf } from "./starts.js";

/**
 * What `gaussianMixture` takes. The tables are a Gaussian's, with `[state][component]` for `[state]`.
 * A tied covariance is one matrix for each state, which its components share.
 */
export interface GaussianMixtureTables extends Omit<GaussianTables, "kind"> {
  kind?: "gaussianMixture";
  /** `[state][component]`. Each row sums to 1. */
  weights: Matrix;
}

/** A mixture of normal distributions for each state. */
export interface GaussianMixture extends NumericEmission, GaussianMixtureTables {
  readonly kind: "gaussianMixture";
  readonly columns?: readonly string[];
  readonly covariance: Covariance;
  readonly means: readonly Matrix[];
}

/** The components' log densities are held for this many cells at a time, which stay in the cache. */
const PART_CELLS = 4096;

const partScratch = /* @__PURE__ */ scratch(Float64Array);
const topScratch = /* @__PURE__ */ scratch(Float64Array);

class MixtureDensity extends NormalDensity {
  override readonly modes: number;
  readonly parameterCount: number;
  readonly statisticCount: number;
  private readonly logWeights: Float64Array;

  constructor(
    private readonly weights: Float64Array,
    ...normals: ConstructorParameters<typeof NormalDensity>
  ) {
    super(...normals);
    this.modes = this.shape[1];
    this.parameterCount = this.normals.parameterCount + weights.length - this.size;
    this.statisticCount = this.normals.statisticCount + weights.length;
    this.logWeights = weights.map(Math.log);
  }

  emission(): GaussianMixture {
    const weights = nest(this.weights, [this.size, this.modes]);
    return this.seal("gaussianMixture", { weights, ...this.tables() });
  }

  private with(weights: Float64Array, normals: Normals): Density {
    const { covariance, shape, columns } = this;
    return new MixtureDensity(weights, normals, covariance, shape, columns);
  }

  /**
   * Calls `use` with the components' weighted densities, some rows at a time. Each state's are scaled so
   * that the largest is 1, and `tops` has the logs of the scales.
   */
  private inParts(
    { data, first, count }: Span<Numbers>,
    use: (part: Float64Array, tops: Float64Array, row: number, rows: number) => void,
  ): void {
    const { size, modes, logWeights } = this;
    const { length } = logWeights;
    const height = 4 * Math.ceil(PART_CELLS / 4 / length);
    const [part, tops] = [partScratch(height * length), topScratch(height * size)];
    for (let row = 0; row < count; row += height) {
      const rows = Math.min(height, count - row);
      this.normals.fill({ data, first: first + row, count: rows }, part);
      for (let normal = 0; normal < length; normal++) {
        const log = logWeights[normal];
        for (let at = normal; at < rows * length; at += length) part[at] += log;
      }
      exponentiate(part, modes, rows * size, part, tops);
      use(part, tops, row, rows);
    }
  }

  fill(span: Span<Numbers>, block: Float64Array): void {
    this.inParts(span, (part, tops, row, rows) => {
      const { size, modes } = this;
      const start = row * size;
      for (let cell = 0, at = 0; cell < rows * size; cell++) {
        let sum = 0;
        for (const end = at + modes; at < end; at++) sum += part[at];
        block[start + cell] = tops[cell] + Math.log(sum);
      }
    });
  }

  /** After the normals' statistics come the components' weights. */
  add(span: Span<Numbers>, weights: Float64Array, sums: Float64Array): void {
    const totals = sums.subarray(this.normals.statisticCount, this.statisticCount);
    this.inParts(span, (part, _tops, row, rows) => {
      const { size, modes } = this;
      for (let cell = row * size, at = 0, normal = 0; cell < (row + rows) * size; cell++) {
        let sum = 0;
        for (let mode = 0; mode < modes; mode++) sum += part[at + mode];
        const share = weights[cell] < NEGLIGIBLE ? 0 : weights[cell] / sum;
        for (const end = at + modes; at < end; at++) totals[normal++] += part[at] *= share;
        if (normal === totals.length) normal = 0;
      }
      this.normals.add({ data: span.data, first: span.first + row, count: rows }, part, sums);
    });
  }

  update(data: Numbers, sums: Float64Array, { varianceFloor }: Guards): Density {
    const { modes, normals } = this;
    const totals = sums.subarray(normals.statisticCount);
    const weights = this.weights.map((weight, at) => {
      const total = sumOf(rowOf(totals, Math.floor(at / modes), modes));
      return total > 0 ? totals[at] / total : weight;
    });
    // Spreads first and then means, as in hmmlearn. Each half raises the likelihood, and the maxima are the same.
    return this.with(weights, normals.update(sums, floorsOf(data, varianceFloor), "last"));
  }

  /** Each state's observations are clustered, and its components are estimated from the clusters. */
  override fromLabels(data: Numbers, given: Assignment, guards: Guards, random: Random): Density {
    const { size, modes, width, covariance } = this;
    const positions = positionsOf(given.runs);
    const members = Array.from({ length: size }, (): number[] => []);
    for (const [at, state] of given.labels.entries()) members[state].push(at);
    const labels = new Int32Array(positions.length);
    const weights = new Float64Array(size * modes);
    for (const [state, indices] of members.entries()) {
      const rows = indices.map((at) => this.features(data, positions[at]));
      const found = clusters(standardised(rows, false), modes, random);
      weights.fill(1 / (indices.length + modes), state * modes, (state + 1) * modes);
      for (const [index, mode] of found.entries()) {
        labels[indices[index]] = state * modes + mode;
        weights[state * modes + mode] += 1 / (indices.length + modes);
      }
    }
    const components = new GaussianDensity(this.normals, covariance, [size * modes, width]);
    const density = components.fromLabels(data, { ...given, labels }, guards, random);
    return this.with(weights, (density as GaussianDensity).normals);
  }

  /** The components of each state are put in order too. */
  reordered(order: readonly number[]): Density {
    const { modes, normals, covariance } = this;
    const all = order.flatMap((state) =>
      orderOf(this.meansOf(state)).map((mode) => state * modes + mode),
    );
    const spreads = inOrder(normals.spreads, covariance === "tied" ? order : all);
    return this.with(
      inOrder(this.weights, all),
      normals.with(inOrder(normals.means, all), spreads),
    );
  }

  draw(state: number, random: Random): number[] {
    const first = state * this.modes;
    return this.normals.draw(
      first + drawIndex(this.weights, random, first, first + this.modes),
      random,
    );
  }

  private meansOf(state: number): Matrix {
    const { modes, width } = this;
    return nest(rowOf(this.normals.means, state, modes * width), [modes, width]);
  }

  /** For each column, the weighted sum of `term` over a state's components. */
  private average(
    state: number,
    term: (mean: number, normal: number, column: number) => number,
  ): number[] {
    const means = this.meansOf(state);
    return means[0].map((_, column) =>
      means.reduce((sum, row, mode) => {
        const normal = state * this.modes + mode;
        return sum + this.weights[normal] * term(row[column], normal, column);
      }, 0),
    );
  }

  mean(state: number): number[] {
    return this.average(state, (mean) => mean);
  }

  deviation(state: number): number[] {
    const centre = this.mean(state);
    return this.average(
      state,
      (mean, normal, column) =>
        this.normals.variance(normal, column) + (mean - centre[column]) ** 2,
    ).map(Math.sqrt);
  }
}

/**
 * An emission of measurements, with a mixture of normal distributions for each state.
 * @throws InputError naming the first entry that is wrong.
 */
export function gaussianMixture(tables: GaussianMixtureTables): GaussianMixture {
  checkOptions(tables, [
    "weights",
    "means",
    "variances",
    "covariances",
    "covariance",
    "columns",
    "kind",
  ]);
  const normals = readNormals(tables, 3);
  return new MixtureDensity(
    flattenRows("weights", tables.weights, normals[2]),
    ...normals,
  ).emission();
}

/** Options of `gaussianFamily`. */
export interface GaussianFamilyOptions {
  /** `"diagonal"` by default. */
  covariance?: Covariance;
  /** How many normal distributions each state mixes. 1 by default. */
  mixtures?: number;
  /** The columns' names, for the model to keep. */
  columns?: readonly string[];
}

/** For `fitHmm` and `estimateHmm`: Gaussian emissions, or mixtures of them. */
export function gaussianFamily(
  options?: GaussianFamilyOptions & { mixtures?: 1 },
): Family<Gaussian>;
export function gaussianFamily(options: GaussianFamilyOptions): Family<Gaussian | GaussianMixture>;
export function gaussianFamily(
  options: GaussianFamilyOptions = {},
): Family<Gaussian | GaussianMixture> {
  checkOptions(options, ["covariance", "mixtures", "columns"]);
  const { covariance = "diagonal", mixtures = 1 } = options;
  checkChoice("covariance", covariance, COVARIANCES);
  checkNumber("mixtures", mixtures, { integer: true, minimum: 1, maximum: 1024 });
  return numericFamily(options.columns, (size, width, columns) => {
    if (mixtures === 1) return gaussian({ ...blankNormals(covariance, [size, width]), columns });
    const weights = new Array(size).fill(new Array(mixtures).fill(1 / mixtures));
    return gaussianMixture({
      ...blankNormals(covariance, [size, mixtures, width]),
      weights,
      columns,
    });
  });
}
