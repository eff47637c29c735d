import fc from "fast-check";
import { expect, test } from "vitest";
import {
  crossEntropy,
  entropy,
  jensenShannonDivergence,
  klDivergence,
  maximumEntropy,
  perplexity,
  surprisal,
} from "./index.js";

test("textbook values", () => {
  expect([1 / 2, 1 / 8, 1, 0].map(surprisal)).toEqual([1, 3, 0, Infinity]);
  expect(entropy([0.5, 0.25, 0.25, 0])).toBe(1.5);
  expect(entropy({ duerme: 2 / 3, come: 1 / 3 })).toBeCloseTo(0.918, 3);
  expect(maximumEntropy(8)).toBe(3);
  expect([3, Infinity].map(perplexity)).toEqual([8, Infinity]);
  expect(crossEntropy([0.5, 0.5], [0.25, 0.75])).toBeCloseTo(1 + 0.5 * Math.log2(4 / 3), 12);
  expect(klDivergence({ a: 0.5, constructor: 0.5 }, new Map([["a", 1]]))).toBe(Infinity);
  expect(jensenShannonDivergence({ a: 1 }, { b: 1 })).toBe(1);
});

test("cross-entropy is entropy plus divergence, and Jensen-Shannon is the entropy gained by mixing", () => {
  const distribution = fc
    .array(fc.integer({ min: 1, max: 99 }), { minLength: 4, maxLength: 4 })
    .map((weights) => weights.map((weight) => weight / weights.reduce((a, b) => a + b)));
  fc.assert(
    fc.property(distribution, distribution, (p, q) => {
      expect(crossEntropy(p, q)).toBeCloseTo(entropy(p) + klDivergence(p, q), 10);
      const middle = p.map((value, index) => (value + q[index]) / 2);
      expect(jensenShannonDivergence(p, q)).toBeCloseTo(
        entropy(middle) - (entropy(p) + entropy(q)) / 2,
        10,
      );
    }),
  );
});

test("what is not a distribution is refused", () => {
  for (const bad of [[], [2, 1], [1.5, -0.5], [Number.NaN, 1]])
    expect(() => entropy(bad)).toThrow(/^distribution/);
  expect(() => surprisal(1.5)).toThrow(/^probability/);
  expect(() => klDivergence([1], [0.5, 0.5])).toThrow(/^q/);
});

test("an option, such as another base, is refused by name, and map's index is none", () => {
  const base = [{ base: 10 }] as never as [];
  expect(() => entropy([0.5, 0.5], ...base)).toThrow(/^base is not an option/);
  expect(() => klDivergence([1], [1], ...base)).toThrow(/^base is not an option/);
  expect([0.5, 0.25].map(surprisal)).toEqual([1, 2]);
});
