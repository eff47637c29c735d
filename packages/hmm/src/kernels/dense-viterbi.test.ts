import { expect, test } from "vitest";
import { range } from "../../../../testing/hmm-cases.js";
import { createHmm, viterbi } from "../index.js";

// A change of state costs more than any of these sequences can repay, so the commonest symbol decides.
const lasting = (size) =>
  createHmm({
    states: range(size),
    symbols: range(size),
    initial: range(size).fill(1 / size),
    transition: range(size).map((from) => range(size).map((to) => (from === to ? 1 : 1e-300))),
    emission: range(size).map((state) =>
      range(size).map((symbol) => (symbol === state ? 1.1 : 1) / (size + 0.1)),
    ),
  });

test.each([
  [6, 700],
  [6, 1500],
  [30, 1500],
])("of %i states, one that led for %i observations can still lose them all", (size, lead) => {
  const observations = range(2 * lead + 1).map((at) => (at < lead ? 1 : 4));
  const { path, logProbability } = viterbi(lasting(size), observations);
  expect(path).toEqual(observations.map(() => 4));
  const emitted = (lead + 1) * Math.log(1.1) - observations.length * Math.log(size + 0.1);
  expect(logProbability).toBeCloseTo(emitted - Math.log(size), 8);
});
