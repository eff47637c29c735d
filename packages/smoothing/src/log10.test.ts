import { createRandom } from "@nlp/core";
import { expect, test } from "vitest";
import { writeLog10 } from "./log10.js";

test("the table of logarithms is as good as 32 bits", () => {
  const random = createRandom(1);
  const values = Float64Array.from([
    0,
    1,
    5e-324,
    1 - 1e-9,
    ...Array.from({ length: 2000 }, () => 10 ** (3 - 40 * random() ** 4)),
  ]);
  const logarithms = new Float32Array(values.length);
  writeLog10(values, values.length, logarithms, 0);
  expect([logarithms[0], logarithms[1]]).toEqual([-Infinity, 0]);
  expect(logarithms[3]).toBeLessThanOrEqual(0);
  for (let index = 2; index < values.length; index++) {
    const exact = Math.log10(values[index]);
    expect(Math.abs(logarithms[index] - exact)).toBeLessThan(1e-10 + 6e-8 * Math.abs(exact));
  }
});

test("no probability below 1 has a positive logarithm, which a saved model may not hold", () => {
  const values = Float64Array.from({ length: 53 }, (_value, bits) => 1 - 2 ** -(bits + 1));
  const logarithms = new Float32Array(values.length);
  writeLog10(values, values.length, logarithms, 0);
  expect(Math.max(...logarithms)).toBeLessThan(0);
});
