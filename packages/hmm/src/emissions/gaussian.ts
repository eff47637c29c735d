import { InputError, type Random } from "@nlp/core";
import { checkChoice, checkOptions } from "@nlp/plumbing";
import type { Matrix } from "../chain/tables.js";
import type { Density, Guards, NumericEmission, Span } from "./emission.js";
import { floorsOf, scalesOf } from "./floors.js";
import { FullNormals } from "./full-normals.js";
import { DiagonalNormals, LEAST_VARIANCE, type Normals } from "./normals.js";
import {
  columnsOf,
  flatten,
  inOrder,
  LARGEST,
  type Numbers,
  NumericDensity,
  nest,
  rowOf,
  shapeOf,
} from "./numbers.js";
import type { Assignment } from "./starts.js";

export const COVARIANCES = ["diagonal", "full", "spherical", "tied"] as const;

/** A variance for each column, a matrix, one variance for all columns, or one matrix for all states. */
export type Covariance = (typeof COVARIANCES)[number];

/** A number, or lists of them to any depth. */
export type Nested = number | readonly Nested[];

/** What `gaussian` takes. Where there is one column, a number may stand for a row or a matrix. */
export interface GaussianTables {
  kind?: "gaussian";
  columns?: readonly string[];
  /** `"diagonal"` by default, or `"full"` if there are `covariances`. */
  covariance?: Covariance;
  /** `[state][column]`. */
  means: readonly Nested[];
  /** Diagonal: `[state][column]`. Spherical: `[state]`. */
  variances?: readonly Nested[];
  /** Full: `[state][column][column]`. Tied: `[column][column]`. */
  covariances?: readonly Nested[];
}

/** A normal distribution for each state. */
export interface Gaussian extends NumericEmission, GaussianTables {
  readonly kind: "gaussian";
  readonly columns?: readonly string[];
  readonly covariance: Covariance;
  readonly means: Matrix;
}

/** The name and shape of the table of spreads. `shape` is that of the means. */
function spreadsOf(
  covariance: Covariance,
  shape: number[],
): ["variances" | "covariances", number[]] {
  const width = shape[shape.length - 1];
  if (covariance === "diagonal") return ["variances", shape];
  if (covariance === "spherical") return ["variances", shape.slice(0, -1)];
  return ["covariances", [...shape.slice(0, covariance === "tied" ? -2 : -1), width, width]];
}

/** What Gaussians and their mixtures share. `shape` is that of the means. */
export abstract class NormalDensity extends NumericDensity {
  constructor(
    readonly normals: Normals,
    readonly covariance: Covariance,
    readonly shape: number[],
    columns?: readonly string[],
  ) {
    super(shape[0], shape[shape.length - 1], columns);
  }

  protected tables(): object {
    const { normals, covariance, shape } = this;
    const [name, spreadShape] = spreadsOf(covariance, shape);
    const means = nest(normals.means, shape);
    return { covariance, means, [name]: nest(normals.spreads, spreadShape) };
  }

  override notices(data: Numbers, guards: Guards, states: readonly string[]): string[] {
    const { normals, modes } = this;
    const floors = floorsOf(data, guards.varianceFloor);
    return scalesOf(data).flatMap(({ isConstant }, column) => {
      const name = this.columnName(column);
      if (isConstant) return `${name} does not vary, so it says nothing about the states`;
      const narrow = states.filter((_, state) =>
        Array.from({ length: modes }, (_, mode) =>
          normals.variance(state * modes + mode, column),
        ).some((variance) => variance <= floors[column] * 1.001),
      );
      if (narrow.length === 0) return [];
      return `the variance of ${name} is at its floor in state ${narrow.join(", ")}, which may hold only an outlier or a repeated value`;
    });
  }
}

