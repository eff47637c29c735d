import { createRandom } from "@nlp/core";
import { describe, expect, test } from "vitest";
import { distance, range, sum } from "../../../../testing/hmm-cases.js";
import { KINDS, naiveLogDensity, seriesHmm } from "../../../../testing/series-cases.js";
import recorded from "../../fixtures/hmmlearn-series.json";
import {
  beamSearch,
  createFilter,
  createHmm,
  defineEmission,
  estimateHmm,
  fitHmm,
  gaussian,
  gaussianFamily,
  gaussianMixture,
  logLikelihood,
  multinomial,
  poisson,
  poissonFamily,
  posteriors,
  posteriorTrellis,
  sampleHmm,
  viterbi,
  viterbiPaths,
  viterbiTrellis,
} from "../index.js";

const draw = (hmm, length) => sampleHmm(hmm, { length, seed: length }).observations;

function withGaps(rows, share) {
  const random = createRandom(5);
  return rows.map((row) => row.map((value) => (random() < share ? null : value)));
}

/** Every path with its log probability, best first. */
function enumerate(hmm, rows) {
  let paths = [{ path: [], log: 0 }];
  for (const row of rows) {
    const logs = hmm.states.map((state) => naiveLogDensity(hmm.emission, state, row));
    paths = paths.flatMap(({ path, log }) =>
      hmm.states.map((state) => ({
        path: [...path, state],
        log: log + logs[state] + Math.log((hmm.transition[path.at(-1)] ?? hmm.initial)[state]),
      })),
    );
  }
  return paths.sort((left, right) => right.log - left.log);
}

describe.each(KINDS)("%s", (name) => {
  const hmm = seriesHmm(name);

  // Recorded from hmmlearn 0.3.3, to 9 decimals, with the models of apps/bench/peers/hmmlearn_series.py:
  // `score` and `decode` on the first sequence, `predict_proba` on the second, `fit` and `bic` on both.
  test("likelihood, path, posteriors and ten EM steps are hmmlearn's", () => {
    const expected = recorded[name];
    const sequences = [290, 10].map((length) =>
      draw(hmm, length).map((row) => row.map((value) => Math.round(value * 100) / 100)),
    );
    const { path, logProbability } = viterbi(hmm, sequences[0]);
    expect(path.join("")).toBe(expected.path);
    expect(logProbability).toBeCloseTo(expected.logProbability, 7);
    expect(logLikelihood(hmm, sequences[0])).toBeCloseTo(expected.logLikelihood, 7);
    const { probabilities } = posteriors(hmm, sequences[1]);
    expect(distance([...probabilities], expected.posteriors)).toBeLessThan(1e-8);
    const fit = fitHmm(sequences, { start: hmm, iterations: 10, tolerance: 0, varianceFloor: 0 });
    expect(distance(fit.logLikelihoods, expected.logLikelihoods)).toBeLessThan(1e-7);
    for (const [table, values] of Object.entries(expected.tables)) {
      const ours = fit.hmm[table] ?? fit.hmm.emission[table];
      expect(distance(ours.flat(), values.flat())).toBeLessThan(1e-7);
    }
    // hmmlearn counts the weights of only one of the three states.
    expect(fit.bic).toBeCloseTo(expected.bic + (hmm.emission.weights ? 2 * Math.log(300) : 0), 6);
  });

  test.each([0, 0.4])("every algorithm agrees with brute force, with %s missing", (share) => {
    const rows = withGaps(draw(hmm, 6), share);
    if (share > 0) rows[3].fill(null);
    const all = enumerate(hmm, rows);
    const total = sum(all.map(({ log }) => Math.exp(log)));
    const best = { path: all[0].path, logProbability: expect.closeTo(all[0].log, 9) };
    expect(viterbi(hmm, rows)).toEqual(best);
    expect(beamSearch(hmm, rows, { beamWidth: 3 })).toEqual(best);
    const trellis = viterbiTrellis(hmm, rows);
    expect(trellis).toMatchObject(best);
    expect(trellis.cells[5][best.path[5]].logProbability).toBeCloseTo(all[0].log, 9);
    expect(Math.log(trellis.cells[2][1].emission)).toBeCloseTo(
      naiveLogDensity(hmm.emission, 1, rows[2]),
      9,
    );
    expect(viterbiPaths(hmm, rows, 5)[4].logProbability).toBeCloseTo(all[4].log, 9);
    expect(logLikelihood(hmm, rows)).toBeCloseTo(Math.log(total), 9);
    const shares = range(18).map(
      (cell) =>
        sum(all.map(({ path, log }) => (path[Math.floor(cell / 3)] === cell % 3) * Math.exp(log))) /
        total,
    );
    expect(distance([...posteriors(hmm, rows).probabilities], shares)).toBeLessThan(1e-9);
    const { logForward, logBackward } = posteriorTrellis(hmm, rows).cells[2][1];
    expect(Math.exp(logForward + logBackward) / total).toBeCloseTo(shares[7], 9);
    const reading = rows.map(createFilter(hmm).update).at(-1);
    expect(distance(reading.probabilities, shares.slice(15))).toBeLessThan(1e-9);
    expect(reading.logLikelihood).toBeCloseTo(Math.log(total), 9);
  });

  test("with gaps, EM never falls, and ends where no first parameter can do better", () => {
    const start = seriesHmm(name, 2, 2);
    const rows = withGaps(draw(start, 200), 0.15);
    const fit = fitHmm([rows], { start, tolerance: 1e-5, iterations: 60 });
    expect(fit.objectives.every((value, at) => !(value < fit.objectives[at - 1] - 1e-9))).toBe(
      true,
    );
    const { emission } = fit.hmm;
    const make = { gaussian, gaussianMixture, poisson, multinomial }[emission.kind];
    for (const table of ["means", "variances", "covariances", "rates", "probabilities"]) {
      for (const factor of emission[table] ? [0.97, 1.03] : []) {
        const nudge = (value) =>
          Array.isArray(value) ? value.with(0, nudge(value[0])) : value * factor;
        let values = nudge(emission[table]);
        if (table === "probabilities")
          values = values.map((row) => row.map((value) => value / sum(row)));
        const nudged = { ...fit.hmm, emission: make({ ...emission, [table]: values }) };
        expect(logLikelihood(nudged, rows)).toBeLessThan(fit.logLikelihood + 1e-3);
      }
    }
  });

  test("samples have each state's mean and deviation", () => {
    const { path, observations } = sampleHmm(hmm, { length: 6000 });
    const values = observations.filter((_, at) => path[at] === 1).map((row) => row[2]);
    const [mean, deviation] = [hmm.emission.mean(1)[2], hmm.emission.deviation(1)[2]];
    const standard = values.map((value) => (value - mean) / deviation);
    expect(Math.abs(sum(standard)) / Math.sqrt(values.length)).toBeLessThan(3.5);
    expect(sum(standard.map((value) => value ** 2)) / values.length).toBeCloseTo(1, 0.5);
  });
});

