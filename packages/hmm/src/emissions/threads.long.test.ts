import { expect, test } from "vitest";
import { seriesHmm } from "../../../../testing/series-cases.js";
import { sampleHmm } from "../index.js";

// Only the built package has a worker.
const { fitHmm } = await import(new URL("../../dist/node.js", import.meta.url).href);

test.each(["gaussian tied", "gaussianMixture diagonal", "poisson", "multinomial"])(
  "a worker rebuilds a %s emission, and gives the same bits",
  async (name) => {
    const start = seriesHmm(name, 1, 8);
    const rows = sampleHmm(start, { length: 40_000 }).observations.with(7, [null, 1, 2]);
    const options = { start, iterations: 15, tolerance: 0 };
    const alone = await fitHmm([rows], { ...options, threads: 1 });
    expect(await fitHmm([rows], { ...options, threads: 2 })).toEqual(alone);
  },
  60_000,
);
