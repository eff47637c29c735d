import { ImpossibleSequenceError } from "../decode/errors.js";
import { cellCount, scratch } from "../kernels/cells.js";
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
export interface Workload extends Corpus, Shape {
  values: Float64Array;
}

/** The sequences from `first` up to `last`, under the parameters of `round`. */
export interface Chunk {
  round: number;
  first: number;
  last: number;
  /** False if only the likelihood is wanted. */
  count: boolean;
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
export function chunkBounds({ starts }: Corpus, parameters: Parameters): Range[] {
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

/** Adds posteriors to `counts`. A symbol's counts lie where its row of emissions does. */
function countStates(
  { size, initial, emission, end }: Parameters,
  rows: SymbolRows,
  cells: Float64Array,
): void {
  const { length } = rows;
  for (let state = 0; state < size; state++) {
    initial[state] += cells[state];
    end[state] += cells[(length - 1) * size + state];
  }
  for (let position = 0, cell = 0; position < length; position++) {
    const offset = rows.offsetOf(position);
    for (let state = 0; state < size; state++) emission[offset + state] += cells[cell++];
  }
}

/** The E step, as a task that the calling thread and workers run alike. */
export function expectationTask(workload: Workload): (chunk: Chunk) => Expectation {
  const { ids, starts, size, values } = workload;
  const parameters = parametersOver(workload, values);
  let current: { round: number; sums: PathSums } | undefined;
  return ({ round, first, last, count }) => {
    if (current?.round !== round) current = { round, sums: new PathSums(parameters) };
    const { sums } = current;
    const counts = count ? parametersOver(workload) : undefined;
    let logLikelihood = 0;
    for (let sequence = first; sequence < last; sequence++) {
      const length = starts[sequence + 1] - starts[sequence];
      if (length === 0) continue;
      const rows = new SymbolRows(parameters, ids, starts[sequence], length);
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
      countStates(counts, rows, cells);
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
