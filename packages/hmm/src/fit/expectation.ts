import { ImpossibleSequenceError } from "../decode/errors.js";
import type { Density, Emission, Observed } from "../emissions/emission.js";
import { cellCount, scratch } from "../kernels/cells.js";
import type { EmissionRows } from "../kernels/inputs.js";
import { PathSums } from "../kernels/sums.js";
import { type Parameters, parametersOver, type Shape } from "../model/parameters.js";
import { SymbolRows } from "../model/prepared.js";
import type { Corpus } from "./corpus.js";
import { type Chunk, chunksOf, isSameSeam, type Seam, seamAt } from "./pieces.js";

/** What every thread needs for the E step. `values` holds the current round's parameters. */
export interface Workload extends Shape {
  /** The symbols, or whatever the density has read. */
  data: Observed;
  values: Float64Array;
  chunkLength: number;
}

/** One E step, under the workload's present `values`. */
export interface Round {
  serial: number;
  /** False if only the likelihood is wanted. */
  count: boolean;
  /** A series' emission. A worker gets only its tables. */
  emission?: Emission;
  /** The margin of a long sequence's pieces, and the number of chunks which that makes. */
  margin: number;
  chunkCount: number;
}

export interface Expectation {
  logLikelihood: number;
  /** Expected counts, laid out as the parameters are. */
  counts?: Float64Array;
  /** An impossible sequence. It is data, since an error loses its fields between threads. */
  dead?: { position: number; sequence: number };
  /** A piece's seams with the one before and the one after. */
  entry?: Seam;
  exit?: Seam;
  /** The margins were too narrow, and the rest is void. */
  isTorn?: boolean;
}

/** How many positions take a few milliseconds, and are worth the table of counts that they return. */
export function chunkLengthOf(parameters: Parameters, density?: Density): number {
  const { size, transition } = parameters;
  const emitting = density ? 32 * size + density.statisticCount : 16 * size;
  const cost = transition.reduce((sum, value) => sum + Number(value > 0), emitting);
  return Math.max(2e6, 50 * parameters.values.length) / cost;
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
    for (let position = 0; position < length; position++) {
      const offset = ids[first + position] * size;
      // In fours, since a loop waits at each turn to learn where its last write went.
      for (let state = 0; state < size; state += 4) {
        const at = (offset + state) & 0x3fffffff;
        const cell = (position * size + state) & 0x3fffffff;
        statistics[at] += weights[cell];
        if (state + 1 === size) break;
        statistics[at + 1] += weights[cell + 1];
        if (state + 2 === size) break;
        statistics[at + 2] += weights[cell + 2];
        if (state + 3 === size) break;
        statistics[at + 3] += weights[cell + 3];
      }
    }
  },
});

/** Each state goes over this many rows in turn, while they are in the cache. */
const CACHED_ROWS = 256;

const seriesEmitter = (density: Density, data: Observed): Emitter => ({
  statisticCount: density.statisticCount,
  rows: (first, length) => density.rows(data, first, length),
  add(start, length, weights, statistics) {
    for (let row = 0; row < length; row += CACHED_ROWS) {
      const span = { data, first: start + row, count: Math.min(CACHED_ROWS, length - row) };
      density.add(span, row ? weights.subarray(row * density.size) : weights, statistics);
    }
  },
});

/**
 * The E step for one chunk of a round, as a task that the calling thread and workers run alike.
 * A worker gives `rebuild`.
 */
export function expectationTask(
  workload: Workload,
  rebuild = (emission: Emission): Emission => emission,
): (round: Round, index: number) => Expectation {
  const { data, size, values, chunkLength } = workload;
  const { starts } = data;
  const parameters = parametersOver(workload, values);
  const ones = new Float64Array(size).fill(1);
  // Where a margin stops short of the sequence's start or end, it may be in any state.
  const ends = [ones, parameters.initial].map((initial) =>
    [ones, parameters.end].map((end) => ({ initial, end })),
  );
  let serial: number | undefined;
  let chunks: Chunk[];
  let emitter: Emitter;
  let sums: PathSums;
  let cells: Float64Array = new Float64Array(0);

  /** Adds a sequence, or a piece of it, to `result` and `counts`. */
  function add(
    result: Expectation,
    counts: Parameters | undefined,
    sequence: number,
    { piece }: Chunk,
    margin: number,
  ): void {
    const length = starts[sequence + 1] - starts[sequence];
    if (length === 0) return;
    const [start, end] = piece ?? [0, length];
    const from = Math.max(0, start - margin);
    const to = Math.min(length, end + margin);
    const rows = emitter.rows(starts[sequence] + from, to - from);
    if (!counts && !piece) {
      result.logLikelihood += sums.logLikelihood(rows);
      return;
    }
    if (cells.length < rows.length * size) cells = cellScratch(cellCount(rows.length, size, 29));
    const total = sums.logLikelihood(rows, cells, ends[Number(from === 0)][Number(to === length)]);
    if (total === -Infinity) {
      // Only the whole sequence can tell where it dies.
      if (piece) result.isTorn = true;
      else result.dead ??= { position: sums.deadPosition, sequence };
      return;
    }
    const first = start - from;
    const last = end - from;
    if (start > 0) result.entry = seamAt(parameters, sums, rows, cells, first - 1);
    if (end < length) result.exit = seamAt(parameters, sums, rows, cells, last - 1);
    const { entry, exit } = result;
    result.logLikelihood += (exit?.logLikelihood ?? total) - (entry?.logLikelihood ?? 0);
    if (!counts) return;
    sums.backward(rows, cells, { first, last, counts: counts.transition });
    for (let state = 0; state < size; state++) {
      if (entry) entry.values.push(cells[(first - 1) * size + state]);
      else counts.initial[state] += cells[state];
      if (exit) exit.values.push(cells[(last - 1) * size + state]);
      else counts.end[state] += cells[(last - 1) * size + state];
    }
    const weights = entry ? cells.subarray(first * size) : cells;
    emitter.add(starts[sequence] + start, end - start, weights, counts.emission);
  }

  return (round, index) => {
    if (serial !== round.serial) {
      serial = round.serial;
      chunks = chunksOf(starts, chunkLength, round.margin);
      sums = new PathSums(parameters);
      emitter = round.emission
        ? seriesEmitter(rebuild(round.emission).density, data)
        : symbolEmitter(parameters, data as Corpus);
    }
    const counts = round.count
      ? parametersOver(workload, new Float64Array(values.length + emitter.statisticCount))
      : undefined;
    const result: Expectation = { logLikelihood: 0, counts: counts?.values };
    const chunk = chunks[index];
    for (let sequence = chunk.first; sequence < chunk.last; sequence++)
      add(result, counts, sequence, chunk, round.margin);
    if (counts) sums.drain(counts.transition);
    return result;
  };
}

/** Adds one chunk's result to the sum of those before it, reusing that sum's memory. */
export function addExpectation(total: Expectation | undefined, part: Expectation): Expectation {
  if (total?.isTorn) return total;
  if (part.dead) throw new ImpossibleSequenceError(part.dead.position, part.dead.sequence);
  if (!total) return part;
  total.isTorn = part.isTorn || (part.entry && !isSameSeam(total.exit as Seam, part.entry));
  total.exit = part.exit;
  total.logLikelihood += part.logLikelihood;
  const { counts } = total;
  if (counts && part.counts)
    for (let at = 0; at < counts.length; at++) counts[at] += part.counts[at];
  return total;
}
