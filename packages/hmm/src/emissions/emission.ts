import { InputError, type Random } from "@nlp/core";
import { BlockRows } from "../kernels/block-rows.js";
import { scratch } from "../kernels/cells.js";
import { DensityRows } from "../kernels/density-rows.js";
import type { EmissionRows } from "../kernels/inputs.js";
import { type Assignment, type Guessing, guessStates } from "./starts.js";

/** A number for each column, or one number if there is one column. NaN and null are missing values. */
export type Measurement = number | null | ArrayLike<number | null>;

/** A sequence of measurements in one array, row after row. */
export interface NumberTable {
  values: Float64Array;
  /** The number of columns. */
  width: number;
}

/** What each state emits, where that is not a symbol. Its fields are its tables, as files hold them. */
export interface Emission<Observation = unknown, Drawn = Observation> {
  readonly kind: string;
  /** @internal */
  readonly density: Density<Observed, Drawn, Observation>;
}

/** A sequence that an emission takes. */
export type Series<Kind extends Emission> =
  Kind extends Emission<infer Item, unknown> ? ArrayLike<Item> | NumberTable : never;

/** An emission of numbers in columns. */
export interface NumericEmission extends Emission<Measurement, number[]> {
  /** The number of columns. */
  readonly width: number;
  /** The columns' names, if it was given them. */
  readonly columns?: readonly string[];
  /** The mean of each column, in the state with this index. */
  mean(state: number): number[];
  /** The standard deviation of each column, in the state with this index. */
  deviation(state: number): number[];
}

/** A kind of emission whose parameters are still to be learned. */
export interface Family<Kind extends Emission = Emission> {
  /** @internal An emission of `size` states in the shape of these sequences, with any parameters. */
  blank(size: number, sequences: readonly unknown[]): Kind;
}

/** Sequences that a density has checked, end to end. Positions count through them all. */
export interface Observed {
  /** Sequence `n` is from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
  hasMissing: boolean;
}

/** `count` positions from `first`. */
export interface Span<Data> {
  data: Data;
  first: number;
  count: number;
}

/** What keeps an update away from zero. */
export interface Guards {
  varianceFloor: number;
  pseudocount: number;
}

/** A weight under this is left out of a sum. Most are, where states lie far apart. */
export const NEGLIGIBLE = 1e-20;

/** Viterbi looks back over its last thousand rows, which need not then be computed again. */
const HELD_ROWS = 1024;
const rowScratch = /* @__PURE__ */ scratch(Float64Array);
const BLOCK_ROWS = 1024;

/**
 * The mathematics of an emission. Algorithms reach it only through a model or a family, so a program
 * that has neither bundles none of it.
 */
export abstract class Density<Data extends Observed = Observed, Drawn = unknown, Item = unknown> {
  /** The number of states. */
  abstract readonly size: number;
  /** The number of free parameters, for AIC and BIC. */
  abstract readonly parameterCount: number;
  /** The length of the sufficient statistics, which add up over any parts of the data. */
  abstract readonly statisticCount: number;
  /** Whether it holds a user's functions, which cannot go to another thread. */
  readonly isLocal: boolean = false;
  /** How many clusters a start should look for in each state. */
  readonly modes: number = 1;

  /** Its tables, as a model holds them. */
  abstract emission(): Emission;
  /** Checks sequences. Those for training are numbered in errors, and lie in shared memory. */
  abstract read(sequences: readonly (ArrayLike<Item> | NumberTable)[], isTraining: boolean): Data;
  /** Writes log densities to `block[(position - first) * size + state]`. */
  abstract fill(span: Span<Data>, block: Float64Array): void;
  /** Adds observations to `statistics`, with `weights` laid out as a block is. */
  abstract add(span: Span<Data>, weights: Float64Array, statistics: Float64Array): void;
  /** The M step. A state with no weight keeps its parameters. */
  abstract update(data: Data, statistics: Float64Array, guards: Guards): Density;
  /** The same emission, with state `order[n]` as state `n`. */
  abstract reordered(order: readonly number[]): Density;
  abstract draw(state: number, random: Random): Drawn;
  /** Undefined where observations have no mean. */
  abstract mean(state: number): number[] | undefined;
  /** An observation as numbers to cluster. */
  abstract features(data: Data, position: number): ArrayLike<number>;

  /** Σ log(parameter), over the parameters that take a pseudocount. */
  logPrior(): number {
    return 0;
  }

  /** What a user should know of a fit. */
  notices(_data: Data, _guards: Guards, _states: readonly string[]): string[] {
    return [];
  }

  /** The number of positions where something was observed. */
  abstract observationCount(data: Data): number;

