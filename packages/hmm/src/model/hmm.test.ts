import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cases,
  distance,
  enumerate,
  localScores,
  randomHmm,
  range,
  sum,
} from "../../../../testing/hmm-cases.js";
import weatherTables from "../../fixtures/weather.json";
import {
  beamSearch,
  bestPath,
  candidatePosteriors,
  createHmm,
  estimateHmm,
  ImpossibleSequenceError,
  logLikelihood,
  posteriorPath,
  posteriors,
  sampleHmm,
  tableFaults,
  viterbi,
  viterbiPaths,
  viterbiTrellis,
} from "../index.js";

const weather = createHmm(weatherTables);
const days = ["paseó", "casa", "paseó"];

function failureOf(run) {
  try {
    run();
  } catch (error) {
    return error;
  }
  return undefined;
}

describe("the weather and the dog", () => {
  test("the trellis, cell for cell", () => {
    const { cells, path, logProbability } = viterbiTrellis(weather, days);
    const probabilities = cells.map((row) => row.map((cell) => Math.exp(cell.logProbability)));
    const expected = [
      [0.42, 0.06, 0],
      [0.0336, 0.0189, 0.0189],
      [0.018816, 0.001134, 0],
    ];
    expect(distance(probabilities, expected)).toBeLessThan(1e-15);
    expect(cells[2][2].logProbability).toBe(-Infinity);
    expect(cells.map((row) => row.map((cell) => cell.backPointer))).toEqual([
      [null, null, null],
      [0, 0, 0],
      [0, 1, 2],
    ]);
    expect(cells[2][1]).toMatchObject({ transition: 0.3, emission: 0.2, pruned: false });
    expect(path).toEqual(["S", "S", "S"]);
    expect(Math.exp(logProbability)).toBeCloseTo(0.018816, 15);
    expect(viterbi(weather, days)).toEqual({
      path,
      logProbability: expect.closeTo(logProbability, 12),
    });
  });

  test("an impossible sequence's trellis shows its zeros, if asked to", () => {
    const stuck = createHmm({
      states: ["A", "B"],
      symbols: ["a", "b"],
      initial: [0.5, 0.5],
      transition: [
        [1, 0],
        [0, 1],
      ],
      emission: [
        [1, 0],
        [0, 1],
      ],
    });
    expect(() => viterbiTrellis(stuck, "aba")).toThrow("dies at position 2");
    const { cells, ...result } = viterbiTrellis(stuck, "aba", { allowImpossible: true });
    expect(result).toEqual({ path: [], logProbability: -Infinity, diesAt: 1 });
    expect(cells.flat().map((cell) => Math.exp(cell.logProbability))).toEqual([0.5, 0, 0, 0, 0, 0]);
    expect(cells.flat().map((cell) => cell.backPointer)).toEqual([null, null, 0, null, null, null]);
  });

  test("a beam's trellis shows what it dropped", () => {
    const { cells } = viterbiTrellis(weather, days, { beamWidth: 1 });
    expect(cells[1].map((cell) => cell.pruned)).toEqual([false, true, true]);
    expect(Math.exp(cells[1][1].logProbability)).toBeCloseTo(0.0189, 15);
    expect(cells[2][1].backPointer).toBe(0);
    expect(beamSearch(weather, ["jugó", "casa"], { beamWidth: 1 }).path).toEqual(["N", "L"]);
    expect(viterbi(weather, ["paseó", "casa", "casa"]).path).toEqual(["S", "L", "L"]);
    expect(beamSearch(weather, ["paseó", "casa", "casa"], { beamWidth: 1 }).path).toEqual([
      "S",
      "S",
      "S",
    ]);
  });

  test("decomposed accents are the same symbols, and others are named", () => {
    expect(viterbi(weather, ["paseó".normalize("NFD")]).path).toEqual(["S"]);
    expect(() => viterbi(weather, ["casa", "constructor"])).toThrow(/"constructor", at position 2/);
  });

  test("an empty sequence has an empty path", () => {
    expect(viterbi(weather, [])).toEqual({ path: [], logProbability: 0 });
    expect(posteriorPath(weather, [])).toEqual({ path: [], confidences: [], logLikelihood: 0 });
  });

  test("a model is a frozen copy, and unchecked tables are not remembered", () => {
    const tables = structuredClone(weather);
    expect(viterbi(tables, ["casa"]).path).toEqual(["N"]);
    tables.initial = [0, 0, 1];
    expect(viterbi(tables, ["casa"]).path).toEqual(["L"]);
    expect(() => weather.transition[0].fill(0)).toThrow(TypeError);
  });

  test("every bad row is listed, and the first is thrown", () => {
    const tables = structuredClone(weather);
    tables.transition[1][0] = 0.5;
    tables.emission[2][0] = Number.NaN;
    expect(tableFaults(tables)).toMatchObject([
      { table: "transition", row: 1, kind: "sum", sum: expect.closeTo(1.1) },
      { table: "emission", row: 2, kind: "value" },
    ]);
    expect(() => createHmm(tables)).toThrow('transition row "N" must sum to 1; got 1.1');
  });

  test("rows may miss 1 by 1e-5, and are used as they are given", () => {
    for (const third of [0.333333, 0.33333, 0.333335]) {
      const hmm = createHmm({ ...weather, initial: [third, third, third] });
      expect(logLikelihood(hmm, ["casa"])).toBeCloseTo(Math.log(third * 1.3), 14);
    }
    expect(() => createHmm({ ...weather, initial: [0.5, 0.49998, 0] })).toThrow(/got 0.99998/);
  });

  test.each([
    () => viterbi(weather, days, { beam: 2 }),
    () => logLikelihood(weather, days, { beam: 2 }),
    () => posteriorPath(weather, days, { beam: 2 }),
    () => beamSearch(weather, days, { beam: 2 }),
    () => sampleHmm(weather, { length: 1, beam: 2 }),
    () => estimateHmm([[["a", "b"]]], { beam: 2 }),
  ])("an unknown option is refused by name: %#", (call) => {
    expect(call).toThrow(expect.objectContaining({ option: "beam" }));
  });

  test("samples follow the model and the seed", () => {
    const { path, observations } = sampleHmm(weather, { length: 50_000, seed: 7 });
    expect(sampleHmm(weather, { length: 50_000, seed: 7 }).observations).toEqual(observations);
    const pairs = path.map((state, at) => [observations[at], state]);
    const { states, symbols } = weather;
    const counted = estimateHmm([pairs], { states, epsilon: 0, minimumCount: 1 });
    const emission = counted.emission.map((row) =>
      symbols.map((symbol) => row[counted.symbols.indexOf(symbol)]),
    );
    expect(
      distance(
        [counted.transition, emission].flat(),
        [weather.transition, weather.emission].flat(),
      ),
    ).toBeLessThan(0.02);
    expect(emission[2][0]).toBe(0);
  });
});

