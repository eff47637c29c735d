import fc from "fast-check";
import { expect, test } from "vitest";
import { bestPath, bestPaths, candidatePosteriors, ImpossibleSequenceError } from "../index.js";

// Whole numbers make ties common, and the large ones would overflow a sum outside log space.
const score = fc.oneof(
  { arbitrary: fc.integer({ min: -2, max: 2 }), weight: 4 },
  { arbitrary: fc.integer({ min: -9000, max: 9000 }).map((value) => value / 7), weight: 2 },
  { arbitrary: fc.constant(-Infinity), weight: 1 },
);

const lattices = fc
  .tuple(
    fc.array(fc.array(score, { minLength: 1, maxLength: 4 }), { maxLength: 5 }),
    fc.array(score, { minLength: 80, maxLength: 80 }),
  )
  .map(([nodes, edges]) => ({
    candidates: nodes.map((here) => here.map((_, index) => index)),
    score: (candidate, position) => nodes[position][candidate],
    transition: (previous, candidate, position) => edges[position * 16 + previous * 4 + candidate],
  }));

/** Every possible path, best first. The beam is applied to each node's best prefix. */
function enumerate(local, { beamWidth = Infinity, beamMargin = Infinity } = {}) {
  let paths = [{ path: [], score: 0 }];
  local.candidates.forEach((here, position) => {
    const kept = [...new Set(paths.map(({ path }) => path.at(-1)))]
      .map((last) => paths.find(({ path }) => path.at(-1) === last))
      .filter(({ score }, rank) => rank < beamWidth && score >= paths[0].score - beamMargin - 1e-9)
      .map(({ path }) => path.at(-1));
    paths = paths
      .filter(({ path }) => kept.includes(path.at(-1)))
      .flatMap(({ path, score }) =>
        here.map((next) => ({
          path: [...path, next],
          score:
            score +
            local.score(next, position) +
            (position && local.transition(path.at(-1), next, position)),
        })),
      )
      .filter(({ score }) => score > -Infinity)
      .sort((a, b) =>
        Math.abs(a.score - b.score) > 1e-9
          ? b.score - a.score
          : a.path.toReversed().join().localeCompare(b.path.toReversed().join()),
      );
  });
  return paths;
}

const beams = fc.record(
  { beamWidth: fc.integer({ min: 1, max: 3 }), beamMargin: fc.integer({ min: 0, max: 3 }) },
  { requiredKeys: [] },
);

test("the best path and the k best equal enumeration, with and without a beam", () => {
  fc.assert(
    fc.property(lattices, beams, fc.integer({ min: 1, max: 30 }), (local, beam, count) => {
      const all = enumerate(local, beam);
      if (all.length === 0) {
        expect(() => bestPath(local, beam)).toThrow(ImpossibleSequenceError);
        return;
      }
      expect(bestPath(local, beam).path).toEqual(all[0].path);
      const found = bestPaths(local, count, beam);
      expect(new Set(found.map(({ path }) => path.join())).size).toBe(Math.min(count, all.length));
      found.forEach(({ path, score }, rank) => {
        expect(score).toBeCloseTo(all[rank].score, 8);
        expect(score).toBeCloseTo(all.find((one) => one.path.join() === path.join()).score, 8);
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("posteriors equal enumeration", () => {
  fc.assert(
    fc.property(lattices, (local) => {
      const all = enumerate(local);
      fc.pre(all.length > 0);
      const weigh = (paths) =>
        paths.reduce((sum, one) => sum + Math.exp(one.score - all[0].score), 0);
      const { probabilities, logTotal } = candidatePosteriors(local);
      expect(logTotal).toBeCloseTo(all[0].score + Math.log(weigh(all)), 9);
      local.candidates.forEach((here, position) => {
        for (const candidate of here) {
          const through = all.filter(({ path }) => path[position] === candidate);
          expect(probabilities[position][candidate]).toBeCloseTo(weigh(through) / weigh(all), 9);
        }
      });
    }),
    { seed: 2, numRuns: 500 },
  );
});

test("a beam asks only for the transitions that it follows", () => {
  const asked = [];
  const local = {
    candidates: [["a", "b"], ["c"]],
    score: (word) => (word === "b" ? 0 : -1),
    transition: (previous) => -asked.push(previous),
  };
  expect(candidatePosteriors(local, { beamWidth: 1 }).probabilities).toEqual([[0, 1], [1]]);
  expect(asked).toEqual(["b"]);
});

test("bad scores, bad options and dead ends are named", () => {
  const local = { candidates: [["a"], ["b"]], score: () => 0, transition: () => 0 };
  expect(() => bestPath({ ...local, transition: () => NaN })).toThrow(/transition .* position 2/);
  expect(() => bestPath({ ...local, candidates: [["a"], []] })).toThrow(/dies at position 2/);
  expect(() => bestPath(local, { beamWidth: 0 })).toThrow(/beamWidth/);
  expect(() => bestPaths(local, 0)).toThrow(/count/);
});