const chain = {
  states: ["a", "b"],
  initial: [0.5, 0.5],
  transition: [
    [0.9, 0.1],
    [0.2, 0.8],
  ],
};
const levels = createHmm({ ...chain, emission: gaussian({ means: [0, 10], variances: [1, 1] }) });

test("numbers, rows, typed arrays and a table are one sequence, over many blocks too", () => {
  const rows = draw(levels, 140_000);
  const values = Float64Array.from(rows, ([value]) => value);
  const logs = [rows, [...values], values, { values, width: 1 }].map((one) =>
    logLikelihood(levels, one),
  );
  expect(new Set(logs).size).toBe(1);
  const { path, logProbability } = viterbi(levels, values);
  const terms = path.map((label, at) => {
    const [from, to] = [path[at - 1], label].map((state) => chain.states.indexOf(state));
    const step = (chain.transition[from] ?? chain.initial)[to];
    return Math.log(step) - (Math.log(2 * Math.PI) + (values[at] - 10 * to) ** 2) / 2;
  });
  expect(logProbability).toBeCloseTo(sum(terms), 4);
  expect(logs[0] - logProbability).toBeLessThan(1);
});

test.each([200, 1e6])(
  "an outlier of %s does not end a left-to-right model's early state",
  (far) => {
    const emission = gaussian({ means: [0, 10], variances: [1, 1] });
    const hmm = createHmm({
      ...chain,
      states: [0, 1],
      initial: [1, 0],
      transition: [
        [0.9, 0.1],
        [0, 1],
      ],
      emission,
    });
    const rows = [[0], [far], [-far], [-far], [0], [10]];
    const [best] = enumerate(hmm, rows);
    expect(best.path).toEqual([0, 0, 0, 0, 0, 1]);
    expect(viterbi(hmm, rows).path).toEqual(best.path);
    expect(logLikelihood(hmm, rows) / best.log).toBeCloseTo(1, 12);
    expect(posteriors(hmm, rows).probabilities[2]).toBeCloseTo(1, 3);
    expect(rows.map(createFilter(hmm).update)[3].probabilities[0]).toBeCloseTo(1, 9);
  },
);

