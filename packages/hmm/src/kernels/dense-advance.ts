import { ImpossibleSequenceError } from "../decode/errors.js";
import type { Advance } from "./dense-viterbi.js";
import type { Transitions } from "./inputs.js";
import { doubles } from "./matrix.js";

// A mispredicted branch costs as much as ten edges, so maxima are found by arithmetic: twice the larger
// of two numbers is their sum plus their distance.

/**
 * Makes a model's recursion. `isPaired` is for a few states that can all follow each other. The closure is made
 * once, so the engine builds its arrays' addresses into each small function, which is 1.2 times as fast.
 */
export const denseAdvance = /* @__PURE__ */ (() => {
  // No transition's log is below -745, so a state this far behind another is never better where both
  // have an edge. A score further behind is raised to it, since the arithmetic needs small, finite numbers.
  const HOPELESS = 800;
  // No score is over HOPELESS, so an edge of this weight is as good as missing.
  const MISSING = -1600;
  // For the most states that a model has, read in fours.
  const scores = new Float64Array(2052);
  const bests = new Float64Array(2052);
  const listed = new Int32Array(2052);

  /**
   * Reads the row before into `scores` or, if `isPaired`, each two scores' mean and half their difference.
   * An odd one out is paired with itself.
   */
  const read = (cells: Float64Array, row: number, size: number, isPaired?: boolean): void => {
    const before = row - size - 1;
    // Finding the best score would slow every step, so the shift is the first, until one is far above it.
    let shift = cells[before];
    for (let from = 0; from < size; from += 2) {
      let left = cells[before + from] - shift;
      let right = from + 1 < size ? cells[before + from + 1] - shift : left;
      if (!(Math.abs(left) + Math.abs(right) < HOPELESS)) {
        if (left > HOPELESS || right > HOPELESS) {
          shift = cells[before + from + Number(!(left > HOPELESS))];
          from = -2;
          continue;
        }
        if (!(left > -HOPELESS)) left = -HOPELESS;
        if (!(right > -HOPELESS)) right = -HOPELESS;
      }
      scores[from] = isPaired ? (left + right) * 0.5 : left;
      scores[from + 1] = isPaired ? (left - right) * 0.5 : right;
    }
    cells[row - 1] = shift;
  };

  const largest = (
    best: number,
    first: number,
    second: number,
    third: number,
    fourth: number,
  ): number => {
    const upper = first + second + Math.abs(first - second);
    const lower = third + fourth + Math.abs(third - fourth);
    const next = (upper + lower + Math.abs(upper - lower)) * 0.25;
    return (best + next + Math.abs(best - next)) * 0.5;
  };

  /** Tries every edge. A pair's mean and distance are each a part from the scores plus a part from `strips`. */
  const tryPairs = (
    cells: Float64Array,
    row: number,
    size: number,
    emission: Float64Array,
    offset: number,
    strips: number[],
  ): void => {
    read(cells, row, size, true);
    for (let column = 0, at = 0; column < size; column += 4, at = (at + 8) & 0x3fffffff) {
      let mean = scores[0];
      let half = scores[1];
      let first = mean + strips[at] + Math.abs(half + strips[at + 4]);
      let second = mean + strips[at + 1] + Math.abs(half + strips[at + 5]);
      let third = mean + strips[at + 2] + Math.abs(half + strips[at + 6]);
      let fourth = mean + strips[at + 3] + Math.abs(half + strips[at + 7]);
      for (let from = 2; from < size; from = (from + 2) & 0x3fffffff) {
        at = (at + 8) & 0x3fffffff;
        mean = scores[from];
        half = scores[from + 1];
        let next = mean + strips[at] + Math.abs(half + strips[at + 4]);
        first = (first + next + Math.abs(first - next)) * 0.5;
        next = mean + strips[at + 1] + Math.abs(half + strips[at + 5]);
        second = (second + next + Math.abs(second - next)) * 0.5;
        next = mean + strips[at + 2] + Math.abs(half + strips[at + 6]);
        third = (third + next + Math.abs(third - next)) * 0.5;
        next = mean + strips[at + 3] + Math.abs(half + strips[at + 7]);
        fourth = (fourth + next + Math.abs(fourth - next)) * 0.5;
      }
      const emitted = (offset + column) & 0x3fffffff;
      const cell = (row + column) & 0x3fffffff;
      cells[cell] = first + emission[emitted];
      cells[cell + 1] = second + emission[emitted + 1];
      cells[cell + 2] = third + emission[emitted + 2];
      cells[cell + 3] = fourth + emission[emitted + 3];
    }
  };

  /** Lists the states whose value is at least the threshold or, with a `sign` of -1, at most. Returns how many. */
  const list = (values: Float64Array, size: number, threshold: number, sign: number): number => {
    let count = 0;
    for (let at = 0; at < size; at++) {
      listed[count] = at;
      count += Number((values[at] - threshold) * sign >= 0);
    }
    listed[count] = listed[count + 1] = listed[count + 2] = 0;
    return count;
  };

  /** Raises `bests` to the offers of four leaders. Each state starts with its own offer to itself. */
  const offer = (outward: number[], size: number, at: number): void => {
    const score0 = scores[listed[at]];
    const score1 = scores[listed[at + 1]];
    const score2 = scores[listed[at + 2]];
    const score3 = scores[listed[at + 3]];
    const edges0 = (listed[at] * size) & 0x3fffffff;
    const edges1 = (listed[at + 1] * size) & 0x3fffffff;
    const edges2 = (listed[at + 2] * size) & 0x3fffffff;
    const edges3 = (listed[at + 3] * size) & 0x3fffffff;
    for (let to = 0; to < size; to = (to + 1) & 0x3fffffff) {
      bests[to] = largest(
        at ? bests[to] : scores[to] + outward[to * size + to],
        score0 + outward[edges0 + to],
        score1 + outward[edges1 + to],
        score2 + outward[edges2 + to],
        score3 + outward[edges3 + to],
      );
    }
  };

  /** Tries a state's edges in, heaviest first, until no state below the threshold could do better. */
  const search = (
    cells: Float64Array,
    row: number,
    size: number,
    inward: number[],
    sources: number[],
    to: number,
    threshold: number,
  ): void => {
    let best = bests[to];
    let at = to * (size + 4);
    do {
      at &= 0x3fffffff;
      best = largest(
        best,
        scores[sources[at]] + inward[at],
        scores[sources[at + 1]] + inward[at + 1],
        scores[sources[at + 2]] + inward[at + 2],
        scores[sources[at + 3]] + inward[at + 3],
      );
      at += 4;
    } while (threshold + inward[at] > best);
    // An offer this low may be of raised numbers, so the true ones are searched.
    if (best < 9 - HOPELESS) {
      best = -Infinity;
      for (at = to * (size + 4); inward[at] > MISSING; at++)
        best = Math.max(best, cells[row - size - 1 + sources[at]] - cells[row - 1] + inward[at]);
    }
    bests[to] = best;
  };

  /**
   * For many states. It is exact, and reads few of the edges. Only the leaders, the states that score
   * above a threshold, offer all theirs. A state whose best offer could still be beaten then searches.
   * So the threshold is a matter of speed, and is tuned as it goes.
   */
  const tryLeaders = (
    cells: Float64Array,
    row: number,
    size: number,
    emission: Float64Array,
    offset: number,
    ceilings: number[],
    outward: number[],
    inward: number[],
    sources: number[],
  ): void => {
    read(cells, row, size);
    let top = 0;
    let sum = 0;
    for (let at = 0; at < size - 3; at += 4) {
      const next = largest(-HOPELESS, scores[at], scores[at + 1], scores[at + 2], scores[at + 3]);
      top = (top + next + Math.abs(top - next)) * 0.5;
      sum += next;
    }
    // The mean best of four states is steadier than the best of all, which must lead however it is rounded.
    const threshold = top - 0.01 - Math.min(10, (top - sum / (size >> 2)) * ceilings[size]);
    const leaders = list(scores, size, threshold, 1);
    for (let at = 0; at < leaders; at += 4) offer(outward, size, at);
    const searchers = list(bests, size, threshold, -1);
    for (let at = 0; at < searchers; at++)
      search(cells, row, size, inward, sources, listed[at], threshold);
    for (let column = 0; column < size; column += 4) {
      const emitted = (offset + column) & 0x3fffffff;
      const cell = (row + column) & 0x3fffffff;
      cells[cell] = bests[column] + ceilings[column] + emission[emitted];
      cells[cell + 1] = bests[column + 1] + ceilings[column + 1] + emission[emitted + 1];
      cells[cell + 2] = bests[column + 2] + ceilings[column + 2] + emission[emitted + 2];
      cells[cell + 3] = bests[column + 3] + ceilings[column + 3] + emission[emitted + 3];
    }
    // Offers and searches cost least together with about √(2 × size) leaders.
    ceilings[size] = Math.min(
      10,
      Math.abs(ceilings[size] + (leaders * leaders < 2 * size ? 0.01 : -0.01)),
    );
  };

  return ({ size, initial, transition }: Transitions, isPaired: boolean): Advance => {
    // For each four states, and each pair before them: the means of their edges, then half the differences.
    const strips: number[] = [];
    for (let column = 0; isPaired && column < size; column += 4) {
      for (let from = 0; from < size; from += 2) {
        for (let at = 0; at < 8; at++) {
          const left = transition[from * size + column + (at & 3)];
          const right = transition[(from + 1) * size + column + (at & 3)] ?? left;
          strips.push((at < 4 ? left + right : left - right) * 0.5);
        }
      }
    }
    // The weight of each state's best edge in. Edges are relative to it, so one threshold suits all
    // states. A state's edge to itself is always tried, so it may be up to 8 above: lasting states would
    // otherwise all search. After them comes the threshold's depth.
    const ceilings = doubles(size + 4).fill(1);
    const outward = doubles(size * size);
    // Each state's edges in, heaviest first, and then four that are missing.
    const inward: number[] = [];
    const sources: number[] = [];
    for (let to = 0; to < size; to++) {
      const weights = initial.map((_, from) => transition[from * size + to]);
      ceilings[to] = Math.max(MISSING, ...weights.with(to, weights[to] - 8));
      const order = [...weights.keys()].sort((left, right) => weights[right] - weights[left]);
      for (const from of order) {
        outward[from * size + to] = Math.max(MISSING, weights[from] - ceilings[to]);
        inward.push(outward[from * size + to]);
      }
      inward.push(MISSING, MISSING, MISSING, MISSING);
      sources.push(...order, 0, 0, 0, 0);
    }
    return (rows, cells, first, filled, height) => {
      let total = 0;
      for (; filled < height; filled++) {
        const row = filled * (size + 1);
        const offset = rows.offsetOf(first + filled);
        if (isPaired) tryPairs(cells, row, size, rows.values, offset, strips);
        else tryLeaders(cells, row, size, rows.values, offset, ceilings, outward, inward, sources);
        total += cells[row - 1];
        if (total === -Infinity) throw new ImpossibleSequenceError(first + filled - 1);
      }
      return total;
    };
  };
})();
