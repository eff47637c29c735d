import {
  type CompleteModel,
  completeModel,
  type LanguageModel,
  type State,
  sameState,
} from "@nlp/core";

/** Something that the writer may have meant. */
export interface Reading {
  id: number;
  /** The tokens after the first, in a model of pieces. */
  more?: readonly number[];
  /** How many positions it covers: 1 by default. */
  span?: number;
  /** log10 P(what was typed | this word). For `<unk>`, times that spelling's share of it. */
  log10: number;
}

interface Lattice<Kind> {
  length: number;
  /** The readings that start at a position. */
  readingsAt(position: number): readonly Kind[];
  margin: number;
}

/** The readings chosen so far, last first, and the model's state after them. */
interface Hypothesis<Kind> {
  reading?: Kind;
  previous?: Hypothesis<Kind>;
  state: State;
  log10: number;
}

export type Step = CompleteModel["step"];

/** Below this is a zero, or the −99 that stands for one. */
const LOG10_IMPOSSIBLE = -30;

const rarest = /* @__PURE__ */ new WeakMap<LanguageModel, number>();

/**
 * The model completed, for one passage: a model without states of its own has every context numbered. Its
 * `step` gives the rarest word's probability for a zero, which would make any word better than the one typed.
 */
export function withoutZeros(source: LanguageModel, model = completeModel(source)): CompleteModel {
  const lower = (low: number, unigram: number): number =>
    unigram > 10 ** LOG10_IMPOSSIBLE ? Math.min(low, unigram) : low;
  const step: Step = (state, id, next) => {
    const log10 = model.step(state, id, next);
    if (log10 > LOG10_IMPOSSIBLE) return log10;
    if (!rarest.has(source))
      rarest.set(source, Math.log10(model.distribution([]).reduce(lower, 1)));
    return rarest.get(source) as number;
  };
  return { ...model, step };
}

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
 * The likeliest readings that cover `length` positions, by a Viterbi beam search. It is empty if none
 * do. A hypothesis more than `margin` decades behind another at its position is dropped.
 */
export function search<Kind extends Reading>(
  step: Step,
  start: State,
  { length, readingsAt, margin }: Lattice<Kind>,
): Kind[] {
  const arrivals = Array.from({ length: length + 1 }, (): Hypothesis<Kind>[] => []);
  const floors = new Float64Array(length + 1).fill(-Infinity);
  const state = start.slice();
  arrivals[0].push({ state: start, log10: 0 });
  for (let position = 0; position < length; position++) {
    // Of the hypotheses that reach one state, only the best can win.
    const beam: Hypothesis<Kind>[] = [];
    for (const next of arrivals[position].splice(0).sort(byScore)) {
      if (beam.length === BEAM_WIDTH || next.log10 < floors[position]) break;
      if (!beam.some((kept) => sameState(kept.state, next.state))) beam.push(next);
    }
    if (beam.length === 0) continue;
    for (const reading of readingsAt(position)) {
      const { id, more, span = 1 } = reading;
      const end = position + span;
      for (const previous of beam) {
        let log10 = previous.log10 + reading.log10;
        if (log10 < floors[end]) break;
        log10 += step(previous.state, id, state);
        for (let at = 0; more && at < more.length && log10 >= floors[end]; at++)
          log10 += step(state, more[at], state);
        if (log10 < floors[end]) continue;
        floors[end] = Math.max(floors[end], log10 - margin);
        arrivals[end].push({ reading, previous, state: state.slice(), log10 });
      }
    }
  }
  const path: Kind[] = [];
  let last: Hypothesis<Kind> | undefined = arrivals[length].sort(byScore)[0];
  for (; last?.reading; last = last.previous) path.push(last.reading);
  return path.reverse();
}

/**
 * The likeliest reading of each word. At each position, the first is the word as typed.
 * The sentence's end is not scored, since a line is often a heading or a fragment.
 */
export function decode(step: Step, start: State, positions: readonly Reading[][]): Reading[] {
  const lists = shortlist(step, start, positions);
  if (lists.every(({ length }) => length === 1)) return lists.map(([only]) => only);
  const readingsAt = (position: number): Reading[] => lists[position];
  return search(step, start, { length: lists.length, readingsAt, margin: Infinity });
}
