import { END_ID } from "@nlp/core";
import { bestPath } from "@nlp/hmm";
import type { NgramModel, State } from "@nlp/ngram";
import type { Reading } from "./channel.js";

/** A reading and the model's state after it. Histories that reach the same state share a node. */
interface Node {
  reading: Reading;
  state: State;
  /** The model's log10 probability of this word after each node that leads here. */
  arrivals: Map<Node, number>;
}

/** A reading is kept if, among the words as typed, it is within this many decades of the best. */
const MARGIN = 2;
const READINGS_KEPT = 4;
/** How many of the next words judge a reading before decoding. */
const LOOK_AHEAD = 2;
/** Stands in for probability 0, so that one impossible word does not rule out the whole sentence. */
const LOG10_FLOOR = -30;

const END: Reading = { id: END_ID, log10: 0, edits: 0 };

const step = (model: NgramModel, state: State, id: number, next: State): number =>
  Math.max(LOG10_FLOOR, model.step(state, id, next));

/** A short word has hundreds of readings, and decoding costs their product over the model's order. */
function shortlist(model: NgramModel, positions: readonly Reading[][]): Reading[][] {
  const before = model.state();
  const after = before.slice();
  return positions.map((readings, position) => {
    const last = Math.min(position + LOOK_AHEAD, positions.length - 1);
    const scored: { reading: Reading; log10: number }[] = [];
    let floor = -Infinity;
    for (const reading of readings) {
      // Each factor only lowers the score, so most readings are dropped early.
      if (reading.log10 < floor) continue;
      let log10 = reading.log10 + step(model, before, reading.id, after);
      for (let next = position + 1; next <= last && log10 >= floor; next++)
        log10 += step(model, after, positions[next][0].id, after);
      if (log10 < floor) continue;
      scored.push({ reading, log10 });
      floor = Math.max(floor, log10 - MARGIN);
    }
    model.step(before, readings[0].id, before);
    return scored
      .filter(({ log10 }) => log10 >= floor)
      .sort((left, right) => right.log10 - left.log10)
      .slice(0, READINGS_KEPT)
      .map(({ reading }) => reading);
  });
}

/** The likeliest reading of each word of a sentence. At each position, the first is the word as typed. */
export function decode(model: NgramModel, positions: readonly Reading[][]): Reading[] {
  const lists = shortlist(model, [...positions, [END]]);
  if (lists.every(({ length }) => length === 1)) return lists.slice(0, -1).flat();
  const start: Node = { reading: END, state: model.state(), arrivals: new Map() };
  const candidates = [[start]];
  for (const readings of lists) {
    const nodes: Node[] = [];
    for (const previous of candidates[candidates.length - 1]) {
      for (const reading of readings) {
        const state = previous.state.slice();
        const log10 = step(model, state, reading.id, state);
        const twin = nodes.find(
          (node) => node.reading === reading && node.state.every((slot, at) => slot === state[at]),
        );
        if (twin) twin.arrivals.set(previous, log10);
        else nodes.push({ reading, state, arrivals: new Map([[previous, log10]]) });
      }
    }
    candidates.push(nodes);
  }
  const { path } = bestPath({
    candidates,
    score: ({ reading }) => reading.log10,
    transition: (previous, node) => node.arrivals.get(previous) ?? -Infinity,
  });
  return path.slice(1, -1).map(({ reading }) => reading);
}
