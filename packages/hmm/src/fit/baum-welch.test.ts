import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cases,
  distance,
  enumerate,
  randomHmm,
  range,
  sum,
} from "../../../../testing/hmm-cases.js";
import weather from "../../fixtures/weather.json";
import { fitHmm, logLikelihood, sampleHmm } from "../index.js";

const days = [["paseó", "casa", "paseó", "jugó"], [], ["casa", "casa", "jugó"]];

test("one step equals the counts over every path", () => {
  fc.assert(
    fc.property(cases(6, 4), ([start, observations]) => {
      const all = enumerate(start, observations);
      fc.pre(all.length > 0);
      const size = start.states.length;
      const weights = all.map(({ log }) => Math.exp(log - all[0].log));
      const total = sum(weights);
      const initial = new Array(size).fill(0);
      const steps = range(size).map(() => new Array(start.end ? size + 1 : size).fill(0));
      const emitted = range(size).map(() => [0, 0, 0]);
      all.forEach(({ path }, index) => {
        const share = weights[index] / total;
        initial[path[0]] += share;
        path.forEach((state, at) => {
          emitted[state][observations[at]] += share;
          if (start.end || at < path.length - 1) steps[state][path[at + 1] ?? size] += share;
        });
      });
      const { hmm } = fitHmm([observations], { start, iterations: 1 });
      expect(distance(hmm.initial, initial)).toBeLessThan(1e-9);
      for (const state of hmm.states) {
        const leaving = [...hmm.transition[state], ...(hmm.end ? [hmm.end[state]] : [])];
        for (const [row, counts] of [
          [leaving, steps[state]],
          [hmm.emission[state], emitted[state]],
        ]) {
          if (sum(counts) < 1e-100) continue;
          expect(
            distance(
              row,
              counts.map((count) => count / sum(counts)),
            ),
          ).toBeLessThan(1e-9);
        }
      }
    }),
    { numRuns: 300 },
  );
});

test("the objective never falls, and the last likelihood is the model's", () => {
  const frozenTables = fc.subarray(["initial", "transition", "emission"]);
  fc.assert(
    fc.property(
      cases(12, 1),
      fc.constantFrom(0, 0.01, 3),
      frozenTables,
      ([start], pseudocount, frozen) => {
        const sequences = range(4)
          .map((seed) => sampleHmm(start, { length: 30, seed }).observations)
          .filter((sequence) => logLikelihood(start, sequence) > -Infinity);
        fc.pre(sequences.length > 0);
        const fit = fitHmm(sequences, {
          start,
          pseudocount,
          frozen,
          iterations: 25,
          tolerance: 0,
          restarts: 1,
        });
        for (const { objectives } of fit.runs) {
          expect(
            objectives.every((value, at) => at === 0 || value > objectives[at - 1] - 1e-8),
          ).toBe(true);
          expect(fit.objectives.at(-1)).toBeGreaterThanOrEqual(objectives.at(-1));
        }
        expect(fit.logLikelihoods.at(-1)).toBeCloseTo(
          sum(sequences.map((one) => logLikelihood(fit.hmm, one))),
          8,
        );
        for (const table of frozen) expect(fit.hmm[table]).toEqual(start[table]);
      },
    ),
    { numRuns: 150 },
  );
});

test("chunks add up to the whole", () => {
  const start = randomHmm(1, 30, [null]);
  const { observations } = sampleHmm(start, { length: 500 });
  const once = fitHmm([observations], { start, iterations: 2 });
  const often = fitHmm(new Array(20).fill(observations), { start, iterations: 2 });
  expect(distance(often.hmm.transition, once.hmm.transition)).toBeLessThan(1e-12);
  expect(often.logLikelihoods[2] / 20).toBeCloseTo(once.logLikelihoods[2], 9);
});