test("large counts are drawn and scored as small ones are", () => {
  const hmm = createHmm({ ...chain, emission: poisson({ rates: [900, 1e9] }) });
  const { path, observations } = sampleHmm(hmm, { length: 3000 });
  const squares = observations.map(([count], at) => {
    const rate = path[at] === "a" ? 900 : 1e9;
    return (count - rate) ** 2 / rate;
  });
  expect(sum(squares) / 3000).toBeCloseTo(1, 0.7);
  expect(logLikelihood(hmm, [870])).toBeCloseTo(
    naiveLogDensity(hmm.emission, 0, [870]) - Math.LN2,
    8,
  );
});

test("labelled sequences give each state's own mean and variance", () => {
  const pairs = [
    [1e9 + 1.1, "a"],
    [1e9 + 3.1, "a"],
    [null, "a"],
    [2.5, "b"],
    [8.5, "b"],
  ];
  const hmm = estimateHmm([pairs], {
    family: gaussianFamily(),
    epsilon: 0,
    states: ["a", "b", "c"],
  });
  expect(distance(hmm.emission.means, [1e9 + 2.1, 5.5, 5e8 + 3.8])).toBeLessThan(1e-6);
  expect(distance(hmm.emission.variances.slice(0, 2), [1, 9])).toBeLessThan(1e-6);
  expect(hmm.transition[0]).toEqual([2 / 3, 1 / 3, 0]);
  const counts = estimateHmm(
    [
      [
        [0, "a"],
        [3, "b"],
        [6, "b"],
      ],
    ],
    { family: poissonFamily(), epsilon: 1 },
  );
  expect(counts.emission.rates).toEqual([[1], [5]]);
});

test.each(["gaussian full", "gaussianMixture tied"])(
  "labelled %s rows with gaps are at least as likely as under the truth",
  (name) => {
    const truth = seriesHmm(name);
    const { path, observations } = sampleHmm(truth, { length: 400 });
    const rows = withGaps(observations, 0.2);
    const family = gaussianFamily({
      covariance: truth.emission.covariance,
      mixtures: truth.emission.weights ? 2 : 1,
    });
    const hmm = estimateHmm([rows.map((row, at) => [row, path[at]])], {
      family,
      states: [0, 1, 2],
    });
    const score = ({ emission }) =>
      sum(rows.map((row, at) => naiveLogDensity(emission, path[at], row)));
    expect(score(hmm)).toBeGreaterThan(score(truth));
  },
);

describe("an emission of your own", () => {
  const definition = {
    kind: "count",
    logDensity: ({ rate }, count) =>
      naiveLogDensity({ kind: "poisson", rates: [[rate]] }, 0, [count]),
    update: (counts, weights) => ({
      rate: sum(counts.map((count, at) => count * weights[at])) / sum(weights),
    }),
    mean: ({ rate }) => rate,
  };
  const own = defineEmission(definition);
  const builtIn = createHmm({ ...chain, emission: poisson({ rates: [2, 9] }) });
  const start = createHmm({ ...chain, emission: own({ parameters: [{ rate: 2 }, { rate: 9 }] }) });
  const counts = withGaps(draw(builtIn, 120), 0.1).flat();
  const sequences = [counts.slice(0, 50), [], counts.slice(50)];

  test("decodes and is fitted as the built-in one is", () => {
    expect(viterbi(start, counts).path).toEqual(viterbi(builtIn, counts).path);
    const [ours, theirs] = [start, builtIn].map((hmm) =>
      fitHmm(sequences, { start: hmm, iterations: 5 }),
    );
    expect(distance(ours.logLikelihoods, theirs.logLikelihoods)).toBeLessThan(1e-9);
    expect(ours.bic).toBeCloseTo(theirs.bic, 8);
    const [fresh, known] = [own, poissonFamily()].map((family) =>
      fitHmm(sequences, { family, states: 2 }),
    );
    const rates = fresh.hmm.emission.parameters.map(({ rate }) => rate);
    expect(distance(rates, known.hmm.emission.rates)).toBeLessThan(0.01);
  });

  test("need not be of numbers", () => {
    const words = defineEmission({
      kind: "length",
      logDensity: (parameters, word) => definition.logDensity(parameters, word.length),
      update: (items, weights) =>
        definition.update(
          items.map(({ length }) => length),
          weights,
        ),
    });
    const fit = fitHmm(
      [counts.map((count) => count && "x".repeat(count)).map((word) => (word === 0 ? "" : word))],
      { family: words, states: 2 },
    );
    expect(fit.logLikelihood).toBeGreaterThan(logLikelihood(builtIn, counts));
  });

  test("says what it lacks or got wrong", () => {
    const bare = defineEmission({ kind: "bare", logDensity: (_, value) => Math.log(value) });
    const hmm = createHmm({ ...chain, emission: bare({ parameters: [0, 0] }) });
    expect(() => sampleHmm(hmm, { length: 1 })).toThrow(/sample is needed/);
    expect(() => fitHmm([[1, 2]], { start: hmm })).toThrow(/update is needed/);
    expect(fitHmm([[1, 2]], { start: hmm, frozen: ["emission"] }).logLikelihood).toBeCloseTo(
      Math.LN2,
      9,
    );
    expect(() => viterbi(hmm, [1, -1])).toThrow(/logDensity .* NaN at position 2/);
  });
});

