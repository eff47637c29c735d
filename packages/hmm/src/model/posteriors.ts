import { refuseOptions } from "@nlp/plumbing";
import { type Label, remembered } from "../chain/tables.js";
import { firstBest } from "../decode/beam.js";
import { cellCount } from "../kernels/cells.js";
import type { Transitions } from "../kernels/inputs.js";
import { logSum, PathSums } from "../kernels/sums.js";
import { type HmmOf, logOfEmpty, logsOf, type Observations, prepare } from "./prepared.js";

const sumsOf = /* @__PURE__ */ remembered((chain: Transitions) => new PathSums(chain));

/**
 * The natural log of the probability of the observations, summed over all paths by the forward
 * algorithm. It is -Infinity if they are impossible.
 */
export function logLikelihood<Observed extends Label, Item = never>(
  hmm: HmmOf<Label, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  ...surplus: []
): number {
  refuseOptions(surplus.at(0));
  const [parameters, rows] = prepare(hmm, observations);
  return rows.length === 0 ? logOfEmpty(hmm) : sumsOf(parameters).logLikelihood(rows);
}

/** The probability of each state at each position, given the whole sequence. */
export interface Posteriors {
  /** Row after row: the entry of a position and a state is at `position * states.length + state`. */
  probabilities: Float64Array;
  logLikelihood: number;
}

/**
 * Forward-backward.
 * @throws {@link ImpossibleSequenceError} naming the position where every path dies.
 */
export function posteriors<Observed extends Label, Item = never>(
  hmm: HmmOf<Label, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  ...surplus: []
): Posteriors {
  refuseOptions(surplus.at(0));
  const [parameters, rows] = prepare(hmm, observations);
  const probabilities = new Float64Array(cellCount(rows.length, parameters.size, 29));
  if (rows.length === 0) return { probabilities, logLikelihood: logOfEmpty(hmm) };
  const total = sumsOf(parameters).posteriors(rows, probabilities);
  return { probabilities, logLikelihood: total };
}

/** The most probable state at each position, taken alone. */
export interface PosteriorPath<State> {
  path: State[];
  /** The posterior probability of each state of `path`. */
  confidences: number[];
  logLikelihood: number;
}

/**
 * Posterior decoding. It gets the most states right on average, but unlike Viterbi's, its path may
 * take a transition of probability zero.
 */
export function posteriorPath<State extends Label, Observed extends Label, Item = never>(
  hmm: HmmOf<State, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  ...surplus: []
): PosteriorPath<State> {
  const { probabilities, logLikelihood } = posteriors(hmm, observations, ...surplus);
  const size = hmm.states.length;
  const path: State[] = [];
  const confidences: number[] = [];
  for (let row = 0; row < probabilities.length; row += size) {
    const best = firstBest(probabilities, row, row + size);
    path.push(hmm.states[best - row]);
    confidences.push(Math.min(probabilities[best], 1));
  }
  return { path, confidences, logLikelihood };
}

/** A state at a position. Its probability is α × β over the likelihood of the whole sequence. */
export interface PosteriorCell {
  probability: number;
  /** The natural log of α: the probability of the observations so far, and of being in this state. */
  logForward: number;
  /** The natural log of β: the probability of the rest, its end included, given this state. */
  logBackward: number;
}

/**
 * {@link posteriors} with the textbook's α and β, to show where each number comes from.
 * `posteriors` itself rescales as it goes, and keeps neither. The result is `cells[position][state]`.
 */
export function posteriorTrellis<Observed extends Label, Item = never>(
  hmm: HmmOf<Label, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  ...surplus: []
): { cells: PosteriorCell[][]; logLikelihood: number } {
  const [parameters, rows] = prepare(hmm, observations, logsOf);
  const { size, initial, transition, end } = parameters;
  const { length, values: emission } = rows;
  cellCount(length, size, 23);
  const { probabilities, logLikelihood } = posteriors(hmm, observations, ...surplus);
  const emitted = (position: number, state: number): number =>
    emission[rows.offsetOf(position) + state];
  const cells: PosteriorCell[][] = [];
  for (let position = 0; position < length; position++) {
    cells[position] = hmm.states.map((_label, state) => {
      const ways = cells[position - 1]?.map(
        ({ logForward }, from) => logForward + transition[from * size + state],
      );
      const logForward = (ways ? logSum(ways) : initial[state]) + emitted(position, state);
      return {
        probability: probabilities[position * size + state],
        logForward,
        logBackward: end[state],
      };
    });
  }
  for (let next = length - 1; next > 0; next--) {
    for (const [state, cell] of cells[next - 1].entries()) {
      cell.logBackward = logSum(
        cells[next].map(
          ({ logBackward }, to) => transition[state * size + to] + emitted(next, to) + logBackward,
        ),
      );
    }
  }
  return { cells, logLikelihood };
}
