import { createRandom } from "@nlp/core";
import { checkpoint, sharedArray } from "@nlp/plumbing";
import { Alphabet, type Sequence } from "../chain/alphabet.js";
import { type AnyHmm, createHmm, type Label, type SeriesHmm, showLabel } from "../chain/tables.js";
import type { Density, Emission, Series } from "../emissions/emission.js";
import { SPARE } from "../kernels/inputs.js";
import { parametersOf, parametersOver, reorderStates, tablesOf } from "../model/parameters.js";
import { forgetOrder, isHopeless, isSlowing, isStill, PLATEAU } from "./convergence.js";
import { countPath, encodeAll, sequenceList } from "./corpus.js";
import { distributionsOf, estimateFrom, forbid } from "./distributions.js";
import {
  addExpectation,
  chunkLengthOf,
  type Expectation,
  expectationTask,
  type Round,
  type Workload,
} from "./expectation.js";
import {
  type AnyFitOptions,
  candidatesOf,
  type FitOptions,
  type SeriesFitOptions,
  settingsOf,
  templateOf,
} from "./options.js";
import { chunksOf, firstMargin, WIDENING } from "./pieces.js";
import { type Candidate, chooseFit, type Fit, type FitOf, type FitRun } from "./result.js";

/** A run, which can be paused. `counts` are those of its last E step. */
interface Climber {
  run: number;
  values: Float64Array;
  density?: Density;
  counts?: Float64Array;
  /** The margin that the pieces of a long sequence have needed so far. */
  margin?: number;
  logLikelihoods: number[];
  objectives: number[];
  stopReason?: FitRun["stopReason"];
  /** The log-likelihood when it was last found to be on the plateau. */
  plateau: number;
}

type Rounds<Result> = Generator<Round, Result, Expectation>;

/** Each start of a series has this many iterations before the starts are compared. */
const TRIAL_ITERATIONS = 5;
/** The gain at which the best run of a series stops, unless a tolerance is given. */
const POLISH = 1e-8;

/** How a model of series computes its emissions. A model of symbols has none. */
const densityOf = (hmm?: AnyHmm): Density | undefined =>
  (hmm?.emission as Partial<Emission> | undefined)?.density;

const heightOf = ({ objectives }: Climber): number => objectives[objectives.length - 1];

/** The sequences, read once. A series is left for its density to check. */
export function trainingList(
  sequences: Iterable<unknown>,
  options: AnyFitOptions,
): Sequence<Label>[] {
  const isSeries = options.family ?? densityOf(options.start);
  return sequenceList(sequences as Iterable<Sequence<Label>>, isSeries && ((sequence) => sequence));
}

/**
 * Baum-Welch with the E step left to a driver, which answers each round with the sum of its chunks.
 * `isLocal` says that no other thread can do them.
 */