test("the filter forecasts symbols, means and the end, and outlives a bad observation", () => {
  const symbols = createFilter({
    ...chain,
    symbols: ["x", "y", "z"],
    emission: [
      [1, 0, 0],
      [0.5, 0.5, 0],
    ],
  });
  expect(symbols.update("y").forecast.symbols).toEqual(
    [0.6, 0.4, 0].map((share) => expect.closeTo(share, 12)),
  );
  expect(() => symbols.update("q")).toThrow(/"q", at position 2/);
  expect(() => symbols.update("z")).toThrow(/dies at position 2/);
  expect(symbols.update(null).probabilities[0]).toBeCloseTo(0.2, 12);
  const ending = createFilter({
    ...levels,
    transition: [
      [0.6, 0.2],
      [0, 1],
    ],
    end: [0.2, 0],
  });
  const { mean, end } = ending.update(-50).forecast;
  expect(distance([mean, end], [2.5, 0.2])).toBeLessThan(1e-12);
});

test.each([
  [() => viterbi(levels, [1, "2"]), /"2" in column 1, at position 2, is not a number/],
  [() => viterbi(levels, [1, undefined]), /undefined in column 1, at position 2/],
  [() => viterbi(levels, [1, Infinity]), /Infinity .* position 2/],
  [() => viterbi(levels, [[1, 2]]), /position 1, must have the model's 1 columns; it has 2/],
  [() => viterbi(levels, "12"), /sequence must be a list of numbers/],
  [() => viterbi(levels, new Array(2 ** 29 + 1)), /limit of 2\^29; split the sequence/],
  [
    () => fitHmm([[1], [2, -1]], { states: 2, family: poissonFamily({ columns: ["n"] }) }),
    /-1 in column "n", at position 2 of sequence 2, is not a count/,
  ],
  [() => fitHmm([[0.5]], { states: 2, family: poissonFamily() }), /is not a count/],
  [() => fitHmm([[null]], { states: 2, family: poissonFamily() }), /every value is missing/],
  [() => fitHmm([1, 2], { states: 2, family: poissonFamily() }), /sequence must be a list/],
  [() => fitHmm([[1]], { states: 2, family: gaussian }), /family must be a family/],
  [() => gaussian({ means: [0, 1], variances: [1, 0] }), /variances\[1\] must be a number/],
  [
    () =>
      gaussian({
        means: [[0, 1]],
        covariances: [
          [
            [1, 2],
            [2, 1],
          ],
        ],
      }),
    /positive definite/,
  ],
  [() => gaussian({ means: [[0, 1], [0]], variances: [1, 1] }), /means\[1\] must be a list of 2/],
  [() => gaussian({ means: [0], variance: [1] }), /variance is not among/],
  [() => multinomial({ probabilities: [[0.5, 0.4]] }), /must sum to 1/],
  [() => createHmm({ ...chain, emission: poisson({ rates: [1] }) }), /emission must have 2 rows/],
])("a mistake is named: %#", (call, message) => {
  expect(call).toThrow(message);
});
