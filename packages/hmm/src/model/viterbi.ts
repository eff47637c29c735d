import { refuseOptions } from "@nlp/plumbing";
import type { Sequence } from "../chain/alphabet.js";
import { type Hmm, type Label, remembered } from "../chain/tables.js";
import { scratch } from "../kernels/cells.js";
import { type Decoder, denseViterbi } from "../kernels/dense-viterbi.js";
import { sparseOf, type Transitions } from "../kernels/inputs.js";
import { leaderStep } from "../kernels/leader-step.js";
import { pairStep } from "../kernels/pair-step.js";
import { sparseViterbi } from "../kernels/sparse-viterbi.js";
import { labelsOf, logOfEmpty, logsOf, prepare } from "./prepared.js";

/** One state for each observation. */
export interface StatePath<State> {
  path: State[];
  /** The natural log of the joint probability of the path and the observations. */
  logProbability: number;
}

export const decoderOf = /* @__PURE__ */ remembered((logs: Transitions): Decoder => {
  const { size, transition } = logs;
  const edges = transition.filter(Number.isFinite).length;
  if (size <= 32 && edges === size * size) return denseViterbi(logs, pairStep(logs));
  if (edges > 8 * size) return denseViterbi(logs, leaderStep(logs));
  return sparseViterbi(sparseOf(logs, -Infinity));
});

const pathScratch = /* @__PURE__ */ scratch(Int32Array);

/**
 * The most probable states behind the observations. Ties go to the state listed first.
 * @throws {@link ImpossibleSequenceError} naming the position where every path dies.
 */
export function viterbi<State extends Label, Observed extends Label>(
  hmm: Hmm<State, Observed>,
  observations: Sequence<Observed | (string & {})>,
  ...surplus: []
): StatePath<State> {
  refuseOptions(surplus.at(0));
  const { parameters, rows } = prepare(hmm, observations, logsOf);
  if (rows.length === 0) return { path: [], logProbability: logOfEmpty(hmm) };
  const path = pathScratch(rows.length);
  const logProbability = decoderOf(parameters)(rows, path);
  return { path: labelsOf(hmm.states, path, rows.length), logProbability };
}
