import { createRandom } from "@nlp/core";
import { expect, test } from "vitest";
import { distance, range } from "../../../../testing/hmm-cases.js";
import { KINDS, seriesHmm } from "../../../../testing/series-cases.js";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import {
  createHmm,
  fitHmm,
  gaussian,
  gaussianFamily,
  logLikelihood,
  multinomialFamily,
  poissonFamily,
  sampleHmm,
} from "../index.js";

const draw = (hmm, length) => sampleHmm(hmm, { length }).observations;

function familyOf(name) {
  const [kind, covariance] = name.split(" ");
  if (covariance) return gaussianFamily({ covariance, mixtures: kind === "gaussian" ? 1 : 2 });
  return kind === "poisson" ? poissonFamily() : multinomialFamily();
}

const sticky = {
  states: [0, 1],
  initial: [0.5, 0.5],
  transition: [
    [0.95, 0.05],
    [0.05, 0.95],
  ],
};

test.each(KINDS)("a default %s fit is as likely as the truth, with its states in order", (name) => {
  const truth = seriesHmm(name, 3);
  const rows = draw(truth, 400);
  const fit = fitHmm([rows], { family: familyOf(name), states: 3 });
  expect(fit.logLikelihood).toBeGreaterThan(logLikelihood(truth, rows));
  expect(logLikelihood(fit.hmm, rows)).toBeCloseTo(fit.logLikelihood, 8);
  const firsts = range(3).map((state) => fit.hmm.emission.mean(state)[0]);
  expect(firsts).toEqual(firsts.toSorted((left, right) => left - right));
});

test.each(["diagonal", "full"])("a %s fit does not depend on the columns' units", (covariance) => {
  const random = createRandom(1);
  const rows = draw(seriesHmm("gaussian full"), 200).map((row) =>
    row.with(1, random() < 0.1 ? Number.NaN : row[1]),
  );
  const rescaled = rows.map(([first, second, third]) => [first * 1e-9, second + 1e6, third * 1e9]);
  const [plain, scaled] = [rows, rescaled].map((one) =>
    fitHmm([one], { family: gaussianFamily({ covariance }), states: 3 }),
  );
  expect(distance(scaled.logLikelihoods, plain.logLikelihoods)).toBeLessThan(1e-5);
  expect(distance(scaled.hmm.transition, plain.hmm.transition)).toBeLessThan(1e-6);
});

test("states that differ only in spread are found, and BIC finds how many there are", () => {
  const truth = createHmm({ ...sticky, emission: gaussian({ means: [0, 0], variances: [1, 16] }) });
  const rows = draw(truth, 400);
  const fit = fitHmm([rows], { family: gaussianFamily(), states: { from: 1, to: 3 }, restarts: 3 });
  expect(fit.logLikelihood).toBeGreaterThan(logLikelihood(truth, rows));
  expect(fit.candidates.map(({ parameterCount }) => parameterCount)).toEqual([2, 7, 14]);
  expect(fit).toMatchObject({ parameterCount: 7, aic: 14 - 2 * fit.logLikelihood });
  expect(fitHmm(["abc".repeat(20)], { states: { from: 2, to: 4 } }).hmm.states).toHaveLength(3);
});

test("hopeless runs are dropped", () => {
  const fit = fitHmm([draw(seriesHmm("gaussian diagonal", 1, 6), 400)], {
    family: gaussianFamily(),
    states: 6,
  });
  const dropped = fit.runs.filter(({ stopReason }) => stopReason === "dropped");
  expect(dropped.length).toBeGreaterThan(0);
  for (const run of dropped) expect(run.objectives.at(-1)).toBeLessThan(fit.logLikelihood);
});

test("a left-to-right fit keeps its states in their order in time", () => {
  const random = createRandom(1);
  const values = [9, 0, 5].flatMap((level, at) => range(10 + 30 * at).map(() => level + random()));
  const forbidden = [
    [1, 0],
    [2, 0],
    [2, 1],
    [0, 2],
  ];
  const { hmm } = fitHmm([values], { family: gaussianFamily(), states: 3, forbidden });
  expect(distance(hmm.emission.means, [9.5, 0.5, 5.5])).toBeLessThan(0.2);
});

const plain = draw(seriesHmm("poisson", 1, 2, 2), 40);
const AWKWARD = {
  "a constant column": plain.map((row) => [7, ...row]),
  "a column of zeros": plain.map((row) => [...row, 0]),
  "a copied column": plain.map((row) => [...row, row[0]]),
  "an empty column": plain.map((row) => [...row, null]),
  "an outlier": plain.with(9, [9e15, 9e15]),
  "one row": [[1, 2]],
  "one row repeated": new Array(9).fill([1, 2]),
};

