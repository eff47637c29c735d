import { TIE } from "../decode/beam.js";
import { ImpossibleSequenceError } from "../decode/errors.js";
import { cellCount, type Parameters, reachOf, scratch } from "./parameters.js";

// States and edges are linked objects. Following a field needs no bounds check, which makes these
// short, irregular loops faster than over typed arrays. They copy constants, as in `+TIE`, since a
// bundler makes those variables, which the engine would read and check again at each use.

interface Edge {
  other: State;
  weight: number;
  next: Edge | null;
}

interface State {
  index: number;
  score: number;
  /** The best way in that has been found so far, less `ceiling`, and where it comes from. */
  offer: number;
  offerer: number;
  /** The weight of the best edge in. Edges are relative to it, so one threshold suits all states. */
  ceiling: number;
  /** In a dense model the edges out, heaviest first. In a sparse one the edges in, in order. */
  edges: Edge | null;
}

/** Finite, so that offers can be compared by arithmetic, and small enough to cost no precision. */
const NO_OFFER = -60;

const pointerScratch = /* @__PURE__ */ scratch(Uint16Array);

/**
 * Exact Viterbi for one HMM, which reads few of its edges. In a dense model each state offers only
 * those that score above a threshold. That settles every state that is offered one, and the few
 * others search all their predecessors. So the threshold is a matter of speed, tuned as it goes.
 */
export class ThresholdViterbi {
  private readonly states: State[] = [];
  /** With few edges a state, searching is faster than choosing what to offer. */
  private readonly isDense: boolean;
  private readonly reach: Int32Array;
  /** How far the threshold is below the second best score, which is steadier than the best. */
  private depth = 2;
  /** Relative to `top`, as offers are. */
  private threshold = -Infinity;
  /** The best of the states' scores. */
  private top = -Infinity;

  constructor(private readonly logs: Parameters) {
    const { size, transition } = logs;
    const { states } = this;
    const isDense = transition.filter(Number.isFinite).length > 8 * size;
    for (let index = 0; index < size; index++) {
      let ceiling = -1000;
      for (let from = 0; from < size; from++)
        ceiling = Math.max(ceiling, transition[from * size + index]);
      states.push({ index, score: -Infinity, offer: -Infinity, offerer: 0, ceiling, edges: null });
    }
    for (const state of states) {
      const weights = states.map((other) => {
        const [from, to] = isDense ? [state, other] : [other, state];
        return transition[from.index * size + to.index] - to.ceiling;
      });
      const others = states.filter(({ index }) => weights[index] > -Infinity).reverse();
      if (isDense) others.sort((left, right) => weights[left.index] - weights[right.index]);
      for (const other of others)
        state.edges = { other, weight: weights[other.index], next: state.edges };
    }
    this.isDense = isDense;
    this.reach = reachOf(logs, -Infinity);
  }

  /** Writes the best path's states to `path`. */
  decode(ids: Int32Array, length: number, path: Int32Array): void {
    const { size, initial, end } = this.logs;
    const { states, reach, isDense } = this;
    const pointers = pointerScratch(cellCount(length, size, 29));
    for (const state of states) {
      state.offer = initial[state.index] - state.ceiling;
      state.score = -Infinity;
    }
    for (let position = 0, count = 0; position < length; position++) {
      count = isDense ? size : reach[count];
      if (position > 0 && isDense) this.settle(this.offer());
      else if (position > 0) this.gather(count);
      this.emit(count, ids[position] * size, pointers, position * size);
      if (this.top === -Infinity) throw new ImpossibleSequenceError(position);
    }
    let best = -Infinity;
    let last = -1;
    for (const { index, score } of states) {
      if (score + end[index] <= best + TIE) continue;
      best = score + end[index];
      last = index;
    }
    if (last < 0) throw new ImpossibleSequenceError(length - 1);
    for (let position = length - 1; position >= 0; position--) {
      path[position] = last;
      last = pointers[position * size + last];
    }
  }

  /** Turns the offers to the first `count` states into their scores. */
  private emit(count: number, emissions: number, pointers: Uint16Array, row: number): void {
    const { states } = this;
    const { emission } = this.logs;
    const noOffer = +NO_OFFER;
    let top = -Infinity;
    let second = -Infinity;
    for (let index = 0; index < count; index++) {
      const state = states[index];
      const score = state.offer + state.ceiling + emission[emissions + index];
      state.score = score;
      state.offer = noOffer;
      pointers[row + index] = state.offerer;
      if (score > second) {
        second = Math.min(score, top);
        if (score > top) top = score;
      }
    }
    this.threshold = Math.max(noOffer, second - top - this.depth);
    this.top = top;
  }

  /** Sparse models: each state tries all its edges in. */
  private gather(count: number): void {
    const { states, top } = this;
    const tie = +TIE;
    for (let index = 0; index < count; index++) {
      const state = states[index];
      let best = -Infinity;
      let offerer = 0;
      for (let edge = state.edges; edge !== null; edge = edge.next) {
        const score = edge.other.score + edge.weight;
        const gain = score - best;
        const distance = Math.abs(gain);
        // Close scores are compared without a branch, as in `offer`. Distant ones would round badly.
        if (distance < 1000) {
          offerer ^= (offerer ^ edge.other.index) & -Number(gain > tie);
          best += (gain + distance) * 0.5;
        } else if (gain > 0) {
          best = score;
          offerer = edge.other.index;
        }
      }
      state.offerer = offerer;
      state.offer = best - top;
    }
  }

  /** Dense models: each state offers its edges above the threshold. Returns how many there were. */
  private offer(): number {
    const { states, top, threshold } = this;
    const tie = +TIE;
    let offered = 0;
    for (let index = 0; index < states.length; index++) {
      const base = states[index].score - top;
      for (let edge = states[index].edges; edge !== null; edge = edge.next) {
        const offer = base + edge.weight;
        if (offer <= threshold) break;
        // The larger offer stays. A branch here would be mispredicted half the time.
        const to = edge.other;
        const gain = offer - to.offer;
        to.offerer ^= (to.offerer ^ index) & -Number(gain > tie);
        to.offer += (gain + Math.abs(gain)) * 0.5;
        offered = (offered + 1) | 0;
      }
    }
    return offered;
  }

  /** The states with no offer try every predecessor. The threshold moves to balance the two costs. */
  private settle(offered: number): void {
    const { size, transition } = this.logs;
    const { states, top, threshold } = this;
    const tie = +TIE;
    let searched = 0;
    for (let to = 0; to < size; to++) {
      const state = states[to];
      if (state.offer > threshold + 2 * tie) continue;
      let best = -Infinity;
      for (let from = 0, at = to; from < size; from++, at += size) {
        const score = states[from].score + transition[at];
        if (score > best + tie) {
          best = score;
          state.offerer = from;
        }
      }
      state.offer = best - top - state.ceiling;
      searched += size;
    }
    const change = 2 * searched > offered ? 0.03 : -0.03;
    this.depth = Math.min(10, Math.max(0, this.depth + change));
  }
}
