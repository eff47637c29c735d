import { firstBest, TIE } from "../decode/beam.js";
import type { Decoder } from "./dense-viterbi.js";
import { cellCount, type Parameters, reachOf, scratch } from "./parameters.js";

const stepScratch = /* @__PURE__ */ scratch(Uint8Array);

/**
 * Viterbi for a model whose states only stay, move to the next or skip one. A state's predecessors
 * are then the last scores read, so each score is read once and replaced where it is. For an
 * impossible sequence it gives any path.
 */
export function leftToRightViterbi(logs: Parameters): Decoder {
  const { size, initial, transition, emission, end } = logs;
  // Three for each state: the weights of its edges in, from 0, 1 and 2 states back.
  const weights = new Float64Array(3 * size).map((_, at) => {
    const to = Math.floor(at / 3);
    return transition[(to - (at % 3)) * size + to] ?? -Infinity;
  });
  const scores = new Float64Array(size);
  const reach = reachOf(logs, -Infinity);

  /** Scores the first `count` states, and notes how far back each came from. */
  function advance(count: number, emissions: number, steps: Uint8Array, row: number): void {
    const tie = +TIE;
    let oneBack = -Infinity;
    let twoBack = -Infinity;
    for (let state = 0, at = 0; state < count; state++, at = (at + 3) & 0xfffffff) {
      const own = scores[state];
      const skipped = twoBack + weights[at + 2];
      const moved = oneBack + weights[at + 1];
      const stayed = own + weights[at];
      const arrived = larger(skipped, moved);
      const score = larger(arrived, stayed) + emission[(emissions + state) | 0];
      // Ties go to the earlier state.
      steps[(row + state) | 0] =
        (2 - Number(moved > skipped + tie)) & (Number(stayed > arrived + tie) - 1);
      scores[state] = score;
      twoBack = oneBack;
      oneBack = own;
    }
  }

  return (ids, length, path) => {
    const steps = stepScratch(cellCount(length, size, 29));
    for (let state = 0; state < size; state++)
      scores[state] = initial[state] + emission[ids[0] * size + state];
    for (let position = 1, count = reach[0]; position < length; position++) {
      count = reach[count];
      advance(count, ids[position] * size, steps, position * size);
      if (position % 32 > 0) continue;
      // Scores that stay near zero stay precise.
      const top = scores[firstBest(scores, 0, count)];
      for (let state = 0; state < count && top > -Infinity; state++) scores[state] -= top;
    }
    for (let state = 0; state < size; state++) scores[state] += end[state];
    let state = firstBest(scores, 0, size);
    for (let position = length - 1; position >= 0; position--) {
      path[position] = state;
      state = Math.max(0, state - steps[position * size + state]);
    }
  };
}

/** Close scores are compared without a branch to mispredict. Distant ones would round badly. */
function larger(left: number, right: number): number {
  const gain = right - left;
  const distance = Math.abs(gain);
  if (distance < 1000) return left + (gain + distance) * 0.5;
  return gain > 0 ? right : left;
}
