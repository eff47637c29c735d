import { type CompleteModel, type State, sameState } from "@nlp/core";
import type { Reading } from "./channel.js";

/** The readings chosen so far, last first, and the model's state after them. */
interface Hypothesis {
  reading: Reading;
  previous?: Hypothesis;
  state: State;
  log10: number;
}

export type Step = CompleteModel["step"];

/** A reading is kept if, among the words as typed, it is within this many decades of the best. */
const MARGIN = 2;
const READINGS_KEPT = 4;
/** How many of the next words judge a reading before decoding. */
const LOOK_AHEAD = 2;
/** States never merge in a model that remembers the whole sentence, so the search needs a bound. */
const BEAM_WIDTH = 16;

const byScore = (left: { log10: number }, right: { log10: number }): number =>
  right.log10 - left.log10;

/** A short word has hundreds of readings, and decoding costs their product over the model's order. */
function shortlist(step: Step, start: State, positions: readonly Reading[][]): Reading[][] {
  const before = start.slice();
  const after = start.slice();
  return positions.map((readings, position) => {
    const last = Math.min(position + LOOK_AHEAD, positions.length - 1);
    const scored: { reading: Reading; log10: number }[] = [];
    let floor = -Infinity;
    for (const reading of readings) {
      // Each factor only lowers the score, so most readings are dropped early.
      if (reading.log10 < floor) continue;
      let log10 = reading.log10 + step(before, reading.id, after);
      for (let next = position + 1; next <= last && log10 >= floor; next++)
        log10 += step(after, positions[next][0].id, after);
      if (log10 < floor) continue;
      scored.push({ reading, log10 });
      floor = Math.max(floor, log10 - MARGIN);
    }
    step(before, readings[0].id, before);
    return scored
      .filter(({ log10 }) => log10 >= floor)
      .sort(byScore)
      .slice(0, READINGS_KEPT)
      .map(({ reading }) => reading);
  });
}

/**
 * The likeliest reading of each word. At each position, the first is the word as typed.
 * The sentence's end is not scored, since a line is often a heading or a fragment.
 */
export function decode(step: Step, start: State, positions: readonly Reading[][]): Reading[] {
  const lists = shortlist(step, start, positions);
  if (lists.every(({ length }) => length === 1)) return lists.map(([only]) => only);
  let beam: Hypothesis[] = [{ reading: lists[0][0], state: start, log10: 0 }];
  for (const readings of lists) {
    const extended: Hypothesis[] = [];
    for (const previous of beam)
      for (const reading of readings) {
        const state = start.slice();
        const log10 = previous.log10 + reading.log10 + step(previous.state, reading.id, state);
        extended.push({ reading, previous, state, log10 });
      }
    // Viterbi: of the hypotheses that reach one state, only the best can win.
    beam = [];
    for (const hypothesis of extended.sort(byScore))
      if (beam.length < BEAM_WIDTH && !beam.some(({ state }) => sameState(state, hypothesis.state)))
        beam.push(hypothesis);
  }
  const path: Reading[] = [];
  for (let last = beam[0]; last.previous; last = last.previous) path.push(last.reading);
  return path.reverse();
}
