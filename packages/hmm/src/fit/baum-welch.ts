import { createRandom } from "@nlp/core";
import { checkpoint, sharedArray } from "@nlp/plumbing";
import { Alphabet, type Sequence } from "../chain/alphabet.js";
import { createHmm, type Hmm, type Label } from "../chain/tables.js";
import { SPARE } from "../kernels/inputs.js";
import { parametersOf, parametersOver, tablesOf } from "../model/parameters.js";
import { encodeAll, sequenceList } from "./corpus.js";
import { distributionsOf, estimateFrom, forbid } from "./distributions.js";
import {
  addExpectation,
  type Chunk,
  chunkBounds,
  type Expectation,
  expectationTask,
  type Workload,
} from "./expectation.js";
import { type FitOptions, settingsOf, templateOf } from "./options.js";

/** One run of Baum-Welch, from one start. */
export interface FitRun {
  /** The log-likelihood of all sequences: at the start, then after each iteration. */
  logLikelihoods: number[];
  /** The same plus the log prior, Σ pseudocount × log(parameter). This never falls. */
  objectives: number[];
  iterations: number;
  /** A run that reaches its limit while still improving has not converged. */
  stopReason: "converged" | "iteration-limit";
}

/** The run that reached the highest objective, with its model. */
export interface Fit<State extends Label, Observed extends Label> extends FitRun {
  hmm: Hmm<State, Observed>;
  /** Every run, in order. */
  runs: FitRun[];
}

/** Baum-Welch with the E step left to a driver, which answers each round's chunks with their sum. */
export function startFitting<State extends Label, Observed extends Label>(
  sequences: Iterable<Sequence<Observed>>,
  options: FitOptions<State, Observed>,
): { workload: Workload; rounds: Generator<Chunk[], Fit<State, Observed>, Expectation> } {
  const { iterations, tolerance, restarts, frozen, pseudocounts } = settingsOf(options);
  const random = createRandom(options.seed ?? 1);
  const list = sequenceList(sequences);
  const template = templateOf(list, options);
  const alphabet = new Alphabet(template.symbols, "symbol", template.unknownSymbol);
  const corpus = encodeAll(list, alphabet);
  const start = parametersOf(template);
  const hasEnd = template.end !== undefined;
  const distributions = distributionsOf(start, hasEnd);
  forbid(start, distributions, template.states, options.forbidden);
  const free = distributions.filter(({ table }) => !frozen.includes(table));
  // A row that sums to a little over 1 would make the first step look like a loss, and end the run.
  for (const row of free) estimateFrom(start.values, 0, row, start.values);
  const bounds = chunkBounds(corpus, start);
  const values: Float64Array = sharedArray(Float64Array, start.values.length);
  let round = 0;

  function logPrior(): number {
    let total = 0;
    for (const { table, cells } of free) {
      if (pseudocounts[table] === 0) continue;
      for (const at of cells)
        if (values[at] > 0) total += pseudocounts[table] * Math.log(values[at]);
    }
    return total;
  }

  function* climb(stage: string): Generator<Chunk[], FitRun, Expectation> {
    const logLikelihoods: number[] = [];
    const objectives: number[] = [];
    for (let done = 0; ; done++) {
      checkpoint(options, stage, done, iterations);
      round++;
      const count = done < iterations;
      const { logLikelihood, counts } = yield bounds.map((range) => ({ ...range, round, count }));
      logLikelihoods.push(logLikelihood);
      objectives.push(logLikelihood + logPrior());
      const hasConverged = done > 0 && objectives[done] - objectives[done - 1] < tolerance;
      if (hasConverged || !counts) {
        const stopReason = hasConverged ? "converged" : "iteration-limit";
        return { logLikelihoods, objectives, iterations: done, stopReason };
      }
      for (const row of free) estimateFrom(counts, pseudocounts[row.table], row, values);
    }
  }

  function* allRuns(): Generator<Chunk[], Fit<State, Observed>, Expectation> {
    const runs: FitRun[] = [];
    let best: { run: FitRun; values: Float64Array } | undefined;
    do {
      values.set(start.values);
      if (runs.length > 0 || !options.start) {
        // Exponential weights make every distribution equally likely, so states start well apart.
        const weights = values.subarray(0, -SPARE).map(() => -Math.log(random() + 2 ** -33));
        for (const row of free) estimateFrom(weights, 0, row, values);
      }
      const run = yield* climb(`Baum-Welch, run ${runs.length + 1} of ${restarts + 1}`);
      runs.push(run);
      if (!best || run.objectives[run.iterations] > best.run.objectives[best.run.iterations]) {
        best = { run, values: values.slice() };
      }
    } while (runs.length <= restarts);
    const tables = tablesOf(parametersOver(start, best.values), hasEnd);
    return { hmm: createHmm({ ...template, ...tables }), ...best.run, runs };
  }

  const { size, symbolCount } = start;
  return { workload: { ...corpus, size, symbolCount, values }, rounds: allRuns() };
}

/**
 * Learns an HMM from unlabelled sequences by Baum-Welch (expectation-maximisation), which climbs to
 * a local maximum of the likelihood. Empty sequences are skipped.
 * @throws {@link ImpossibleSequenceError} naming a sequence that the start cannot produce.
 */
export function fitHmm<State extends Label = number, Observed extends Label = string>(
  sequences: Iterable<Sequence<Observed>>,
  options: FitOptions<State, Observed>,
): Fit<State, Observed> {
  const { workload, rounds } = startFitting(sequences, options);
  const expect = expectationTask(workload);
  let step = rounds.next();
  while (!step.done) {
    let total: Expectation | undefined;
    for (const chunk of step.value) total = addExpectation(total, expect(chunk));
    step = rounds.next(total as Expectation);
  }
  return step.value;
}
