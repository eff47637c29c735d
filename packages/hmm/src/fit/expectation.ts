import { ImpossibleSequenceError } from "../decode/errors.js";
import type { Density, Emission, Observed } from "../emissions/emission.js";
import { cellCount, scratch } from "../kernels/cells.js";
import type { EmissionRows } from "../kernels/inputs.js";
import { PathSums } from "../kernels/sums.js";
import {
  type Parameters,
  parameterCount,
  parametersOver,
  type Shape,
} from "../model/parameters.js";
import { SymbolRows } from "../model/prepared.js";
import type { Corpus } from "./corpus.js";

/** What every thread needs for the E step. `values` holds the current round's parameters. */
export interface Workload extends Shape {
  /** The symbols, or whatever the density has read. */
  data: Corpus | Observed;
  values: Float64Array;
}

/** The sequences from `first` up to `last`, under the parameters of `round`. */
export interface Chunk {
  round: number;
  first: number;
  last: number;
  /** False if only the likelihood is wanted. */
  count: boolean;
  /** A series' emission in this round. A worker gets only its tables. */
  emission?: Emission;
}

type Range = Pick<Chunk, "first" | "last">;

export interface Expectation {
  logLikelihood: number;
  /** Expected counts, laid out as the parameters are. */
  counts?: Float64Array;
  /** An impossible sequence. It is data, since an error loses its fields between threads. */
  dead?: { position: number; sequence: number };
}

/**
 * Cuts the corpus into chunks of a few milliseconds, each worth the table of counts that it returns.
 * The cuts depend on the data alone, so sums are the same on any number of threads.
 */
export function chunkBounds({ starts }: Observed, parameters: Parameters): Range[] {
  const { size, transition } = parameters;
  const cost = transition.reduce((sum, value) => sum + Number(value > 0), 16 * size);
  const observations = Math.max(2e6, 50 * parameterCount(parameters)) / cost;
  const bounds: Range[] = [];
  for (let first = 0, last = 1; last < starts.length; last++) {
    if (starts[last] - starts[first] < observations && last < starts.length - 1) continue;
    bounds.push({ first, last });
    first = last;
  }
  return bounds;
}

const cellScratch = /* @__PURE__ */ scratch(Float64Array);

/** The observations under one round's emission. Positions count through all the sequences. */
interface Emitter {
  /** How much longer than the parameters the counts must be. */
  statisticCount: number;
  rows(first: number, length: number): EmissionRows;
  /** Adds any run of positions, whose posteriors are `weights`, to the emission's statistics. */
  add(first: number, length: number, weights: Float64Array, statistics: Float64Array): void;
}

/** A symbol's counts lie where its row of emissions does. */
const symbolEmitter = (parameters: Parameters, { ids }: Corpus): Emitter => ({
  statisticCount: 0,
  rows: (first, length) => new SymbolRows(parameters, ids, first, length),
  add(first, length, weights, statistics) {
    const { size } = parameters;
    for (let position = first, cell = 0; position < first + length; position++) {
      const offset = ids[position] * size;
      for (let state = 0; state < size; state++) statistics[offset + state] += weights[cell++];
    }
  },
});

const seriesEmitter = (density: Density, data: Observed): Emitter => ({
  statisticCount: density.statisticCount,
  rows: (first, length) => density.rows(data, first, length),
  add: (first, length, weights, statistics) =>
    density.add(data, first, length, weights, statistics),
});

/** The E step, as a task that the calling thread and workers run alike. A worker gives `rebuild`. */
export function expectationTask(
  workload: Workload,
  rebuild = (emission: Emission): Emission => emission,
): (chunk: Chunk) => Expectation {
  const { data, size, values } = workload;
  const { starts } = data;
  const parameters = parametersOver(workload, values);
  let current: { round: number; sums: PathSums; emitter: Emitter } | undefined;
  return ({ round, first, last, count, emission }) => {
    if (current?.round !== round) {
      const emitter = emission
        ? seriesEmitter(rebuild(emission).density, data)
        : symbolEmitter(parameters, data as Corpus);
      current = { round, sums: new PathSums(parameters), emitter };
    }
    const { sums, emitter } = current;
    const counts = count
      ? parametersOver(workload, new Float64Array(values.length + emitter.statisticCount))
      : undefined;
    let logLikelihood = 0;
    for (let sequence = first; sequence < last; sequence++) {
      const length = starts[sequence + 1] - starts[sequence];
      if (length === 0) continue;
      const rows = emitter.rows(starts[sequence], length);
      if (!counts) {
        logLikelihood += sums.logLikelihood(rows);
        continue;
      }
      const cells = cellScratch(cellCount(length, size, 29));
      try {
        logLikelihood += sums.posteriors(rows, cells, counts.transition);
      } catch (error) {
        if (!(error instanceof ImpossibleSequenceError)) throw error;
        return { logLikelihood: -Infinity, dead: { position: error.position, sequence } };
      }
      for (let state = 0; state < size; state++) {
        counts.initial[state] += cells[state];
        counts.end[state] += cells[(length - 1) * size + state];
      }
      emitter.add(starts[sequence], length, cells, counts.emission);
    }
    if (counts) sums.drain(counts.transition);
    return { logLikelihood, counts: counts?.values };
  };
}

/** Adds one chunk's result to the sum of those before it, reusing that sum's memory. */
export function addExpectation(total: Expectation | undefined, part: Expectation): Expectation {
  if (part.dead) throw new ImpossibleSequenceError(part.dead.position, part.dead.sequence);
  if (!total) return part;
  total.logLikelihood += part.logLikelihood;
  const { counts } = total;
  if (counts && part.counts)
    for (let at = 0; at < counts.length; at++) counts[at] += part.counts[at];
  return total;
}
