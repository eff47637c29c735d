import { type BeamOptions, TIE } from "./beam.js";
import type { Lattice } from "./lattice.js";
import { findBestPath } from "./walk.js";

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
  /** Of two with the same score, the one found first goes first. */
  serial: number;
}

const compare = (left: Detour, right: Detour): number =>
  Math.abs(left.score - right.score) > TIE ? right.score - left.score : left.serial - right.serial;

/** A binary heap of detours, which forgets those that can no longer be among the best. */
class Detours {
  private readonly heap: Detour[] = [];
  private serial = 0;
  /** Enough detours score at least this. */
  floor = -Infinity;

  /** `room` is how many more will be taken. */
  add(parent: Int32Array, position: number, node: number, score: number, room: number): void {
    const { heap } = this;
    const detour = { parent, position, node, score, serial: this.serial++ };
    let at = heap.length;
    for (; at > 0 && compare(detour, heap[(at - 1) >> 1]) < 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = detour;
    if (heap.length <= 2 * room) return;
    // A sorted array is a heap too.
    heap.sort(compare).length = room;
    this.floor = heap[room - 1].score;
  }

  take(): Detour | undefined {
    const { heap } = this;
    const [best] = heap;
    const last = heap.pop();
    if (!last || last === best) return best;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
      if (compare(last, heap[child]) < 0) break;
      heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
  }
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
  const detours = new Detours();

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
        const offer = score + Math.min(0, through(from, to) - taken);
        if (offer > detours.floor + TIE)
          detours.add(nodes, position, from, offer, count - paths.length);
      }
    }
    const detour = detours.take();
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
