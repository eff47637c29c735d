import { refuseOptions } from "@nlp/plumbing";
import { type AnyHmm, createHmm, type Label } from "../chain/tables.js";
import { ImpossibleSequenceError, SequenceError } from "../decode/errors.js";
import { logSum } from "../kernels/sums.js";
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

/** A sum of probabilities under this may have lost terms to underflow, and is done again in logs. */
const LEAST_SUM = 1e-280;

function forecastOf(hmm: AnyHmm, next: number[], end?: number): Forecast {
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
  const { size, initial, transition: logTransition } = prepare(model, [], logsOf).parameters;
  const { transition } = prepare(model, []).parameters;
  // In logs, since a state may trail the best by any factor and still come back.
  let ahead = [...initial];
  let position = 0;
  let logLikelihood = 0;

  function withEmission(observation: unknown): number[] {
    if (observation === null) return ahead;
    try {
      const { rows } = prepare(model, [observation], logsOf);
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
      const next = logs.map((_, to) =>
        probabilities.reduce((sum, share, from) => sum + share * transition[from * size + to], 0),
      );
      ahead = next.map((sum, to) =>
        sum > LEAST_SUM
          ? Math.log(sum)
          : logSum(logs.map((log, from) => log + logTransition[from * size + to])),
      );
      position++;
      logLikelihood += top + rest;
      const end = model.end?.reduce((sum, chance, state) => sum + chance * probabilities[state], 0);
      return { probabilities, logLikelihood, forecast: forecastOf(model, next, end) };
    },
  };
}
