import { expect, test } from "vitest";
import { distance, randomHmm, range, sum } from "../../../../testing/hmm-cases.js";
import { createHmm, fitHmm, gaussian, logLikelihood, posteriors, sampleHmm } from "../index.js";
import { startFitting } from "./baum-welch.js";
import { addExpectation, expectationTask } from "./expectation.js";
import { chunksOf } from "./pieces.js";

/** The first E step, in chunks of `chunkLength` positions with these margins. */
function expectation(sequences, start, chunkLength, margin, count = true) {
  const { workload, rounds } = startFitting(sequences, { start });
  const round = { ...rounds.next().value, margin, count };
  const task = expectationTask({ ...workload, chunkLength });
  const chunks = chunksOf(workload.data.starts, chunkLength, margin);
  const total = chunks.reduce((total, _, at) => addExpectation(total, task(round, at)), undefined);
  return { ...total, pieces: chunks.filter(({ piece }) => piece).length };
}

const ring = range(12).map((from) =>
  range(12).map((to) => (to === from || to === (from + 1) % 12 ? 0.5 : 0)),
);
const farApart = createHmm({
  states: range(12),
  initial: range(12).map((state) => Number(state === 0)),
  transition: ring,
  emission: gaussian({
    means: range(12).map((state) => [100 * state]),
    variances: range(12).map(() => [1]),
  }),
});

test.each([
  ["few states", randomHmm(1, 3, [null])],
  ["more states", randomHmm(2, 7, [null, null, 0])],
  ["an end state", { ...randomHmm(3, 5, [null]), hasEnd: true }],
  ["sparse, with densities that underflow", farApart],
])("pieces add up to the whole: %s", (_, { hasEnd, ...model }) => {
  const sequences = [9, 0, 9000, 5, 2000].map((length) =>
    length ? sampleHmm(model, { length, seed: length }).observations : [],
  );
  const end = model.states.map((state) => state / 10);
  const transition = model.transition.map((row, from) => row.map((p) => p * (1 - end[from])));
  const start = hasEnd ? { ...model, end, transition } : model;
  const whole = expectation(sequences, start, Infinity, Infinity);
  const cut = expectation(sequences, start, 100, 60);
  expect([whole.pieces, cut.pieces, Boolean(cut.isTorn)]).toEqual([0, 8, false]);
  expect(cut.logLikelihood).toBeCloseTo(whole.logLikelihood, 8);
  expect(expectation(sequences, start, 100, 60, false).logLikelihood).toBe(cut.logLikelihood);
  const scaled = (counts) =>
    [...counts].map((count, at) => count / (1 + Math.abs(whole.counts[at])));
  expect(distance(scaled(cut.counts), scaled(whole.counts))).toBeLessThan(1e-9);
});

test.each([4e-3, 1e-30])("a chain that switches with probability %d is fitted exactly", (rate) => {
  const start = createHmm({
    states: [0, 1],
    symbols: [0, 1],
    initial: [0.9, 0.1],
    transition: [
      [1 - rate, rate],
      [rate, 1 - rate],
    ],
    emission: [
      [0.51, 0.49],
      [0.49, 0.51],
    ],
  });
  const observations = range(120_000).map((position) => position & 1);
  expect(expectation([observations], start, 1000, 900).isTorn ?? false).toBe(true);
  const { hmm, logLikelihoods } = fitHmm([observations], { start, iterations: 1 });
  expect(logLikelihoods[0]).toBeCloseTo(logLikelihood(start, observations), 7);
  const shares = posteriors(start, observations).probabilities.filter((_, at) => at % 2 === 0);
  expect(hmm.initial[0]).toBeCloseTo(shares[0], 10);
  const zeros = shares.filter((_, position) => position % 2 === 0);
  expect(hmm.emission[0][0]).toBeCloseTo(sum(zeros) / sum(shares), 10);
});

test("a long sequence that is impossible is named, with the position", () => {
  const model = randomHmm(1, 12, [null]);
  const start = { ...model, emission: model.states.map(() => [0.5, 0.5, 0]) };
  const observations = range(20_000).map((position) => (position === 15_000 ? 2 : position & 1));
  expect(() => fitHmm([[0], observations], { start })).toThrow(/sequence 2 .* position 15001/);
});