test("Viterbi, k-best, likelihood and posteriors equal enumeration", () => {
  fc.assert(
    fc.property(cases(4, 5), ([hmm, observations]) => {
      const all = enumerate(hmm, observations);
      if (all.length === 0) {
        expect(logLikelihood(hmm, observations)).toBe(-Infinity);
        expect(() => viterbi(hmm, observations)).toThrow(ImpossibleSequenceError);
        return;
      }
      const best = all[0].log;
      const logOf = ({ path }) => all.find((one) => one.path.join() === path.join()).log;
      expect(logOf(viterbi(hmm, observations))).toBeCloseTo(best, 8);
      expect(viterbi(hmm, observations).logProbability).toBeCloseTo(best, 8);
      expect(viterbiPaths(hmm, observations, 5).map(logOf)).toEqual(
        all.slice(0, 5).map(({ log }) => expect.closeTo(log, 8)),
      );
      const weigh = (paths) => sum(paths.map(({ log }) => Math.exp(log - best)));
      expect(logLikelihood(hmm, observations)).toBeCloseTo(best + Math.log(weigh(all)), 8);
      const shares = observations.map((_, position) =>
        hmm.states.map(
          (state) => weigh(all.filter(({ path }) => path[position] === state)) / weigh(all),
        ),
      );
      expect(distance([...posteriors(hmm, observations).probabilities], shares)).toBeLessThan(1e-9);
      const { path, confidences } = posteriorPath(hmm, observations);
      const tops = shares.map((row) => Math.max(...row));
      expect(distance(confidences, tops)).toBeLessThan(1e-9);
      expect(
        distance(
          path.map((state, at) => shares[at][state]),
          tops,
        ),
      ).toBeLessThan(1e-9);
    }),
    { numRuns: 600 },
  );
});

