// Random HMMs, and the brute force that the HMM tests compare with.

import { createRandom } from "@nlp/plumbing";
import fc from "fast-check";
import { expect } from "vitest";
import { createHmm } from "../packages/hmm/src/index.js";

export const range = (length) => [...new Array(length).keys()];
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The largest difference between two tables of the same size. */
export function distance(left, right) {
  const [ours, theirs] = [left.flat(2), right.flat(2)];
  expect(ours).toHaveLength(theirs.length);
  return Math.max(...ours.map((value, at) => Math.abs(value - theirs[at])));
}

/** A model whose weights are drawn from `weights`, so that zeros, ties or tiny values are common. */
export function randomHmm(seed, size, weights, hasEnd = false, isLeftToRight = false) {
  const random = createRandom(seed);
  const row = (length) => {
    const values = range(length).map(
      () => weights[Math.floor(random() * weights.length)] ?? random(),
    );
    values[Math.floor(random() * length)] = 1;
    return values.map((value) => value / sum(values));
  };
  const transition = range(size).map((from) => {
    if (!isLeftToRight) return row(hasEnd ? size + 1 : size);
    const steps = Math.min(3, size - from);
    const values = row(hasEnd ? steps + 1 : steps);
    const ahead = range(size).map((to) => (to - from < steps ? (values[to - from] ?? 0) : 0));
    return hasEnd ? [...ahead, values[steps]] : ahead;
  });
  const end = hasEnd ? transition.map((values) => values.pop()) : undefined;
  const emission = range(size).map(() => row(3));
  return createHmm({
    states: range(size),
    symbols: range(3),
    initial: row(size),
    transition,
    end,
    emission,
  });
}

const weightSets = fc.constantFrom(
  [null],
  [1, 2],
  [0, 1, null],
  [0, 0, 0, 0, 0, 0, 0, 0, 0, null],
  [0, 1e-310, 1e-200, 1e-90, null],
);

export const cases = (maximumSize, maxLength) =>
  fc.tuple(
    fc
      .tuple(
        fc.nat(),
        fc.integer({ min: 1, max: maximumSize }),
        weightSets,
        fc.boolean(),
        fc.boolean(),
      )
      .map((settings) => randomHmm(...settings)),
    fc.array(fc.nat(2), { minLength: 1, maxLength, size: "max" }),
  );

export function localScores(hmm, observations) {
  return {
    candidates: observations.map(() => hmm.states),
    score: (state, position) =>
      Math.log(hmm.emission[state][observations[position]]) +
      (position === 0 ? Math.log(hmm.initial[state]) : 0) +
      (position === observations.length - 1 ? Math.log(hmm.end?.[state] ?? 1) : 0),
    transition: (from, to) => Math.log(hmm.transition[from][to]),
  };
}

export function enumerate(hmm, observations) {
  const { score, transition } = localScores(hmm, observations);
  let paths = [{ path: [], log: 0 }];
  for (const position of observations.keys()) {
    paths = paths.flatMap(({ path, log }) =>
      hmm.states.map((state) => ({
        path: [...path, state],
        log: log + score(state, position) + (position && transition(path.at(-1), state)),
      })),
    );
  }
  return paths.filter(({ log }) => log > -Infinity).sort((left, right) => right.log - left.log);
}
