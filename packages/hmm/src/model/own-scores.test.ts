import { createRandom } from "@nlp/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cases, enumerate, randomHmm, range } from "../../../../testing/hmm-cases.js";
import { bestPath, bestStatePath, posteriors, sampleHmm } from "../index.js";
import { BlockRows } from "../kernels/block-rows.js";
import { PathSums } from "../kernels/sums.js";
import { parametersOf } from "./parameters.js";
import { logsOf } from "./prepared.js";
import { decoderOf } from "./viterbi.js";

const scoresOf = (rows) => ({
  length: rows.length,
  fill: (block, first, count) => block.set(rows.slice(first, first + count).flat()),
});

const emitted = (hmm, observations) =>
  observations.map((symbol) => hmm.emission.map((row) => row[symbol]));

test("the best path through a graph equals enumeration, with scores of any sign", () => {
  fc.assert(
    fc.property(cases(4, 5), ([hmm, observations]) => {
      const edges = hmm.transition.flatMap((row, from) =>
        row.map((step, to) => [from, to, Math.log(step) + 2]),
      );
      const [initial, end] = [hmm.initial, hmm.end].map((row) => row?.map(Math.log));
      const rows = emitted(hmm, observations).map((row) => row.map((one) => Math.log(one) + 3));
      const decode = () => bestStatePath({ initial, end, edges: edges.reverse() }, scoresOf(rows));
      const all = enumerate(hmm, observations);
      if (all.length === 0) return void expect(decode).toThrow(/every path dies/);
      const { path, score } = decode();
      expect(score).toBeCloseTo(all[0].log + 5 * observations.length - 2, 8);
      expect(all.find((one) => one.path.join() === path.join()).log).toBeCloseTo(all[0].log, 8);
    }),
    { numRuns: 200 },
  );
});

test("a left-to-right graph may have more states than a table", () => {
  const size = 2100;
  const edges = range(2 * size - 1).map((at) => [at >> 1, (at + 1) >> 1, 0]);
  const initial = range(size).map((state) => Math.log(state === 0));
  const graph = { initial, edges, end: initial.toReversed() };
  const truth = range(size + 5).map(
    (position) => position - Math.max(0, Math.min(position - 9, 5)),
  );
  const fill = (block, first, count) => {
    block.fill(-1);
    for (const row of range(count)) block[row * size + truth[first + row]] = 0;
  };
  expect(bestStatePath(graph, { length: truth.length, fill })).toEqual({ path: truth, score: 0 });
  expect(() => bestStatePath(graph, { length: 20, fill })).toThrow(/dies at position 20/);
});

const MODELS = [
  [13, [null], false],
  [35, [0, 1, null], false],
  [30, [null], true],
];

test.each(MODELS)("blocks give the sums that symbols give: %i states", (size, weights, ordered) => {
  const hmm = randomHmm(size, size, weights, false, ordered);
  const { observations } = sampleHmm(hmm, { length: 1400 });
  const rows = new BlockRows(scoresOf(emitted(hmm, observations)), size);
  const probabilities = new Float64Array(1400 * size);
  const logLikelihood = new PathSums(parametersOf(hmm)).posteriors(rows, probabilities);
  const expected = posteriors(hmm, observations);
  expect(logLikelihood).toBe(expected.logLikelihood);
  expect(probabilities.every((value, at) => value === expected.probabilities[at])).toBe(true);
});

test.each(MODELS)("Viterbi takes densities far apart: %i states", (size, weights, ordered) => {
  const hmm = randomHmm(size, size, weights, false, ordered);
  const random = createRandom(size);
  const rows = range(1400).map((at) => range(size).map(() => 5 - random() * 10 ** (at % 6)));
  const expected = bestPath({
    candidates: rows.map(() => hmm.states),
    score: (state, at) => rows[at][state] + (at === 0 ? Math.log(hmm.initial[state]) : 0),
    transition: (from, to) => Math.log(hmm.transition[from][to]),
  });
  const path = new Array(rows.length);
  const score = decoderOf(logsOf(parametersOf(hmm)))(new BlockRows(scoresOf(rows), size), path);
  expect(path).toEqual(expected.path);
  expect(score).toBeCloseTo(expected.score, 5);
});

test("bad graphs and scores are named", () => {
  const graph = { initial: [0, 0], edges: [[0, 1, 0]] };
  const scores = { length: 2, fill: (block) => block.set([0, 0, 0]) };
  expect(() => bestStatePath(graph, scores)).toThrow(/fill.* NaN at position 2/);
  expect(() => bestStatePath(graph, [[0, 0]])).toThrow(/fill/);
  expect(() => bestStatePath({ ...graph, edges: [[0, 2, 0]] }, scores)).toThrow(/edge 1/);
  expect(() => bestStatePath({ ...graph, end: [0] }, scores)).toThrow(/end.* 2 numbers/);
  expect(() => bestStatePath({ ...graph, ends: [0, 0] }, scores)).toThrow(/ends/);
  expect(bestStatePath(graph, { ...scores, length: 0 })).toEqual({ path: [], score: 0 });
});