test("a random start learns abcabc…, the same way for the same seed", () => {
  const text = ["abc".repeat(40)];
  for (const seed of range(20)) {
    expect(fitHmm(text, { states: 3, seed })).toMatchObject({ stopReason: "converged" });
    expect(fitHmm(text, { states: 3, seed }).logLikelihoods.at(-1)).toBeCloseTo(0, 3);
  }
  expect(fitHmm(text, { states: 3 })).toEqual(fitHmm(text, { states: 3 }));
});

test("a start whose rows sum to a little over 1 does not look converged", () => {
  const sequences = ["ab".repeat(2000)];
  const tables = { states: [0, 1], symbols: ["a", "b"], initial: [0.5, 0.5] };
  const transition = [
    [0.45, 0.550009],
    [0.550009, 0.45],
  ];
  const emission = [
    [0.501, 0.499009],
    [0.499009, 0.501],
  ];
  const { logLikelihoods } = fitHmm(sequences, { start: { ...tables, transition, emission } });
  expect(logLikelihoods[1]).toBeGreaterThan(logLikelihoods[0]);
  expect(logLikelihoods.at(-1)).toBeCloseTo(0, 3);
});

test("the iteration limit is not convergence", () => {
  const fit = fitHmm(days, { start: weather, iterations: 2 });
  expect(fit).toMatchObject({ stopReason: "iteration-limit", iterations: 2 });
  expect(fit.logLikelihoods).toHaveLength(3);
});

test("a state never visited keeps its rows, and a nearly constant sequence is fitted", () => {
  const { hmm } = fitHmm([["paseó", "paseó"]], { start: weather });
  expect(hmm.transition[2]).toEqual(weather.transition[2]);
  expect(hmm.emission[2]).toEqual(weather.emission[2]);
  const fit = fitHmm([`${"a".repeat(500)}b`], { states: 4, tolerance: 0 });
  expect(fit.logLikelihoods.at(-1)).toBeGreaterThan(-7.3);
});

test("forbidden transitions and the start's zeros stay zero under pseudocounts", () => {
  const options = { forbidden: [["S", "L"]], pseudocount: 1, restarts: 2 };
  const { hmm } = fitHmm(days, { ...options, start: weather });
  expect([hmm.transition[0][2], hmm.emission[2][0]]).toEqual([0, 0]);
  expect(fitHmm(days, { ...options, states: ["S", "L"], end: true }).hmm.transition[0][1]).toBe(0);
});

test("an impossible sequence and a stray symbol are named", () => {
  const start = { ...weather, initial: [0, 0, 1] };
  expect(() => fitHmm([["casa"], [], ["paseó"]], { start })).toThrow(/sequence 3 .* position 1/);
  expect(() => fitHmm([["casa", "x"]], { start })).toThrow(/"x", at position 2 of sequence 1/);
  expect(() => fitHmm([[]], { start })).toThrow(/no sequences/);
});

test.each([
  ["states", {}],
  ["states", { states: 0 }],
  ["states", { states: 2, start: weather }],
  ["n_iter", { states: 2, n_iter: 5 }],
  ["iterations", { states: 2, iterations: 0 }],
  ["tolerance", { states: 2, tolerance: Number.NaN }],
  ["pseudocount", { states: 2, pseudocount: -1 }],
  ["pseudocount", { states: 2, pseudocount: { emissions: 1 } }],
  ["frozen", { start: weather, frozen: ["all"] }],
  ["forbidden", { states: 1, forbidden: [[0, 0]] }],
  ["forbidden", { states: 2, forbidden: [[0, 5]] }],
])("a bad %s is refused by name", (option, options) => {
  expect(() => fitHmm(days, options)).toThrow(expect.objectContaining({ option }));
});

test("a signal cancels it", () => {
  const controller = new AbortController();
  const onProgress = ({ done }) => done === 2 && controller.abort();
  expect(() => fitHmm(days, { states: 2, signal: controller.signal, onProgress })).toThrow(/abort/);
});
