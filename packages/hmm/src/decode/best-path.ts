import { applyBeam, type BeamOptions, deadEnd, firstBest, TIE } from "./beam.js";
import type { Lattice } from "./lattice.js";

/**
 * Viterbi. Returns the best path's score and leaves its nodes in `lattice.path`. Ties go to the
 * first node. Scores are kept relative to each position's best, so they stay precise at any length.
 */
export function findBestPath(lattice: Lattice, beam: BeamOptions): number {
  const { length, starts, scores, columns, firstSuccessors, endSuccessors } = lattice;
  const { forward, backPointers, path } = lattice;
  if (length === 0) return 0;
  for (let node = 0; node < starts[1]; node++) {
    forward[node] = 0;
    backPointers[node] = -1;
  }
  let total = 0;
  for (let position = 0; ; position++) {
    const start = starts[position];
    const end = starts[position + 1];
    let top = -Infinity;
    for (let node = start; node < end; node++) {
      const score = forward[node] + scores[node];
      forward[node] = score;
      if (score > top) top = score;
    }
    if (top === -Infinity) throw deadEnd(position, beam);
    if (position === length - 1) break;
    total += top;
    const floor = applyBeam(forward, start, end, beam);
    for (let node = end, last = starts[position + 2]; node < last; node++) {
      forward[node] = -Infinity;
      backPointers[node] = -1;
    }
    for (let from = start; from < end; from++) {
      const base = forward[from] - top;
      if (base < floor) {
        forward[from] = -Infinity;
        continue;
      }
      const row = lattice.row(from, position);
      const transitions = lattice.transitions;
      for (let to = firstSuccessors[from], last = endSuccessors[from]; to < last; to++) {
        const score = base + transitions[row + columns[to]];
        if (score > forward[to] + TIE) {
          forward[to] = score;
          backPointers[to] = from;
        }
      }
    }
  }
  let node = firstBest(forward, starts[length - 1], starts[length]);
  total += forward[node];
  for (let position = length - 1; position >= 0; position--) {
    path[position] = node;
    node = backPointers[node];
  }
  return total;
}