/** Checks the tables of normals whose means are `depth` lists deep. */
export function readNormals(
  tables: Omit<GaussianTables, "kind">,
  depth: number,
): ConstructorParameters<typeof NormalDensity> {
  const { covariance = tables.covariances ? "full" : "diagonal" } = tables;
  const shape = shapeOf("means", tables.means, depth);
  const width = shape[depth - 1];
  const [name, spreadShape] = spreadsOf(checkChoice("covariance", covariance, COVARIANCES), shape);
  const isFull = name === "covariances";
  if (tables[isFull ? "variances" : "covariances"] !== undefined)
    throw new InputError(`a ${covariance} covariance is given as ${name} alone`);
  const isMatrix = isFull && width > 1;
  const means = flatten("means", tables.means, shape, -2 * LARGEST, 2 * LARGEST);
  const spreads = flatten(
    name,
    tables[name],
    spreadShape,
    isMatrix ? -1e250 : LEAST_VARIANCE,
    1e250,
  );
  const normals = new (isMatrix ? FullNormals : DiagonalNormals)(width, means, spreads);
  return [normals, covariance, shape, columnsOf(tables.columns, width)];
}

const isDiagonal = (at: number, width: number): boolean => (at % width ** 2) % (width + 1) === 0;

/** The tables of standard normals. */
export function blankNormals(
  covariance: Covariance,
  shape: number[],
): Omit<GaussianTables, "kind"> {
  const width = shape[shape.length - 1];
  const [name, spreadShape] = spreadsOf(covariance, shape);
  const zeros = (sizes: number[]): Float64Array =>
    new Float64Array(sizes.reduce((product, size) => product * size));
  const spreads = zeros(spreadShape).map((_, at) =>
    Number(name === "variances" || isDiagonal(at, width)),
  );
  return { covariance, means: nest(zeros(shape), shape), [name]: nest(spreads, spreadShape) };
}

export class GaussianDensity extends NormalDensity {
  get parameterCount(): number {
    return this.normals.parameterCount;
  }

  get statisticCount(): number {
    return this.normals.statisticCount;
  }

  emission(): Gaussian {
    return this.seal("gaussian", this.tables());
  }

  private with(normals: Normals): GaussianDensity {
    return new GaussianDensity(normals, this.covariance, this.shape, this.columns);
  }

  fill(span: Span<Numbers>, block: Float64Array): void {
    this.normals.fill(span, block);
  }

  add(span: Span<Numbers>, weights: Float64Array, sums: Float64Array): void {
    this.normals.add(span, weights, sums);
  }

  update(data: Numbers, sums: Float64Array, { varianceFloor }: Guards): Density {
    return this.with(this.normals.update(sums, floorsOf(data, varianceFloor), "new"));
  }

  override fromLabels(data: Numbers, known: Assignment, guards: Guards, random: Random): Density {
    const { normals, width, size } = this;
    if (!data.hasMissing || normals instanceof DiagonalNormals)
      return super.fromLabels(data, known, guards, random);
    // A matrix fills gaps from its own parameters, so these must first be near: take the columns singly.
    const blank = new GaussianDensity(...readNormals(blankNormals("diagonal", this.shape), 2));
    const single = (blank.fromLabels(data, known, guards, random) as GaussianDensity).normals;
    const spreads = normals.spreads.map((_, at) => {
      const state = Math.floor(at / width ** 2) * ((size * width ** 2) / normals.spreads.length);
      return isDiagonal(at, width) ? single.variance(state, at % width) : 0;
    });
    return this.with(normals.with(single.means, spreads)).step(data, known, guards);
  }

  reordered(order: readonly number[]): Density {
    const { normals, covariance } = this;
    const spreads = covariance === "tied" ? normals.spreads : inOrder(normals.spreads, order);
    return this.with(normals.with(inOrder(normals.means, order), spreads));
  }

  draw(state: number, random: Random): number[] {
    return this.normals.draw(state, random);
  }

  mean(state: number): number[] {
    return [...rowOf(this.normals.means, state, this.width)];
  }

  deviation(state: number): number[] {
    return this.mean(state).map((_, column) => Math.sqrt(this.normals.variance(state, column)));
  }
}

/**
 * An emission of measurements, with a normal distribution for each state.
 * @throws InputError naming the first entry that is wrong.
 */
export function gaussian(tables: GaussianTables): Gaussian {
  checkOptions(tables, ["means", "variances", "covariances", "covariance", "columns", "kind"]);
  return new GaussianDensity(...readNormals(tables, 2)).emission();
}
