import type { Sequence } from "../chain/alphabet.js";
import { type Hmm, type Label, remembered } from "../chain/tables.js";
import { type Decoder, denseViterbi } from "../kernels/dense-viterbi.js";
import { leaderStep } from "../kernels/leader-step.js";
import { leftToRightViterbi } from "../kernels/left-to-right-viterbi.js";
import { finiteLogs, pairStep } from "../kernels/pair-step.js";
import { isLeftToRight, type Parameters, scratch } from "../kernels/parameters.js";
import { sparseViterbi } from "../kernels/sparse-viterbi.js";
import { encode, labelsOf, logOfEmpty, logsOf, prepare } from "./prepared.js";

/** One state for each observation. */
export interface StatePath<State> {
  path: State[];
  /** The natural log of the joint probability of the path and the observations. */
  logProbability: number;
}

const sparseOf = /* @__PURE__ */ remembered(sparseViterbi);

const decoderOf = /* @__PURE__ */ remembered((parameters: Parameters): Decoder => {
  const { size, transition } = parameters;
  const logs = logsOf(parameters);
  const edges = transition.filter(Boolean).length;
  if (size <= 32 && edges === size * size) {
    const finite = finiteLogs(logs);
    return denseViterbi(finite, pairStep(finite));
  }
  if (edges > 8 * size) return denseViterbi(logs, leaderStep(logs));
  return isLeftToRight(parameters) ? leftToRightViterbi(logs) : sparseOf(logs);
});

const pathScratch = /* @__PURE__ */ scratch(Int32Array);

function logProbabilityOf(
  logs: Parameters,
  ids: Int32Array,
  path: Int32Array,
  length: number,
): number {
  const { size, initial, transition, emission, end } = logs;
  let state = path[0];
  let total = initial[state] + emission[ids[0] * size + state];
  for (let position = 1; position < length; position++) {
    const next = path[position];
    total += transition[state * size + next] + emission[ids[position] * size + next];
    state = next;
  }
  return total + end[state];
}

/**
 * The most probable states behind the observations. Ties go to the state listed first.
 * @throws {@link ImpossibleSequenceError} naming the position where every path dies.
 */
export function viterbi<State extends Label, Observed extends Label>(
  hmm: Hmm<State, Observed>,
  observations: Sequence<Observed | (string & {})>,
): StatePath<State> {
  const prepared = prepare(hmm);
  const { parameters } = prepared;
  const { ids, length } = encode(prepared, observations);
  if (length === 0) return { path: [], logProbability: logOfEmpty(hmm) };
  const logs = logsOf(parameters);
  const path = pathScratch(length);
  decoderOf(parameters)(ids, length, path);
  const logProbability = logProbabilityOf(logs, ids, path, length);
  // Only this kernel can say where the paths die, and it throws.
  if (logProbability === -Infinity) sparseOf(logs)(ids, length, path);
  return { path: labelsOf(hmm.states, path, length), logProbability };
}
