import { withRoom } from "@nlp/plumbing";
import { type BeamOptions, firstBest, hasBeam, keepBest, TIE } from "./beam.js";
import { ImpossibleSequenceError } from "./errors.js";
import type { Lattice } from "./lattice.js";

/**
 * The forward pass, in log space. Each node takes the best path into it, with ties to the first, or
 * given `sums` the sum of all. Scores are kept relative to each position's best, so they stay precise
 * at any length, and it returns the total of those bests. `sums` is left with each node's log sum
 * before its own score.
 */
function walkForward(lattice: Lattice, beam: BeamOptions, sums?: Float64Array): number {
  const { length, starts, scores, rows, columns, firstSuccessors, endSuccessors } = lattice;
  const { forward, backPointers } = lattice;
  const { beamWidth, beamMargin = Number.MAX_VALUE } = beam;
  // The margin is applied on the way, since a pass of its own slows tagging by about 5%.
  const floor = -beamMargin - TIE;
  for (let node = 0; node < starts[1]; node++) {
    forward[node] = 0;
    backPointers[node] = -1;
  }
  // While a node is being summed, its sum is `sums[node] * exp(forward[node])`.
  sums?.fill(1, 0, starts[1]);
  let total = 0;
  for (let position = 0; position < length; position++) {
    const start = starts[position];
    const end = starts[position + 1];
    let top = -Infinity;
    for (let node = start; node < end; node++) {
      if (sums) {
        if (sums[node] > 1) forward[node] += Math.log(sums[node]);
        sums[node] = forward[node];
      }
      const score = forward[node] + scores[node];
      forward[node] = score;
      if (score > top) top = score;
    }
    if (top === -Infinity) {
      const advice = hasBeam(beam) && position > 0 ? " within the beam; try a wider one" : "";
      throw new ImpossibleSequenceError(position, undefined, advice);
    }
    total += top;
    if (position === length - 1) {
      for (let node = start; node < end; node++) forward[node] -= top;
      break;
    }
    if (beamWidth !== undefined && end - start > beamWidth)
      keepBest(forward, start, end, beamWidth);
    for (let node = end, last = starts[position + 2]; node < last; node++) {
      forward[node] = -Infinity;
      backPointers[node] = -1;
    }
    for (let from = start; from < end; from++) {
      const base = forward[from] - top;
      forward[from] = base < floor ? -Infinity : base;
      if (base < floor) continue;
      if (rows[from] < 0) rows[from] = lattice.findRow(from, position);
      const row = rows[from];
      const transitions = lattice.transitions;
      const last = endSuccessors[from];
      // Two loops, since a test inside one slows a dense model by about 8%.
      if (sums) {
        for (let to = firstSuccessors[from]; to < last; to++) {
          const score = base + transitions[row + columns[to]];
          const best = forward[to];
          if (score > best) {
            sums[to] = best === -Infinity ? 1 : sums[to] * Math.exp(best - score) + 1;
            forward[to] = score;
          } else if (score > -Infinity) sums[to] += Math.exp(score - best);
        }
      } else {
        for (let to = firstSuccessors[from]; to < last; to++) {
          const score = base + transitions[row + columns[to]];
          if (score > forward[to] + TIE) {
            forward[to] = score;
            backPointers[to] = from;
          }
        }
      }
    }
  }
  return total;
}

/** Viterbi. Returns the best path's score and leaves its nodes in `lattice.path`. */
export function findBestPath(lattice: Lattice, beam: BeamOptions): number {
  const { length, starts, forward, backPointers, path } = lattice;
  if (length === 0) return 0;
  const total = walkForward(lattice, beam);
  path[length - 1] = firstBest(forward, starts[length - 1], starts[length]);
  for (let position = length - 1; position > 0; position--)
    path[position - 1] = backPointers[path[position]];
  return total + forward[path[length - 1]];
}

/**
 * Forward-backward. Returns the log of the sum over all paths, and leaves each node's share of it
 * in `lattice.posteriors`. Going back, a node hands its share to its predecessors in proportion to
 * what each gave it, so there are no backward scores to overflow.
 */
export function findPosteriors(lattice: Lattice, beam: BeamOptions): number {
  const { length, starts, rows, columns, firstSuccessors, endSuccessors, forward } = lattice;
  if (length === 0) return 0;
  lattice.posteriors = withRoom(lattice.posteriors, starts[length]);
  const total = walkForward(lattice, beam, lattice.posteriors);
  const { transitions, posteriors } = lattice;
  let sum = 0;
  for (let node = starts[length - 1]; node < starts[length]; node++) sum += Math.exp(forward[node]);
  for (let position = length - 1; position >= 0; position--) {
    for (let from = starts[position]; from < starts[position + 1]; from++) {
      const base = forward[from];
      let share = 0;
      if (position === length - 1) share = Math.exp(base) / sum;
      else if (base > -Infinity) {
        for (let to = firstSuccessors[from], last = endSuccessors[from]; to < last; to++) {
          if (posteriors[to] === 0) continue;
          const score = base + transitions[rows[from] + columns[to]];
          share += posteriors[to] * Math.exp(score - forward[to]);
        }
      }
      // The node's forward score is spent: its place takes the sum that its predecessors need.
      forward[from] = posteriors[from];
      posteriors[from] = Math.min(share, 1);
    }
  }
  return total + Math.log(sum);
}
