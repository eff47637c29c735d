import { OptionError } from "@nlp/core";
import { checkFlag, checkNumber, checkOptions, refuseOptions } from "@nlp/plumbing";
import { type Label, remembered } from "../chain/tables.js";
import { type BeamOptions, checkBeam, hasBeam } from "../decode/beam.js";
import { findBestPaths } from "../decode/best-paths.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { Lattice } from "../decode/lattice.js";
import { findBestPath } from "../decode/walk.js";
import { cellCount, KEPT_LENGTH } from "../kernels/cells.js";
import type { Decoder } from "../kernels/decoder.js";
import { denseAdvance } from "../kernels/dense-advance.js";
import { denseViterbi } from "../kernels/dense-viterbi.js";
import { type EmissionRows, sparseOf, type Transitions } from "../kernels/inputs.js";
import { smallViterbi } from "../kernels/small-viterbi.js";
import { sparseViterbi } from "../kernels/sparse-viterbi.js";
import { type HmmOf, logOfEmpty, logsOf, type Observations, prepare } from "./prepared.js";

/** One state for each observation. */
export interface StatePath<State> {
  path: State[];
  /** The natural log of the joint probability of the path and the observations. */
  logProbability: number;
}

export const decoderOf = /* @__PURE__ */ remembered((logs: Transitions): Decoder => {
  const { size, transition } = logs;
  if (size <= 4) return smallViterbi(logs);
  const edges = transition.filter(Number.isFinite).length;
  const isPaired = size <= 28 && edges === size * size;
  if (isPaired || edges > 8 * size) return denseViterbi(logs, denseAdvance(logs, isPaired));
  return sparseViterbi(sparseOf(logs, -Infinity));
});

/** Turns indices into labels, in place. */
function labelsOf<State>(states: readonly State[], path: unknown[]): State[] {
  // A frozen array is slow to index.
  const labels = [...states];
  for (let position = 0; position < path.length; position++)
    path[position] = labels[path[position] as number];
  return path as State[];
}

/**
 * The most probable states behind the observations. Ties go to the state listed first.
 * @throws {@link ImpossibleSequenceError} naming the position where every path dies.
 */
export function viterbi<State extends Label, Observed extends Label, Item = never>(
  hmm: HmmOf<State, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  ...surplus: []
): StatePath<State> {
  refuseOptions(surplus.at(0));
  const [parameters, rows] = prepare(hmm, observations, logsOf);
  if (rows.length === 0) return { path: [], logProbability: logOfEmpty(hmm) };
  const path = new Array<number>(rows.length);
  const logProbability = decoderOf(parameters)(rows, path);
  return { path: labelsOf(hmm.states, path), logProbability };
}

// The beam, k-best and the trellis are the general decoder on an HMM's lattice.

let kept: Lattice | undefined;

/** Node `position * size + state` is that cell of the trellis. The lattice is valid until the next call. */
function latticeOf({ size, initial, transition, end }: Transitions, from: EmissionRows): Lattice {
  const { length, values: emission } = from;
  const nodes = cellCount(length, size, 26);
  kept ??= new Lattice();
  const lattice = nodes > KEPT_LENGTH ? new Lattice() : kept;
  lattice.reserve(length, nodes);
  lattice.transitions = transition;
  const { starts, scores, rows, columns, firstSuccessors, endSuccessors } = lattice;
  for (let position = 0, node = 0; position < length; position++) {
    const next = node + size;
    const offset = from.offsetOf(position);
    starts[position + 1] = next;
    for (let state = 0; state < size; state++, node++) {
      let score = emission[offset + state];
      if (position === 0) score += initial[state];
      if (position === length - 1) score += end[state];
      scores[node] = score;
      rows[node] = state * size;
      columns[node] = state;
      firstSuccessors[node] = next;
      endSuccessors[node] = next + size;
    }
  }
  return lattice;
}