export function startFitting(
  list: readonly Sequence<Label>[],
  options: AnyFitOptions,
): { workload: Workload; rounds: Rounds<Candidate>; isLocal?: boolean } {
  const { iterations, tolerance, restarts, frozen, pseudocounts, varianceFloor } =
    settingsOf(options);
  const random = createRandom(options.seed ?? 1);
  const template = templateOf(list, options);
  const blank = densityOf(template);
  const data =
    blank?.trainingData(list) ??
    encodeAll(list, new Alphabet(template.symbols ?? [], "symbol", template.unknownSymbol));
  const observationCount = blank?.observationCount(data) ?? data.starts[list.length];
  const start = parametersOf(template);
  const hasEnd = template.end !== undefined;
  const distributions = distributionsOf(start, hasEnd);
  const isOrdered =
    forbid(start, distributions, template.states, options.forbidden).length > 0 || !!options.start;
  const free = distributions.filter(({ table }) => !frozen.includes(table));
  // A row that sums to a little over 1 would make the first step look like a loss, and end the run.
  for (const row of free) estimateFrom(start.values, 0, row, start.values);
  const learned = frozen.includes("emission") ? undefined : blank;
  const guards = { varianceFloor, pseudocount: pseudocounts.emission };
  const guessing = { random, isOrdered: isOrdered && start.transition.includes(0) };
  const chunkLength = chunkLengthOf(start, blank);
  const shared = parametersOver(start, sharedArray(Float64Array, start.values.length));
  let serial = 0;

  function logPrior({ values, density }: Climber): number {
    let total = (learned && density && guards.pseudocount * density.logPrior()) || 0;
    for (const { table, cells } of free) {
      if (pseudocounts[table] === 0) continue;
      for (const at of cells)
        if (values[at] > 0) total += pseudocounts[table] * Math.log(values[at]);
    }
    return total;
  }

  function newClimber(run: number): Climber {
    const turn = options.start ? run - 1 : run;
    const values = start.values.slice();
    const guess = turn < 0 ? undefined : learned?.start(data, guards, { ...guessing, turn });
    if (guess) {
      const counts = parametersOver(start);
      let at = 0;
      for (const [first, end] of guess.runs) {
        countPath(counts, guess.labels, at, at + end - first);
        at += end - first;
      }
      // The runs of a sample start and end anywhere.
      counts.initial.fill(0);
      counts.end.fill(0);
      for (const row of free) estimateFrom(counts.values, 1, row, values);
    } else if (turn >= 0) {
      // Exponential weights make every distribution equally likely, so states start well apart.
      const weights = values.subarray(0, -SPARE).map(() => -Math.log(random() + 2 ** -33));
      for (const row of free) estimateFrom(weights, 0, row, values);
    }
    return {
      run,
      values,
      density: guess?.density ?? blank,
      logLikelihoods: [],
      objectives: [],
      plateau: -Infinity,
    };
  }

  /** One E step, under the shared parameters. */
  function* expectation(climber: Climber, count: boolean): Rounds<Expectation> {
    const emission = climber.density?.emission();
    for (climber.margin ??= firstMargin(start, chunkLength); ; climber.margin *= WIDENING) {
      const { margin } = climber;
      const chunkCount = chunksOf(data.starts, chunkLength, margin).length;
      const result = yield { serial: serial++, count, emission, margin, chunkCount };
      if (!result.isTorn) return result;
    }
  }

  function* hasConverged(climber: Climber): Rounds<boolean> {
    const { objectives, counts } = climber;
    const logLikelihood = climber.logLikelihoods[objectives.length - 1];
    if (isStill(objectives, tolerance)) return true;
    if (!isSlowing(objectives, tolerance) || logLikelihood < climber.plateau + PLATEAU)
      return false;
    if (!counts || frozen.includes("transition")) return true;
    forgetOrder(shared, parametersOver(start, counts), hasEnd);
    const orderless = (yield* expectation(climber, false)).logLikelihood;
    if (Math.abs(logLikelihood - orderless) > PLATEAU) return true;
    climber.plateau = logLikelihood;
    return false;
  }

  /** An M step, unless it is the first, and an E step. Returns whether another may follow. */
  function* iterate(climber: Climber): Rounds<boolean> {
    const { run, values, counts, logLikelihoods, objectives } = climber;
    const done = objectives.length;
    checkpoint(options, `Baum-Welch, run ${run + 1} of ${restarts + 1}`, done, iterations);
    if (counts) {
      for (const row of free) estimateFrom(counts, pseudocounts[row.table], row, values);
      const statistics = parametersOver(start, counts).emission;
      if (learned) climber.density = climber.density?.update(data, statistics, guards);
    }
    shared.values.set(values);
    const result = yield* expectation(climber, done < iterations);
    climber.counts = result.counts ?? counts;
    logLikelihoods.push(result.logLikelihood);
    objectives.push(result.logLikelihood + logPrior(climber));
    return done < iterations;
  }

  /** The highest of the runs that have stopped. Only it keeps its tables. */
  let best: Climber | undefined;

  /** Iterates until the run stops, or has done `pause` iterations. */
  function* climb(climber: Climber, pause: number): Rounds<void> {
    while (!climber.stopReason && climber.objectives.length <= pause) {
      if (learned && best && isHopeless(climber.objectives, heightOf(best)))
        climber.stopReason = "dropped";
      else {
        const mayGoOn = yield* iterate(climber);
        if (yield* hasConverged(climber)) climber.stopReason = "converged";
        else if (!mayGoOn) climber.stopReason = "iteration-limit";
      }
    }
    if (!climber.stopReason || climber === best) return;
    const loser = best && heightOf(best) >= heightOf(climber) ? climber : best;
    if (loser !== climber) best = climber;
    if (loser) Object.assign(loser, { values: new Float64Array(0), counts: undefined });
  }

  function modelOf({ values, density }: Climber): AnyHmm {
    const parameters = parametersOver(start, values);
    if (!density) return createHmm({ ...template, ...tablesOf(parameters, hasEnd) } as AnyHmm);
    const order = isOrdered ? undefined : density.order();
    if (order) reorderStates(parameters, order);
    const emission = (order ? density.reordered(order) : density).emission();
    return createHmm({ states: template.states, ...tablesOf(parameters, hasEnd), emission });
  }

  function* allRuns(): Rounds<Candidate> {
    // A random start for symbols may be slow at first and still win, so each of those runs to its end.
    const pause = learned ? TRIAL_ITERATIONS : iterations;
    const climbers: Climber[] = [];
    for (let run = 0; run <= restarts; run++) {
      climbers.push(newClimber(run));
      yield* climb(climbers[run], pause);
    }
    for (const climber of climbers.toSorted((left, right) => heightOf(right) - heightOf(left)))
      yield* climb(climber, iterations);
    const winner = best as Climber;
    // A parameter's error goes as the root of the last gain, so the default tolerance leaves it in the third digit.
    const isPolished = learned && options.tolerance === undefined;
    while (
      isPolished &&
      winner.objectives.length <= iterations &&
      !isSlowing(winner.objectives, POLISH) &&
      !isStill(winner.objectives, POLISH)
    )
      yield* iterate(winner);
    const runs = climbers.map(({ logLikelihoods, objectives, stopReason }) => ({
      logLikelihoods,
      objectives,
      iterations: objectives.length - 1,
      stopReason: stopReason as FitRun["stopReason"],
    }));
    const hmm = modelOf(winner);
    const parameterCount = free.reduce(
      (sum, { cells }) => sum + cells.filter((at) => start.values[at] > 0).length - 1,
      learned?.parameterCount ?? 0,
    );
    const notices =
      (learned && densityOf(hmm)?.notices(data, guards, hmm.states.map(showLabel))) ?? [];
    const run = runs[winner.run];
    const logLikelihood = run.logLikelihoods[run.iterations];
    const aic = 2 * parameterCount - 2 * logLikelihood;
    const bic = Math.log(observationCount) * parameterCount - 2 * logLikelihood;
    const score = { logLikelihood, parameterCount, aic, bic };
    return { hmm, ...run, ...score, observationCount, runs, notices };
  }

  const { size, symbolCount, values } = shared;
  return {
    workload: { data, size, symbolCount, values, chunkLength },
    rounds: allRuns(),
    isLocal: blank?.isLocal,
  };
}

