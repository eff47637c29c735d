import type { Step } from "./dense-viterbi.js";
import type { Transitions } from "./inputs.js";

/** Leaders' weights are raised to this, since a maximum by arithmetic needs small, finite numbers. */
const LEAST_WEIGHT = -60;
/** The threshold is at most this far below the best score. */
const GREATEST_DEPTH = 10;
/** An edge that is searched, after the first, costs about this many of a leader's. */
const SEARCH_COST = 12;

/**
 * For many states. It is exact, and reads few of the edges. Only the leaders, the states that score
 * above a threshold, offer all theirs. A state whose best offer could still be beaten then searches
 * its heaviest edges in. So the threshold is a matter of speed, and is tuned as it goes.
 */
export function leaderStep({ size, transition }: Transitions): Step {
  // The weight of each state's best edge in. Edges are relative to it, so one threshold suits all states.
  const ceilings = new Float64Array(size);
  const outward = new Float64Array(size * size);
  // Each state's edges in, heaviest first, and then one of weight -Infinity.
  const inward = new Float64Array(size * (size + 1)).fill(-Infinity);
  const sources = new Int32Array(inward.length);
  const leaders = new Int32Array(size + 3);
  // How far the threshold is below the second best score, which is steadier than the best.
  const depth = Float64Array.of(1);
  for (let to = 0; to < size; to++) {
    const weights = ceilings.map((_, from) => transition[from * size + to]);
    ceilings[to] = Math.max(-1000, ...weights);
    const order = [...weights.keys()].sort((left, right) => weights[right] - weights[left]);
    for (const [rank, from] of order.entries()) {
      outward[from * size + to] = Math.max(LEAST_WEIGHT, weights[from] - ceilings[to]);
      inward[to * (size + 1) + rank] = weights[from] - ceilings[to];
      sources[to * (size + 1) + rank] = from;
    }
  }

  /** Raises the row to the offers of four leaders. Twice the larger of two is their sum plus their distance. */
  function offer(cells: Float64Array, row: number, size: number, at: number): void {
    const before = row - size - 1;
    const top = cells[row - 1];
    const score0 = cells[before + leaders[at]] - top;
    const score1 = cells[before + leaders[at + 1]] - top;
    const score2 = cells[before + leaders[at + 2]] - top;
    const score3 = cells[before + leaders[at + 3]] - top;
    const edges0 = (leaders[at] * size) & 0xfffffff;
    const edges1 = (leaders[at + 1] * size) & 0xfffffff;
    const edges2 = (leaders[at + 2] * size) & 0xfffffff;
    const edges3 = (leaders[at + 3] * size) & 0xfffffff;
    for (let to = 0; to < size; to = (to + 1) & 0xfffffff) {
      let left = score0 + outward[edges0 + to];
      let right = score1 + outward[edges1 + to];
      const upper = left + right + Math.abs(left - right);
      left = score2 + outward[edges2 + to];
      right = score3 + outward[edges3 + to];
      const lower = left + right + Math.abs(left - right);
      left = cells[(row + to) | 0];
      right = (upper + lower + Math.abs(upper - lower)) * 0.25;
      cells[(row + to) | 0] = (left + right + Math.abs(left - right)) * 0.5;
    }
  }

  return (cells, row, size, emission, offset) => {
    const before = (row - size - 1) | 0;
    let top = -Infinity;
    let second = top;
    for (let cell = before; cell < row - 1; cell++) {
      const score = cells[cell];
      if (score <= second) continue;
      second = Math.min(score, top);
      if (score > top) top = score;
    }
    cells[row - 1] = top;
    if (top === -Infinity) return;
    const threshold = Math.max(-GREATEST_DEPTH, second - top - depth[0]);
    let count = 0;
    for (let state = 0; state < size; state++) {
      const score = cells[(before + state) | 0] - top;
      cells[(row + state) | 0] = LEAST_WEIGHT;
      leaders[count] = state;
      count = (count + Number(score >= threshold)) | 0;
    }
    leaders[count] = leaders[count + 1] = leaders[count + 2] = leaders[0];
    for (let at = 0; at < count; at += 4) offer(cells, row, size, at);
    let searched = 0;
    for (let to = 0; to < size; to++) {
      let best = cells[(row + to) | 0];
      if (best < threshold) {
        // An offer this low may be of a raised weight, so the leaders are searched too.
        const isRaised = best < LEAST_WEIGHT + 1;
        const bound = isRaised ? 0 : threshold;
        if (isRaised) best = -Infinity;
        const start = Math.imul(to, size + 1);
        let edge = start;
        for (; bound + inward[edge] > best; edge = (edge + 1) | 0) {
          const score = cells[(before + sources[edge]) | 0] - top + inward[edge];
          if (score > best) best = score;
        }
        searched = (searched + edge - start - 1) | 0;
      }
      cells[(row + to) | 0] = best + ceilings[to] + emission[(offset + to) | 0];
    }
    const change = SEARCH_COST * searched > count * size ? 0.02 : -0.02;
    depth[0] = Math.min(GREATEST_DEPTH, Math.max(0, depth[0] + change));
  };
}
