import { expect, test } from "vitest";
import { createRandom, drawIndex } from "./random.js";

test("a seed fixes the numbers", () => {
  const draw = (seed) => Array.from({ length: 5 }, createRandom(seed));
  expect(draw(7)).toEqual(draw(7));
  expect(draw(7)).not.toEqual(draw(8));
  expect(() => createRandom(0.5)).toThrow(/^seed/);
});

test("indices are drawn in proportion to their weights", () => {
  const random = createRandom(1);
  const drawn = [0, 0, 0, 0];
  for (let round = 0; round < 40_000; round++) drawn[drawIndex([1, 0, 3, 0], random)]++;
  expect(drawn[1] + drawn[3]).toBe(0);
  expect(drawn[0] / 40_000).toBeCloseTo(0.25, 2);
});
