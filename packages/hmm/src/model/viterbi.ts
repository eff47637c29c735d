import type { Sequence } from "../chain/alphabet.js";
import { type Hmm, type Label, remembered } from "../chain/tables.js";
import { LeftToRightViterbi } from "../kernels/left-to-right-viterbi.js";
import { isLeftToRight, type Parameters, scratch } from "../kernels/parameters.js";
import { SmallViterbi } from "../kernels/small-viterbi.js";
import { ThresholdViterbi } from "../kernels/threshold-viterbi.js";
import { encode, labelsOf, logOfEmpty, logsOf, prepare } from "./prepared.js";

/** One state for each observation. */
export interface StatePath<State> {
  path: State[];
  /** The natural log of the joint probability of the path and the observations. */
  logProbability: number;
}

const generalOf = /* @__PURE__ */ remembered(
  (parameters: Parameters) => new ThresholdViterbi(logsOf(parameters)),
);

const kernelOf = /* @__PURE__ */ remembered((parameters: Parameters) => {
  if (SmallViterbi.suits(parameters)) return new SmallViterbi(logsOf(parameters));
  return isLeftToRight(parameters)
    ? new LeftToRightViterbi(logsOf(parameters))
    : generalOf(parameters);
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
  kernelOf(parameters).decode(ids, length, path);
  const logProbability = logProbabilityOf(logs, ids, path, length);
  // Only this kernel can say where the paths die, and it throws.
  if (logProbability === -Infinity) generalOf(parameters).decode(ids, length, path);
  return { path: labelsOf(hmm.states, path, length), logProbability };
}
