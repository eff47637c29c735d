import { expect, test } from "vitest";
import { fromLog10 } from "./from-log10.js";

test("it is 10^x to double precision, and exact at 0 and 1", () => {
  let worst = 0;
  for (let log10 = -20; log10 < 2; log10 += 0.00037)
    worst = Math.max(worst, Math.abs(fromLog10(log10) / 10 ** log10 - 1));
  expect(worst).toBeLessThan(2e-14);
  expect([-Infinity, 0].map(fromLog10)).toEqual([0, 1]);
});
