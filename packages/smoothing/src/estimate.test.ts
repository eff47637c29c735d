import { countNgrams, createRandom } from "@nlp/core";
import { expect, test } from "vitest";
import { catsAndDogs } from "../../../testing/examples.js";
import {
  absoluteDiscounting,
  addK,
  estimate,
  interpolation,
  katz,
  kneserNey,
  modifiedKneserNey,
  nextDistribution,
  stupidBackoff,
  wittenBell,
} from "./index.js";

function probabilityUnder(counts, smoother, options = {}) {
  const result = estimate(counts, smoother, options);
  const id = (word) => counts.vocabulary.id(word);
  return (word, ...context) => nextDistribution(result, context.map(id))[id(word)];
}

test("stupid back-off scales the lower order, and says that it is not normalised", () => {
  const counts = countNgrams(catsAndDogs, { order: 3, vocabulary: { closed: true } });
  const score = probabilityUnder(counts, stupidBackoff());
  expect(score("duerme", "el", "gato")).toBeCloseTo(1 / 2, 6);
  expect(score("come", "un", "gato")).toBeCloseTo(0.4 / 3, 6);
  expect(score("el", "un", "gato")).toBeCloseTo((0.4 * 0.4 * 4) / 21, 6);
  expect(estimate(counts, stupidBackoff()).normalized).toBe(false);
});

test("Katz reserves mass where every count is too large to discount", () => {
  const probability = probabilityUnder(countNgrams(Array(20).fill("a b"), { order: 2 }), katz());
  expect(probability("b", "a")).toBeCloseTo(20 / 21, 6);
  expect(probability("<unk>", "a")).toBeGreaterThan(0);
});

test("orders that cannot estimate their discounts fall back with one notice", () => {
  const notices = [];
  const { smoothing } = estimate(
    countNgrams([...catsAndDogs, ...catsAndDogs], { order: 3 }),
    modifiedKneserNey(),
    { onNotice: (notice) => notices.push(notice) },
  );
  expect(smoothing.discounts[2]).toEqual([0.5, 1, 1.5]);
  expect(notices).toEqual([expect.stringMatching(/order 3 \(no n-gram has a count of 1\)/)]);
});

test("a user's smoother needs only a share, and a bad share is refused", () => {
  const counts = countNgrams(catsAndDogs, { order: 2, vocabulary: { closed: true } });
  const own = (part) => ({
    name: "own",
    plan: ({ tables }) => ({
      rules: tables.map(() => ({ share: (count, total) => (part * count) / total })),
    }),
  });
  expect(probabilityUnder(counts, own(0.5))("gato", "un")).toBeCloseTo(
    0.5 + 0.5 * (1.5 / 21 + 0.5 / 8),
    6,
  );
  for (const part of [2, -1, Number.NaN])
    expect(() => estimate(counts, own(part))).toThrow(/^smoothing/);
});

test("what is fitted on dev text beats every point of a grid there", () => {
  const random = createRandom(3);
  const sentence = () => {
    let word = 0;
    return Array.from({ length: 6 }, () => {
      word = (random() < 0.5 ? 3 * word + 1 : Math.floor(40 * random() ** 3)) % 40;
      return `w${word}`;
    });
  };
  const counts = countNgrams(Array.from({ length: 80 }, sentence), { order: 2 });
  const dev = Array.from({ length: 60 }, sentence);
  const likelihood = (smoother, options) => {
    const probability = probabilityUnder(counts, smoother, options);
    return dev
      .flatMap((words) =>
        [...words, "</s>"].map((word, index) =>
          Math.log(probability(word, words[index - 1] ?? "<s>")),
        ),
      )
      .reduce((a, b) => a + b);
  };
  for (let value = 0.05; value < 1; value += 0.05) {
    expect(likelihood(interpolation(), { dev })).toBeGreaterThan(
      likelihood(interpolation({ weights: [value, 1 - value] })) - 1e-4,
    );
    expect(likelihood(kneserNey(), { dev })).toBeGreaterThan(
      likelihood(kneserNey({ discount: value })),
    );
  }
  expect(likelihood(modifiedKneserNey(), { dev })).toBeGreaterThan(likelihood(modifiedKneserNey()));
});

test("bad options are refused by name", () => {
  const counts = countNgrams(catsAndDogs, { order: 2 });
  expect(() => addK({ k: -1 })).toThrow(/^k /);
  expect(() => absoluteDiscounting({ discount: Number.NaN })).toThrow(/^discount /);
  expect(() => interpolation({ weights: [0.5, 0.4] })).toThrow(/^weights must sum to 1/);
  expect(() => estimate(counts, interpolation({ weights: [1] }))).toThrow(/^weights /);
  expect(() => estimate(counts, katz(), { prune: [1, 0] })).toThrow(/^prune /);
  expect(() => estimate(counts, wittenBell(), { dev: "el gato" })).toThrow(/^dev /);
});
