import { createRandom } from "@nlp/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catsAndDogs } from "../../../../testing/examples.js";
import { cases, distance, range, sum } from "../../../../testing/hmm-cases.js";
import {
  chainLogProbability,
  createChain,
  distributionAfter,
  entropyRate,
  estimateChain,
  lengthDistribution,
  sampleChain,
  stationaryDistribution,
  transitionTable,
} from "../index.js";

const tags = createChain({
  states: ["NN", "VB", "Other"],
  initial: [0.4, 0.1, 0.5],
  transition: [
    [0.3, 0.2, 0.5],
    [0.6, 0.2, 0.2],
    [0.4, 0.1, 0.5],
  ],
});
const coin = createChain({ states: ["go"], initial: [1], transition: [[0.5]], end: [0.5] });
const seen = [...new Array(6).fill("XY"), ...new Array(4).fill("XZ")];

test("the chain over tags", () => {
  expect(transitionTable(tags)).toEqual([tags.initial, ...tags.transition]);
  expect(Math.exp(chainLogProbability(tags, ["NN", "VB", "NN"]))).toBeCloseTo(0.4 * 0.2 * 0.6, 15);
  expect(distance(distributionAfter(tags, 2, "VB"), [0.38, 0.18, 0.44])).toBeLessThan(1e-15);
  expect(distance(distributionAfter(tags, 1e15), stationaryDistribution(tags))).toBeLessThan(1e-14);
  expect(() =>
    createChain({ ...tags, transition: tags.transition.with(1, [0.6, 0.2, 0.3]) }),
  ).toThrow('transition row "VB" must sum to 1');
  expect(() => chainLogProbability(tags, ["NN", "JJ"])).toThrow(/"JJ", at position 2/);
});

test("a chain of rounded thirds has a stationary distribution that sums to 1", () => {
  const row = [0.333333, 0.333333, 0.333333];
  const chain = { states: [0, 1, 2], initial: row, transition: [row, row, row] };
  expect(distance(stationaryDistribution(chain), [1 / 3, 1 / 3, 1 / 3])).toBeLessThan(1e-15);
  expect(entropyRate(chain)).toBeCloseTo(Math.log2(3), 12);
});

test("an end state", () => {
  expect(transitionTable(coin)).toEqual([
    [1, 0],
    [0.5, 0.5],
  ]);
  expect(Math.exp(chainLogProbability(coin, ["go", "go"]))).toBeCloseTo(0.25, 15);
  expect(chainLogProbability(coin, [])).toBe(-Infinity);
  expect(distributionAfter(coin, 10)).toEqual([2 ** -10]);
  expect(entropyRate(coin)).toBe(1);
  const random = createRandom(1);
  expect(
    sum(range(40_000).map(() => sampleChain(coin, { seed: random }).length)) / 40_000,
  ).toBeCloseTo(2, 1);
  expect(() => sampleChain(tags)).toThrow(/length/);
});

test("estimation, unsmoothed and with add-ε", () => {
  expect(estimateChain(seen, { epsilon: 0 }).transition).toEqual([
    [0, 0.6, 0.4],
    [1 / 3, 1 / 3, 1 / 3],
    [1 / 3, 1 / 3, 1 / 3],
  ]);
  const { initial, transition } = estimateChain(seen);
  expect(initial).toEqual([1, 0, 0]);
  expect(distance(transition[0], [0.001 / 10.003, 6.001 / 10.003, 4.001 / 10.003])).toBeLessThan(
    1e-15,
  );
  expect(distance(transition[1], [1 / 3, 1 / 3, 1 / 3])).toBeLessThan(1e-15);
  const ended = estimateChain(seen, { epsilon: 1, end: true, smoothInitial: true });
  expect(
    distance(
      [ended.initial, ended.end],
      [
        [11 / 13, 1 / 13, 1 / 13],
        [1 / 14, 7 / 10, 5 / 8],
      ],
    ),
  ).toBeLessThan(1e-15);
  expect(() => estimateChain(seen, { epsilon: -1 })).toThrow(/epsilon/);
  expect(() => estimateChain("XYXZ")).toThrow(/list of sequences/);
});

test("a forbidden transition stays zero, with a notice if the data has it", () => {
  const notices = [];
  const chain = estimateChain(seen, {
    epsilon: 1,
    forbidden: [["X", "Z"]],
    onNotice: (text) => notices.push(text),
  });
  expect(chain.transition[0]).toEqual([1 / 8, 7 / 8, 0]);
  expect(notices).toEqual(['"X" to "Z" is forbidden, so its count of 4 is ignored']);
});

test("the stationary distribution is the long-run average, for periodic and split chains too", () => {
  fc.assert(
    fc.property(cases(8, 1), ([{ states, initial, transition, end }]) => {
      fc.pre([...transition.flat(), ...(end ?? [])].every((value) => value === 0 || value > 1e-4));
      // Staying put half the time keeps the long run and removes any period.
      const lazy = transition.map((row, from) =>
        row.map((step, to) => (step + (end?.[from] ?? 0) * initial[to] + Number(from === to)) / 2),
      );
      const expected = distributionAfter({ states, initial, transition: lazy }, 1e12);
      expect(
        distance(stationaryDistribution({ states, initial, transition, end }), expected),
      ).toBeLessThan(1e-9);
    }),
    { numRuns: 400 },
  );
});

test("the entropy rate is the surprisal of a long sample", () => {
  const sample = sampleChain(tags, { length: 200_000 });
  expect(-chainLogProbability(tags, sample) / Math.LN2 / sample.length).toBeCloseTo(
    entropyRate(tags),
    2,
  );
});

test("the sentence lengths that the cats and dogs imply", () => {
  const sentences = catsAndDogs.map((sentence) => sentence.split(" "));
  const chain = estimateChain(sentences, { epsilon: 0, end: true });
  expect(distance(lengthDistribution(chain, 5), [0, 0, 0, 4 / 5, 1 / 5, 0])).toBeLessThan(1e-12);
  expect(() => lengthDistribution(tags, 5)).toThrow("must have an end state");
});
