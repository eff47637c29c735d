import { type BeamOptions, TIE } from "./beam.js";
import { findBestPath } from "./best-path.js";
import type { Lattice } from "./lattice.js";

export interface NodePath {
  nodes: Int32Array;
  score: number;
}

/** A path that follows `parent` after `position`, and back-pointers from `node` to the start. */
interface Detour {
  parent: Int32Array;
  position: number;
  node: number;
  score: number;
}

/**
 * The `count` best paths, best first, or all of them if there are fewer. Each path but the first
 * leaves a better one at a single edge, so after one Viterbi pass each costs one sweep of the nodes.
 */
export function findBestPaths(lattice: Lattice, count: number, beam: BeamOptions): NodePath[] {
  const best = findBestPath(lattice, beam);
  const { length, starts, rows, columns, firstSuccessors, endSuccessors } = lattice;
  const { transitions, forward, backPointers } = lattice;
  const paths = [{ nodes: lattice.path.slice(0, length), score: best }];
  // Best first, and never more than can still be used.
  const detours: Detour[] = [];

  const offer = (parent: Int32Array, position: number, node: number, score: number): void => {
    const room = count - paths.length;
    const floor = detours.length < room ? -Infinity : detours[room - 1].score;
    if (!(score > floor + TIE)) return;
    let low = 0;
    for (let high = detours.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (score > detours[middle].score + TIE) high = middle;
      else low = middle + 1;
    }
    detours.splice(low, 0, { parent, position, node, score });
    if (detours.length > room) detours.pop();
  };

  /** The best score of reaching `to` through `from`. After the last position every node ends. */
  const through = (from: number, to: number | undefined): number => {
    if (to === undefined || forward[from] === -Infinity) return forward[from];
    if (to < firstSuccessors[from] || to >= endSuccessors[from]) return -Infinity;
    return forward[from] + transitions[rows[from] + columns[to]];
  };

  for (let free = length; paths.length < count; ) {
    const { nodes, score } = paths[paths.length - 1];
    for (let position = free - 1; position >= 0; position--) {
      const to = nodes.at(position + 1);
      const taken = through(nodes[position], to);
      for (let from = starts[position]; from < starts[position + 1]; from++) {
        if (from === nodes[position]) continue;
        offer(nodes, position, from, score + Math.min(0, through(from, to) - taken));
      }
    }
    const detour = detours.shift();
    if (!detour) break;
    const next = detour.parent.slice();
    free = detour.position;
    for (let position = free, node = detour.node; position >= 0; position--) {
      next[position] = node;
      node = backPointers[node];
    }
    paths.push({ nodes: next, score: detour.score });
  }
  return paths;
}