  trainingData(sequences: readonly (ArrayLike<Item> | NumberTable)[]): Data {
    const data = this.read(sequences, true);
    if (this.observationCount(data) > 0) return data;
    throw new InputError("there is nothing to learn from: every value is missing");
  }

  /** Rows for Viterbi, which takes logs, or else for the sums. They are valid until the next call. */
  rows(data: Data, start: number, length: number, asLogs?: unknown): EmissionRows {
    const fill = (block: Float64Array, first: number, count: number): void =>
      this.fill({ data, first: start + first, count }, block);
    if (!asLogs) return new DensityRows({ length, fill }, this.size);
    return new BlockRows({ length, fill }, this.size, HELD_ROWS, rowScratch);
  }

  /** The rows of one sequence, as a user gave it. */
  rowsOf(sequence: ArrayLike<Item> | NumberTable, asLogs?: unknown): EmissionRows {
    const data = this.read([sequence], false);
    return this.rows(data, 0, data.starts[1], asLogs);
  }

  /** One step of EM in which the states are known. If `isPooled`, every state gets all observations. */
  step(data: Data, { runs, labels }: Assignment, guards: Guards, isPooled = false): Density {
    const { size } = this;
    const statistics = new Float64Array(this.statisticCount);
    const weights = new Float64Array(BLOCK_ROWS * size);
    let at = 0;
    for (const [start, end] of runs) {
      for (let first = start; first < end; first += BLOCK_ROWS) {
        const count = Math.min(BLOCK_ROWS, end - first);
        weights.fill(Number(isPooled), 0, count * size);
        for (let row = 0; row < count; row++) weights[row * size + labels[at++]] = 1;
        this.add({ data, first, count }, weights, statistics);
      }
    }
    return this.update(data, statistics, guards);
  }

  /** Parameters from observations whose states are known. A state with none gets those of them all. */
  fromLabels(data: Data, known: Assignment, guards: Guards, _random: Random): Density {
    // Squares are summed about the last mean, so a variance is precise only on the second pass.
    const twice = (density: Density, isPooled: boolean): Density =>
      density.step(data, known, guards, isPooled).step(data, known, guards, isPooled);
    const isComplete = new Set(known.labels).size === this.size && !data.hasMissing;
    return twice(isComplete ? this : twice(this, true), false);
  }

  /** The likeliest parameters, given the state at every position. Mixtures and gaps need EM even so. */
  estimate(data: Data, labels: Int32Array, guards: Guards, random: Random): Density {
    const known: Assignment = { runs: [[0, labels.length]], labels };
    let density = this.fromLabels(data, known, guards, random);
    if (this.modes === 1 && !data.hasMissing) return density;
    for (let round = 0, last = -Infinity; round < 200; round++) {
      const rows = density.rows(data, 0, labels.length, true);
      const total = labels.reduce(
        (sum, label, at) => sum + rows.values[rows.offsetOf(at) + label],
        0,
      );
      if (total - last < 1e-6) break;
      last = total;
      density = density.step(data, known, guards);
    }
    return density;
  }

  /** A start for Baum-Welch: parameters, and the states that they were estimated from. */
  start(data: Data, guards: Guards, guessing: Guessing): Assignment & { density: Density } {
    const features = (position: number): ArrayLike<number> => this.features(data, position);
    const guess = guessStates(this, features, data.starts, guessing);
    // A rate that a guess made zero would take hundreds of iterations to come back.
    const density = this.fromLabels(data, guess, { ...guards, pseudocount: 0.5 }, guessing.random);
    return { ...guess, density };
  }

  /** The states in order of their means: by the first column in which those differ. */
  order(): number[] {
    return orderOf(Array.from({ length: this.size }, (_, state) => this.mean(state) ?? []));
  }
}

/** The indices that sort rows. A difference that may be rounding, as in a constant column, is none. */
export function orderOf(rows: readonly (readonly number[])[]): number[] {
  const differs = (value: number, column: number): boolean =>
    rows.some((row) => Math.abs(row[column] - value) > 1e-12 * Math.abs(value));
  const column = rows[0].findIndex(differs);
  return [...rows.keys()].sort((left, right) => rows[left][column] - rows[right][column] || 0);
}

/** Freezes `tables` with `members` hidden, so that a copy, JSON or a message holds the tables alone. */
export function sealEmission<Kind extends Emission>(tables: object, members: object): Kind {
  const given = Object.entries(tables).filter(([, value]) => value !== undefined);
  const emission = Object.fromEntries(given);
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(emission, name, { value });
  return Object.freeze(emission) as Kind;
}
