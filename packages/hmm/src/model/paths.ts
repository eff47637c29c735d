import { OptionError } from "@nlp/core";
import { checkNumber } from "@nlp/plumbing";
import type { Sequence } from "../chain/alphabet.js";
import type { Hmm, Label } from "../chain/tables.js";
import { type BeamOptions, checkBeam, hasBeam } from "../decode/beam.js";
import { findBestPaths } from "../decode/best-paths.js";
import { latticeOf } from "./lattice-of.js";
import { encode, labelsOf, logOfEmpty, logsOf, prepare } from "./prepared.js";
import type { StatePath } from "./viterbi.js";

/** The `count` most probable paths, best first, or all possible paths if there are fewer. */
export function viterbiPaths<State extends Label, Observed extends Label>(
  hmm: Hmm<State, Observed>,
  observations: Sequence<Observed | (string & {})>,
  count: number,
  options: BeamOptions = {},
): StatePath<State>[] {
  checkNumber("count", count, { integer: true, minimum: 1 });
  checkBeam(options);
  const prepared = prepare(hmm);
  const { ids, length } = encode(prepared, observations);
  if (length === 0) return [{ path: [], logProbability: logOfEmpty(hmm) }];
  const lattice = latticeOf(logsOf(prepared.parameters), ids, length);
  return findBestPaths(lattice, count, options).map(({ nodes, score }) => {
    for (let at = 0; at < length; at++) nodes[at] = lattice.columns[nodes[at]];
    return { path: labelsOf(hmm.states, nodes, length), logProbability: score };
  });
}

/** Viterbi that drops unpromising states at each position, and so may miss the best path. */
export function beamSearch<State extends Label, Observed extends Label>(
  hmm: Hmm<State, Observed>,
  observations: Sequence<Observed | (string & {})>,
  beam: BeamOptions,
): StatePath<State> {
  if (!hasBeam(beam ?? {})) throw new OptionError("beamWidth", "or beamMargin is needed");
  return viterbiPaths(hmm, observations, 1, beam)[0];
}
