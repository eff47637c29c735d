import type { Sequence } from "../chain/alphabet.js";
import type { Hmm, Label } from "../chain/tables.js";
import { type BeamOptions, checkBeam } from "../decode/beam.js";
import { findBestPath } from "../decode/best-path.js";
import { cellCount } from "../kernels/parameters.js";
import { latticeOf } from "./lattice-of.js";
import { encode, logOfEmpty, logsOf, prepare } from "./prepared.js";
import type { StatePath } from "./viterbi.js";

/** A state at a position. Its probability is the previous cell's × `transition` × `emission`. */
export interface TrellisCell {
  /** The natural log of the probability of the best path that ends here. */
  logProbability: number;
  /** The index of that path's previous state. Null at the first position, or if no path enters. */
  backPointer: number | null;
  /** The probability of the step from `backPointer`; at the first position, of starting here. */
  transition: number;
  /** The probability that this state emits this position's observation. */
  emission: number;
  /** Whether the beam dropped the cell, so that no path goes on from it. */
  pruned: boolean;
}

/** Viterbi's result with its working. An end probability is in the result, and not in a cell. */
export interface Trellis<State> extends StatePath<State> {
  /** `cells[position][state]`. */
  cells: TrellisCell[][];
}

/** Runs {@link viterbi} and keeps the whole table, to show where each number comes from. */
export function viterbiTrellis<State extends Label, Observed extends Label>(
  hmm: Hmm<State, Observed>,
  observations: Sequence<Observed | (string & {})>,
  options: BeamOptions = {},
): Trellis<State> {
  checkBeam(options);
  const prepared = prepare(hmm);
  const { size, initial, transition, emission } = prepared.parameters;
  const { ids, length } = encode(prepared, observations);
  cellCount(length, size, 23);
  const lattice = latticeOf(logsOf(prepared.parameters), ids, length);
  const logProbability = length === 0 ? logOfEmpty(hmm) : findBestPath(lattice, options);
  const cells: TrellisCell[][] = [];
  for (let position = 0; position < length; position++) {
    const row = hmm.states.map((_, state): TrellisCell => {
      const node = position * size + state;
      const from = lattice.backPointers[node] < 0 ? null : lattice.backPointers[node] % size;
      const entry = position === 0 ? initial[state] : 0;
      const step = from === null ? entry : transition[from * size + state];
      const emitted = emission[ids[position] * size + state];
      const before = from === null ? 0 : cells[position - 1][from].logProbability;
      const log = before + Math.log(step) + Math.log(emitted);
      return {
        logProbability: log,
        backPointer: from,
        transition: step,
        emission: emitted,
        pruned: position < length - 1 && log > -Infinity && lattice.forward[node] === -Infinity,
      };
    });
    cells.push(row);
  }
  const path = cells.map((_, position) => hmm.states[lattice.path[position] % size]);
  return { path, logProbability, cells };
}