test("the kernels equal the general decoder, on ties and dead ends too", () => {
  fc.assert(
    fc.property(cases(48, 80), ([hmm, observations]) => {
      const local = localScores(hmm, observations);
      const failure = failureOf(() => bestPath(local));
      if (failure) {
        expect(failureOf(() => viterbi(hmm, observations))).toEqual(failure);
        expect(failureOf(() => posteriors(hmm, observations))).toEqual(failure);
        return;
      }
      expect(viterbi(hmm, observations).path).toEqual(bestPath(local).path);
      const { probabilities, logTotal } = candidatePosteriors(local);
      const shares = probabilities.flat();
      expect(logLikelihood(hmm, observations)).toBeCloseTo(logTotal, 7);
      expect(
        posteriors(hmm, observations).probabilities.every(
          (value, at) => Math.abs(value - shares[at]) < 1e-9,
        ),
      ).toBe(true);
    }),
    { numRuns: 250 },
  );
});

describe("long sequences", () => {
  test("a million observations do not underflow", () => {
    const emission = [
      [0.25, 0.75],
      [0.25, 0.75],
    ];
    const transition = [
      [0.9, 0.1],
      [0.2, 0.8],
    ];
    const hmm = createHmm({
      states: [0, 1],
      symbols: [0, 1],
      initial: [1, 0],
      transition,
      emission,
    });
    const observations = new Int32Array(1e6);
    expect(logLikelihood(hmm, observations) / 1e6).toBeCloseTo(Math.log(0.25), 10);
    expect(viterbi(hmm, observations).logProbability / 1e6).toBeCloseTo(Math.log(0.25 * 0.9), 5);
    expect(posteriors(hmm, observations).probabilities[1e6]).toBeCloseTo(2 / 3, 9);
  });

  test.each([true, false])("sparse sums hold as levels change (left-to-right: %s)", (isOrdered) => {
    const weights = isOrdered ? [1e-30, 1e-3, null] : [0, 0, 0, 0, 0, 0, 0, 0, 0, 1e-30, null];
    const hmm = randomHmm(5, 30, weights, false, isOrdered);
    const { observations } = sampleHmm(hmm, { length: 1500, seed: 1 });
    const local = localScores(hmm, observations);
    const { probabilities, logTotal } = candidatePosteriors(local);
    const first = posteriors(hmm, observations);
    expect(first.logLikelihood).toBeCloseTo(logTotal, 8);
    expect(distance([...first.probabilities], probabilities)).toBeLessThan(1e-9);
    expect(viterbi(hmm, observations).path).toEqual(bestPath(local).path);
    // The levels that one sequence leaves behind change no bit of the next.
    expect(posteriors(hmm, observations)).toEqual(first);
  });

  test.each([
    [5, [null]],
    [7, [1, 2]],
    [20, [0, 1, null]],
    [35, [1, 2]],
    [35, [0, 1e-200, 1e-90, null]],
  ])("Viterbi settles a long path piece by piece: %i states, weights %j", (size, weights) => {
    const hmm = randomHmm(size, size, weights);
    const { observations } = sampleHmm(hmm, { length: 3100, seed: 2 });
    expect(viterbi(hmm, observations).path).toEqual(bestPath(localScores(hmm, observations)).path);
  });

  test("of two groups of states that never meet, the one that trailed can win", () => {
    const [group, states] = [(state) => Math.floor(state / 10), range(20)];
    const rows = randomHmm(3, 10, [null]).transition;
    const hmm = createHmm({
      states,
      symbols: [0, 1, 2],
      initial: states.map(() => 1 / 20),
      transition: states.map((from) =>
        states.map((to) => (group(from) === group(to) ? rows[from % 10][to % 10] : 0)),
      ),
      emission: states.map((state) => (group(state) ? [1e-300, 1, 0] : [1, 1e-300, 0])),
    });
    const observations = range(4001).map((position) => Number(position >= 2000));
    const { path } = viterbi(hmm, observations);
    expect(new Set(path.map(group))).toEqual(new Set([1]));
    const ones = observations.map(() => 1);
    // Emissions are equal within a group, so the path there depends on the transitions alone.
    const steps = (states) =>
      sum(states.slice(1).map((to, at) => Math.log(hmm.transition[states[at]][to])));
    expect(steps(path)).toBeCloseTo(steps(bestPath(localScores(hmm, ones)).path), 6);
    expect(() => viterbi(hmm, observations.with(2500, 2))).toThrow(/position 2501/);
  });

  test("a state that trails by a factor of 9^2000 can still win", () => {
    const emission = [
      [0.9, 0.1],
      [0.1, 0.9],
    ];
    const transition = [
      [1, 0],
      [0, 1],
    ];
    const hmm = createHmm({
      states: ["A", "B"],
      symbols: ["a", "b"],
      initial: [0.5, 0.5],
      transition,
      emission,
    });
    const observations = "a".repeat(2000) + "b".repeat(2001);
    expect(logLikelihood(hmm, observations)).toBeCloseTo(Math.log(0.5) + 2000 * Math.log(0.09), 8);
    expect(posteriors(hmm, observations).probabilities[1]).toBeCloseTo(0.9, 10);
  });
});

