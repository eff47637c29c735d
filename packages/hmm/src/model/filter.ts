import { refuseOptions } from "@nlp/plumbing";
import { type AnyHmm, createHmm, type Label, type Matrix } from "../chain/tables.js";
import { ImpossibleSequenceError, SequenceError } from "../decode/errors.js";
import { logSum, stepAhead } from "../kernels/sums.js";
import { type HmmOf, logsOf, prepare } from "./prepared.js";

/** What the next step is expected to bring. All but `end` suppose that there is one. */
export interface Forecast {
  /** The probability of each state, in the order of `states`. */
  probabilities: number[];
  /** For symbols: the probability of each, in the order of `symbols`. */
  readonly symbols?: number[];
  /** For numbers: the mean of each column. */
  readonly mean?: number[];
  /** With an end state: the probability that there is no next step. */
  end?: number;
}

/** What the observations so far say. */
export interface FilterReading {
  /** The probability of each state now, in the order of `states`. */
  probabilities: number[];
  /** The natural log of the probability of the observations so far, whatever follows them. */
  logLikelihood: number;
  forecast: Forecast;
}

/** The forward algorithm, one observation at a time. */
export interface Filter<Observation> {
  /**
   * Takes the next observation, or null for a step where nothing was seen. If it throws, the filter
   * is as it was.
   */
  update(observation: Observation | null): FilterReading;
}

/** `rows` are what each state is expected to emit: its means, or its symbols' probabilities. */
function forecastOf(hmm: AnyHmm, rows: Matrix, ahead: number[], end?: number): Forecast {
  const next = ahead.map(Math.exp);
  const total = next.reduce((sum, probability) => sum + probability);
  const probabilities = next.map((probability) => probability && probability / total);
  const expected = (): number[] =>
    rows[0].map((_, at) =>
      rows.reduce((sum, row, state) => sum + probabilities[state] * row[at], 0),
    );
  const forecast: Forecast = end === undefined ? { probabilities } : { probabilities, end };
  if (!hmm.symbols)
    return Object.assign(forecast, { mean: rows[0].length > 0 ? expected() : undefined });
  return {
    ...forecast,
    // An alphabet may be a whole vocabulary, so this is summed only if it is read.
    get symbols() {
      return expected();
    },
  };
}

/** Follows live data in constant memory. */
export function createFilter<Observed extends Label, Item = never>(
  hmm: HmmOf<Label, Observed, Item>,
  ...surplus: []
): Filter<[Item] extends [never] ? Observed | (string & {}) : Item> {
  refuseOptions(surplus.at(0));
  const model = createHmm(hmm as AnyHmm);
  const [chain] = prepare(model, []);
  const emitted = model.symbols
    ? model.emission
    : model.states.map((_, state) => model.emission.density.mean(state) ?? []);
  // In logs, since a state may trail the best by any factor and still come back.
  let ahead = model.initial.map(Math.log);
  let position = 0;
  let logLikelihood = 0;

  function withEmission(observation: unknown): number[] {
    if (observation === null) return ahead;
    try {
      const [, rows] = prepare(model, [observation], logsOf);
      const offset = rows.offsetOf(0);
      return ahead.map((log, state) => log + rows.values[offset + state]);
    } catch (error) {
      if (!(error instanceof SequenceError)) throw error;
      const message = error.message.replace(/(.*, at position )1/s, `$1${position + 1}`);
      throw Object.assign(error, { position, message });
    }
  }

  return {
    update(observation) {
      const joint = withEmission(observation);
      const top = Math.max(...joint);
      if (top === -Infinity) throw new ImpossibleSequenceError(position);
      const rest = logSum(joint.map((log) => log - top));
      const logs = joint.map((log) => log - top - rest);
      const probabilities = logs.map(Math.exp);
      ahead = stepAhead(chain, logs);
      position++;
      logLikelihood += top + rest;
      const end = model.end?.reduce((sum, chance, state) => sum + chance * probabilities[state], 0);
      return { probabilities, logLikelihood, forecast: forecastOf(model, emitted, ahead, end) };
    },
  };
}
