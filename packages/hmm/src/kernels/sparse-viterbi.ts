import { TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { cellCount, scratch } from "./cells.js";
import { type Decoder, lastState } from "./decoder.js";
import { reachOf, type SparseTransitions } from "./inputs.js";

// States and edges are linked objects. Following a field needs no bounds check, which makes these
// short, irregular loops faster than over typed arrays.

interface Edge {
  from: State;
  weight: number;
  next: Edge | null;
}

interface State {
  index: number;
  score: number;
  /** The score at the position being filled. */
  coming: number;
  /** The edges in, in order. */
  edges: Edge | null;
}

const pointerScratch = /* @__PURE__ */ scratch(Uint16Array);

/** Viterbi for a model with few edges. It keeps a back-pointer for each cell. */
export function sparseViterbi(logs: SparseTransitions): Decoder {
  const { size, initial, edges, end } = logs;
  const [alive, growth] = reachOf(logs, -Infinity);
  const states = Array.from(
    initial,
    (_, index): State => ({ index, score: -Infinity, coming: -Infinity, edges: null }),
  );
  for (const [from, to, weight] of edges.toReversed())
    states[to].edges = { from: states[from], weight, next: states[to].edges };

  /** Each of the first `count` states tries all its edges in. */
  function gather(count: number, pointers: Uint16Array, row: number): void {
    // A bundler makes the constant a variable, which the engine would check again at each use.
    const tie = +TIE;
    for (let index = 0; index < count; index++) {
      const state = states[index];
      let best = -Infinity;
      let pointer = 0;
      for (let edge = state.edges; edge !== null; edge = edge.next) {
        const score = edge.from.score + edge.weight;
        const gain = score - best;
        const distance = Math.abs(gain);
        // Close scores are compared without a branch to mispredict. Distant ones would round badly.
        if (distance < 1000) {
          pointer ^= (pointer ^ edge.from.index) & -Number(gain > tie);
          best += (gain + distance) * 0.5;
        } else if (gain > 0) {
          best = score;
          pointer = edge.from.index;
        }
      }
      pointers[row + index] = pointer;
      state.coming = best;
    }
  }

  return (rows, path) => {
    const { length, values: emission } = rows;
    const pointers = pointerScratch(cellCount(length, size, 29));
    for (const state of states) {
      state.coming = initial[state.index];
      state.score = -Infinity;
    }
    let total = 0;
    for (let position = 0, top = 0; position < length; position++) {
      const count = Math.min(size, alive + position * growth);
      if (position > 0) gather(count, pointers, position * size);
      const offset = rows.offsetOf(position);
      // Scores that stay near zero stay precise.
      const shift = top;
      total += shift;
      top = -Infinity;
      for (let index = 0; index < count; index++) {
        const state = states[index];
        state.score = state.coming - shift + emission[offset + index];
        if (state.score > top) top = state.score;
      }
      if (top === -Infinity) throw new ImpossibleSequenceError(position);
    }
    const scores = states.map(({ score }) => score);
    const last = lastState(scores, end, length);
    for (let position = length - 1, state = last; position >= 0; position--) {
      path[position] = state;
      state = pointers[position * size + state];
    }
    return total + scores[last] + end[last];
  };
}
