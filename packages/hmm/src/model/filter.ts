import { refuseOptions } from "@nlp/plumbing";
import { type AnyHmm, createHmm, type Label } from "../chain/tables.js";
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

function forecastOf(hmm: AnyHmm, ahead: number[], end?: number): Forecast {
  const next = ahead.map(Math.exp);
  const total = next.reduce((sum, probability) => sum + probability);
  const probabilities = next.map((probability) => probability && probability / total);
  const expected = (
    rowOf: (state: number) => readonly number[] | undefined,
  ): number[] | undefined => {
    const rows = probabilities.map((_, state) => rowOf(state) ?? []);
    const sums = rows[0].map((_, at) =>
      rows.reduce((sum, row, state) => sum + probabilities[state] * row[at], 0),
    );
    return sums.length > 0 ? sums : undefined;
  };
  const forecast = { probabilities, ...(end !== undefined && { end }) };
  if (!hmm.symbols)
    return { ...forecast, mean: expected((state) => hmm.emission.density.mean(state)) };
  return {
    ...forecast,
    // An alphabet may be a whole vocabulary, so this is summed only if it is read.
    get symbols() {
      return expected((state) => hmm.emission[state]);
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
      return { probabilities, logLikelihood, forecast: forecastOf(model, ahead, end) };
    },
  };
}
