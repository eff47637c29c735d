import { expect, test } from "vitest";
import { checkDistribution } from "./options.js";

test("weights within 1e-5 of a sum of 1 are scaled to it, and exact ones are kept", () => {
  for (const third of [0.33333, 0.333333, 0.333336])
    expect(checkDistribution("weights", [third, third, third])[0]).toBeCloseTo(1 / 3, 15);
  expect(checkDistribution("weights", [0.7, 0.2, 0.1])).toEqual([0.7, 0.2, 0.1]);
  expect(() => checkDistribution("weights", [0.5, 0.49998])).toThrow(/sum to 1; got 0.99998/);
});