/**
 * Learns an HMM from unlabelled sequences by Baum-Welch (expectation-maximisation), which climbs to
 * a local maximum of the likelihood. Empty sequences are skipped.
 * @throws {@link ImpossibleSequenceError} naming a sequence that the start cannot produce.
 */
export function fitHmm<State extends Label = number, Observed extends Label = string>(
  sequences: Iterable<Sequence<Observed>>,
  options: FitOptions<State, Observed> & { family?: undefined },
): Fit<State, Observed>;
export function fitHmm<Kind extends Emission, State extends Label = number>(
  sequences: Iterable<NoInfer<Series<Kind>>>,
  options: SeriesFitOptions<State, Kind>,
): FitOf<SeriesHmm<State, Kind>>;
export function fitHmm(sequences: Iterable<unknown>, options: AnyFitOptions): FitOf<AnyHmm> {
  const tries = candidatesOf(options);
  const list = trainingList(sequences, options);
  const candidates = tries.map((one) => {
    const { workload, rounds } = startFitting(list, one);
    const expect = expectationTask(workload);
    let step = rounds.next();
    while (!step.done) {
      let total: Expectation | undefined;
      for (let index = 0; index < step.value.chunkCount && !total?.isTorn; index++)
        total = addExpectation(total, expect(step.value, index));
      step = rounds.next(total as Expectation);
    }
    return step.value;
  });
  return chooseFit(candidates, options);
}