/** The `count` most probable paths, best first, or all possible paths if there are fewer. */
export function viterbiPaths<State extends Label, Observed extends Label, Item = never>(
  hmm: HmmOf<State, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  count: number,
  options: BeamOptions = {},
): StatePath<State>[] {
  checkNumber("count", count, { integer: true, minimum: 1 });
  checkBeam(options);
  const [parameters, rows] = prepare(hmm, observations, logsOf);
  if (rows.length === 0) return [{ path: [], logProbability: logOfEmpty(hmm) }];
  const lattice = latticeOf(parameters, rows);
  return findBestPaths(lattice, count, options).map(({ nodes, score }) => {
    const path = new Array<number>(nodes.length);
    for (let at = 0; at < nodes.length; at++) path[at] = lattice.columns[nodes[at]];
    return { path: labelsOf(hmm.states, path), logProbability: score };
  });
}

/** Viterbi that drops unpromising states at each position, and so may miss the best path. */
export function beamSearch<State extends Label, Observed extends Label, Item = never>(
  hmm: HmmOf<State, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  beam: BeamOptions,
): StatePath<State> {
  checkBeam(beam);
  if (!hasBeam(beam)) throw new OptionError("beamWidth", "or `beamMargin` is needed");
  return viterbiPaths(hmm, observations, 1, beam)[0];
}

/** A state at a position. Its probability is the previous cell's × `transition` × `emission`. */
export interface TrellisCell {
  /** The natural log of the probability of the best path that ends here. */
  logProbability: number;
  /** The index of that path's previous state. Null at the first position, or if no path enters. */
  backPointer: number | null;
  /** The probability of the step from `backPointer`; at the first position, of starting here. */
  transition: number;
  /** The probability, or the density, of this position's observation in this state. */
  emission: number;
  /** Whether the beam dropped the cell, so that no path goes on from it. */
  pruned: boolean;
}

/** Viterbi's result with its working. An end probability is in the result, and not in a cell. */
export interface Trellis<State> extends StatePath<State> {
  /** `cells[position][state]`. */
  cells: TrellisCell[][];
  /** With `allowImpossible`, the index of the first position that no path gets past. `path` is then empty. */
  diesAt?: number;
}

/** Runs {@link viterbi} and keeps the whole table, to show where each number comes from. */
export function viterbiTrellis<State extends Label, Observed extends Label, Item = never>(
  hmm: HmmOf<State, Observed, Item>,
  observations: NoInfer<Observations<Observed, Item>>,
  options: BeamOptions & { allowImpossible?: boolean } = {},
): Trellis<State> {
  const { allowImpossible, ...beam } = checkOptions(options, [
    "beamWidth",
    "beamMargin",
    "allowImpossible",
  ]);
  checkFlag("allowImpossible", allowImpossible);
  checkBeam(beam);
  const [logs, rows] = prepare(hmm, observations, logsOf);
  const { size } = logs;
  const { length, values: emission } = rows;
  cellCount(length, size, 23);
  const lattice = latticeOf(logs, rows);
  let logProbability = -Infinity;
  let diesAt = length;
  try {
    logProbability = length === 0 ? logOfEmpty(hmm) : findBestPath(lattice, beam);
  } catch (error) {
    if (!(allowImpossible && error instanceof ImpossibleSequenceError)) throw error;
    diesAt = error.position;
  }
  // A symbol's probability is shown as it was given, and not as the exponential of its log.
  const [, shown] = hmm.symbols ? prepare(hmm, observations) : [];
  const cells: TrellisCell[][] = [];
  for (let position = 0; position < length; position++) {
    const offset = rows.offsetOf(position);
    const symbol = shown?.offsetOf(position) ?? 0;
    const row = hmm.states.map((_, state): TrellisCell => {
      const node = position * size + state;
      const isEntered = position <= diesAt && lattice.backPointers[node] >= 0;
      const from = isEntered ? lattice.backPointers[node] % size : null;
      const entry = position === 0 ? hmm.initial[state] : 0;
      const step = from === null ? entry : hmm.transition[from][state];
      const emitted = emission[offset + state];
      const before = from === null ? 0 : cells[position - 1][from].logProbability;
      const log = before + Math.log(step) + emitted;
      return {
        logProbability: log,
        backPointer: from,
        transition: step,
        emission: shown?.values[symbol + state] ?? Math.exp(emitted),
        pruned: position < length - 1 && log > -Infinity && lattice.forward[node] === -Infinity,
      };
    });
    cells.push(row);
  }
  if (diesAt < length) return { path: [], logProbability, cells, diesAt };
  const path = cells.map((_, position) => hmm.states[lattice.path[position] % size]);
  return { path, logProbability, cells };
}
