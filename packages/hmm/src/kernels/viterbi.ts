import { deadEnd, TIE } from "../decode/beam.js";
import { cellCount, type Parameters, scratch } from "./parameters.js";

// States and edges are linked objects. Following a field needs no bounds check, which makes these
// short, irregular loops two to three times as fast as they are over typed arrays.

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
  entering: Edge | null;
  /** Heaviest first. */
  leaving: Edge | null;
}

const pointerScratch = /* @__PURE__ */ scratch(Uint16Array);

/**
 * Exact Viterbi for one HMM, which reads few of its edges. Each state offers only those that score
 * above a threshold. That settles every state that is offered one, and the few others search all
 * their predecessors. So the threshold affects speed alone, and is tuned as it goes.
 */
export class ThresholdViterbi {
  private readonly states: State[] = [];
  /** With few edges a state, searching is faster than choosing what to offer. */
  private readonly isDense: boolean;
  private threshold = -2.5;
  /** The best of the states' scores. */
  private top = -Infinity;

  constructor(private readonly logs: Parameters) {
    const { size, transition } = logs;
    const { states } = this;
    for (let index = 0; index < size; index++) {
      let ceiling = -999.5;
      for (let from = 0; from < size; from++)
        ceiling = Math.max(ceiling, transition[from * size + index]);
      const score = -Infinity;
      states.push({
        index,
        score,
        offer: score,
        offerer: 0,
        ceiling,
        entering: null,
        leaving: null,
      });
    }
    const weigh = (from: State, to: State): number =>
      transition[from.index * size + to.index] - to.ceiling;
    const link = (others: State[], weightOf: (other: State) => number): Edge | null =>
      others.reduceRight<Edge | null>(
        (next, other) => ({ other, weight: weightOf(other), next }),
        null,
      );
    this.isDense = transition.filter(Number.isFinite).length > 8 * size;
    for (const state of states) {
      const into = (from: State): number => weigh(from, state);
      const out = (to: State): number => weigh(state, to);
      state.entering = link(
        states.filter((from) => into(from) > -Infinity),
        into,
      );
      if (!this.isDense) continue;
      const targets = states.filter((to) => out(to) > -Infinity);
      state.leaving = link(
        targets.sort((left, right) => out(right) - out(left)),
        out,
      );
    }
  }

  /** Writes the best path's states to `path`. */
  decode(ids: Int32Array, length: number, path: Int32Array): void {
    const { size, initial, end } = this.logs;
    const { states } = this;
    const pointers = pointerScratch(cellCount(length, size, 30));
    for (const state of states) state.offer = initial[state.index] - state.ceiling;
    for (let position = 0; position < length; position++) {
      if (position > 0) this.enter();
      this.emit(ids[position] * size, pointers, position * size);
      if (this.top === -Infinity) throw deadEnd(position, {});
    }
    let best = -Infinity;
    let last = -1;
    for (const { index, score } of states) {
      if (score + end[index] <= best + TIE) continue;
      best = score + end[index];
      last = index;
    }
    if (last < 0) throw deadEnd(length - 1, {});
    for (let position = length - 1; position >= 0; position--) {
      path[position] = last;
      last = pointers[position * size + last];
    }
  }

  private emit(emissions: number, pointers: Uint16Array, row: number): void {
    const { states, threshold } = this;
    const { emission } = this.logs;
    let top = -Infinity;
    for (let index = 0; index < states.length; index++) {
      const state = states[index];
      const score = state.offer + state.ceiling + emission[emissions + index];
      state.score = score;
      state.offer = threshold;
      pointers[row + index] = state.offerer;
      if (score > top) top = score;
    }
    this.top = top;
  }

  /** Finds each state's best way in, relative to `top`. */
  private enter(): void {
    const { states, top, threshold } = this;
    const tie = TIE * 1;
    let offered = 0;
    for (let index = 0, count = this.isDense ? states.length : 0; index < count; index++) {
      const base = states[index].score - top;
      for (let edge = states[index].leaving; edge !== null; edge = edge.next) {
        const offer = base + edge.weight;
        if (offer <= threshold) break;
        // The larger offer stays. A branch here would be mispredicted half the time.
        const to = edge.other;
        const gain = offer - to.offer;
        to.offerer ^= (to.offerer ^ index) & -Number(gain > tie);
        to.offer += (gain + Math.abs(gain)) / 2;
        offered = (offered + 1) | 0;
      }
    }
    const settled = threshold + 2 * tie;
    let searched = 0;
    for (let index = 0; index < states.length; index++) {
      const state = states[index];
      if (state.offer > settled) continue;
      let best = -Infinity;
      let floor = -Infinity;
      for (let edge = state.entering; edge !== null; edge = edge.next) {
        const score = edge.other.score + edge.weight;
        if (score > floor) {
          best = score;
          floor = score + tie;
          state.offerer = edge.other.index;
        }
        searched = (searched + 1) | 0;
      }
      state.offer = best - top;
    }
    if (this.isDense)
      this.threshold = Math.min(0, Math.max(-50, threshold + (searched > offered ? -0.03 : 0.03)));
  }
}
