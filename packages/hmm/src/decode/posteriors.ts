import { withRoom } from "@nlp/plumbing";
import { applyBeam, type BeamOptions, deadEnd } from "./beam.js";
import type { Lattice } from "./lattice.js";

/**
 * The forward pass, in log space. It leaves in `forward` each node's log sum over paths, less the
 * position's best, and in `posteriors` its log sum before its own score, for the backward pass.
 */
function sumForward(lattice: Lattice, beam: BeamOptions): number {
  const { length, starts, scores, columns, firstSuccessors, endSuccessors } = lattice;
  const { forward, posteriors: sums } = lattice;
  // While a node is being summed, its sum is `sums[node] * exp(forward[node])`.
  forward.fill(0, 0, starts[1]);
  sums.fill(1, 0, starts[1]);
  let total = 0;
  for (let position = 0; ; position++) {
    const start = starts[position];
    const end = starts[position + 1];
    let top = -Infinity;
    for (let node = start; node < end; node++) {
      sums[node] = sums[node] > 1 ? forward[node] + Math.log(sums[node]) : forward[node];
      forward[node] = sums[node] + scores[node];
      if (forward[node] > top) top = forward[node];
    }
    if (top === -Infinity) throw deadEnd(position, beam);
    total += top;
    for (let node = start; node < end; node++) forward[node] -= top;
    if (position === length - 1) return total;
    const floor = applyBeam(forward, start, end, beam);
    for (let node = end, last = starts[position + 2]; node < last; node++) {
      forward[node] = -Infinity;
      sums[node] = 0;
    }
    for (let from = start; from < end; from++) {
      const base = forward[from];
      if (base < floor) {
        forward[from] = -Infinity;
        continue;
      }
      const row = lattice.row(from, position);
      const transitions = lattice.transitions;
      for (let to = firstSuccessors[from], last = endSuccessors[from]; to < last; to++) {
        const score = base + transitions[row + columns[to]];
        if (score > forward[to]) {
          sums[to] = sums[to] === 0 ? 1 : sums[to] * Math.exp(forward[to] - score) + 1;
          forward[to] = score;
        } else if (score > -Infinity) sums[to] += Math.exp(score - forward[to]);
      }
    }
  }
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
  const total = sumForward(lattice, beam);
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