test.each(Object.keys(AWKWARD))("%s gives every kind a finite fit that never falls", (fault) => {
  for (const name of KINDS) {
    const options = { family: familyOf(name), states: 3, restarts: 1, iterations: 12 };
    const { hmm, runs, bic } = fitHmm([AWKWARD[fault]], options);
    const elsewhere = logLikelihood(hmm, [AWKWARD[fault][0].map(() => 3)]);
    expect([bic, elsewhere].every(Number.isFinite), name).toBe(true);
    // Beside a variance of 1e30, the rest of a matrix is rounding.
    for (const { objectives } of fault === "an outlier" ? [] : runs) {
      const falls = objectives.filter(
        (value, at) => value < objectives[at - 1] - 1e-3 - 1e-6 * Math.abs(value),
      );
      expect(falls, name).toEqual([]);
    }
  }
});

test("an outlier takes a state, leaves the others' variances alone, and is reported", () => {
  const truth = createHmm({
    ...sticky,
    emission: gaussian({ means: [0, 1e5], variances: [1, 1] }),
  });
  const rows = draw(truth, 300)
    .with(100, [1e30])
    .map((row) => [4, ...row]);
  const notices = [];
  const { hmm } = fitHmm([rows], {
    family: gaussianFamily({ columns: ["site", "level"] }),
    states: 3,
    onNotice: (notice) => notices.push(notice),
  });
  expect(
    distance(
      range(2).map((state) => hmm.emission.variances[state][1]),
      [1, 1],
    ),
  ).toBeLessThan(0.3);
  expect(notices).toEqual([
    expect.stringMatching(/"site" does not vary/),
    expect.stringMatching(/"level" is at its floor in state 2/),
  ]);
});

test("no state collapses onto one of the values of rounded data", () => {
  const truth = createHmm({ ...sticky, emission: gaussian({ means: [0, 3], variances: [1, 1] }) });
  const values = draw(truth, 300).map(([value]) => Math.round(value));
  const { hmm } = fitHmm([values], { family: gaussianFamily(), states: 2 });
  expect(distance(hmm.emission.means, [0, 3])).toBeLessThan(0.3);
});

test.each([1, 2, 3])("with no floor, collapsed covariances still fit: seed %d", (seed) => {
  const random = createRandom(seed);
  const rows = range(200).map(() => range(8).map(() => random()));
  const family = gaussianFamily({ covariance: "full", mixtures: 3 });
  const fit = fitHmm([rows], { family, states: 8, restarts: 1, iterations: 8, varianceFloor: 0 });
  expect(Number.isFinite(fit.logLikelihood)).toBe(true);
});

test("a slow start on a plateau is not convergence", () => {
  for (const seed of range(100)) {
    const fit = fitHmm(["ab".repeat(6)], { states: 2, seed, restarts: 0, tolerance: 0.01 });
    if (fit.stopReason === "converged")
      expect(fit.logLikelihood).toBeGreaterThan(12 * Math.log(0.5) + 0.5);
  }
  const truth = createHmm({ ...sticky, emission: gaussian({ means: [0, 4], variances: [1, 1] }) });
  const rows = draw(truth, 100);
  const transition = [
    [0.5, 0.5],
    [0.5, 0.5],
  ];
  const start = {
    ...sticky,
    transition,
    emission: gaussian({ means: [1.99, 2.01], variances: [5, 5] }),
  };
  const fit = fitHmm([rows], { start, iterations: 2000, tolerance: 0.01 });
  expect(fit.logLikelihood).toBeGreaterThan(logLikelihood(truth, rows));
});

describeShared("major earthquakes a year", () => {
  test.each([
    [-341.8787, [15.421, 26.018]],
    [-328.5275, [13.134, 19.713, 29.71]],
  ])("a default fit reaches %s", (published, rates) => {
    const lines = sharedText("data/series/earthquakes.csv").trim().split("\n").slice(1);
    const counts = lines.map((line) => Number(line.split(",")[1]));
    for (const seed of range(5)) {
      const fit = fitHmm([counts], { family: poissonFamily(), states: rates.length, seed });
      expect(fit.logLikelihood).toBeCloseTo(published, 3);
      expect(distance(fit.hmm.emission.rates, rates)).toBeLessThan(0.001);
    }
  });
});
