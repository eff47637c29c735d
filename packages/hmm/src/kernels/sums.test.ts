import { expect, test } from "vitest";
import { distance, range } from "../../../../testing/hmm-cases.js";
import { candidatePosteriors } from "../index.js";
import { DensityRows } from "./density-rows.js";
import { PathSums } from "./sums.js";

const transition = [0.9, 0.1, 0, 0, 0.8, 0.2, 0, 0, 1];
const initial = [1, 0, 0];

/** The posteriors and likelihood of a left-to-right model, given log densities. */
function sumsOf(logs) {
  const sums = new PathSums({
    size: 3,
    initial: Float64Array.from(initial),
    transition: Float64Array.from(transition),
    end: Float64Array.of(1, 1, 1),
  });
  const fill = (block, first, count) => block.set(logs.slice(first, first + count).flat());
  const rows = new DensityRows({ length: logs.length, fill }, 3);
  const cells = new Float64Array(3 * logs.length);
  return { logLikelihood: sums.posteriors(rows, cells), cells: [...cells] };
}

const usual = range(300).map((at) => [0.7, -1.5, -3].map((_, state, row) => row[(state + at) % 3]));

test.each([800, 5000, 3e8])("a state %i nats below the best can be the only way on", (depth) => {
  const logs = [[0, -1, -2], [-depth, -depth - 2, 0], ...usual, [0, -depth, -depth], [-1, 0, -2]];
  const { probabilities, logTotal } = candidatePosteriors({
    candidates: logs.map(() => range(3)),
    score: (state, position) => logs[position][state] + (position ? 0 : Math.log(initial[state])),
    transition: (from, to) => Math.log(transition[3 * from + to]),
  });
  const { logLikelihood, cells } = sumsOf(logs);
  expect(logLikelihood / logTotal).toBeCloseTo(1, 12);
  expect(distance(cells, probabilities)).toBeLessThan(1e-6);
});

test("an outlier of 1e200 nats leaves the other positions' posteriors as they are", () => {
  const plain = sumsOf([[0, -1, -2], ...usual]);
  const { logLikelihood, cells } = sumsOf([[-1e200, 0, 0], ...usual]);
  expect(logLikelihood / -1e200).toBeCloseTo(1, 12);
  expect(distance(cells, plain.cells)).toBeLessThan(1e-12);
});

test("densities in several blocks are scaled exactly, and may be asked for within each other", () => {
  const size = 2048;
  const logOf = (position, state) => position - state / 3;
  const fill = (block, first) => {
    for (const at of block.keys()) block[at] = logOf(first + Math.floor(at / size), at % size);
    new DensityRows({ length: 1, fill: (inner) => inner.fill(5) }, size).offsetOf(0);
  };
  const rows = new DensityRows({ length: 130, fill }, size);
  for (const position of [0, 129, 1]) {
    const row = rows.values.subarray(rows.offsetOf(position));
    const ratios = range(size).map(
      (state) => row[state] / Math.exp(logOf(position, state) - position),
    );
    expect(distance(ratios, range(size).fill(1))).toBeLessThan(1e-15);
    expect(rows.logScale(position)).toBe((position * (position + 1)) / 2);
  }
});