describe("estimating from labelled sequences", () => {
  const tagged = ["the/D dog/N runs/V", "the/D __proto__/N runs/V", "the/D dog/N"].map((line) =>
    line.split(" ").map((token) => token.split("/")),
  );

  test("rare words train <UNK>, which unseen words then use", () => {
    const hmm = estimateHmm(tagged);
    expect(hmm.symbols).toEqual(["the", "dog", "runs", "<UNK>"]);
    expect(hmm.initial).toEqual([1, 0, 0]);
    expect(
      distance(
        hmm.emission[1],
        [0.001, 2.001, 0.001, 1.001].map((count) => count / 3.004),
      ),
    ).toBeLessThan(1e-15);
    expect(viterbi(hmm, ["the", "cat", "runs"]).path).toEqual(["D", "N", "V"]);
  });

  test("a minimum count of 1 closes the alphabet", () => {
    const hmm = estimateHmm(tagged, { minimumCount: 1 });
    expect(viterbi(hmm, ["the", "__proto__"]).path).toEqual(["D", "N"]);
    expect(() => viterbi(hmm, ["cat"])).toThrow(/"cat"/);
    expect(() => estimateHmm([["the", "dog"]])).toThrow(/pairs/);
  });
});

test("Viterbi among many states that tie, but for the first", () => {
  for (const share of [0.11, 0.23, 0.37, 0.41]) {
    const states = range(40);
    const hmm = createHmm({
      states,
      symbols: [0, 1],
      initial: states.map(() => 1 / 40),
      transition: states.map(() => states.map(() => 1 / 40)),
      emission: states.map((state) => (state ? [0.5, 0.5] : [share, 1 - share])),
    });
    const observations = range(300).map((position) => Number(position % 3 === 2));
    const { path, logProbability } = viterbi(hmm, observations);
    expect(path).toEqual(observations.map((symbol) => 1 - symbol));
    const expected = 200 * Math.log(0.5 / 40) + 100 * Math.log((1 - share) / 40);
    expect(logProbability).toBeCloseTo(expected, 8);
  }
});
