import type { Sequence } from "../chain/alphabet.js";
import type { Hmm, Label } from "../chain/tables.js";
import { cellCount } from "../kernels/cells.js";
import { posteriors } from "./posteriors.js";
import { logsOf, prepare } from "./prepared.js";

/** A state at a position. Its probability is α × β over the likelihood of the whole sequence. */
export interface PosteriorCell {
  probability: number;
  /** The natural log of α: the probability of the observations so far, and of being in this state. */
  logForward: number;
  /** The natural log of β: the probability of the rest, its end included, given this state. */
  logBackward: number;
}

function logSum(logs: number[]): number {
  const top = Math.max(...logs);
  if (top === -Infinity) return top;
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}

/**
 * {@link posteriors} with the textbook's α and β, to show where each number comes from.
 * `posteriors` itself rescales as it goes, and keeps neither. The result is `cells[position][state]`.
 */
export function posteriorTrellis<Observed extends Label>(
  hmm: Hmm<Label, Observed>,
  observations: Sequence<Observed | (string & {})>,
  ...surplus: []
): { cells: PosteriorCell[][]; logLikelihood: number } {
  const { parameters, rows } = prepare(hmm, observations, logsOf);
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
