import { expect, test } from "vitest";
import { createHmm, gaussian, poisson, viterbi, viterbiPaths } from "../index.js";

const chains = {
  "one state": { initial: [1], transition: [[1]] },
  "two that tie": { initial: [0.5, 0.5], transition: [0, 1].map(() => [0.5, 0.5]) },
  "three, with missing edges and an end": {
    initial: [0.3, 0, 0.7],
    transition: [
      [0.8, 0.2, 0],
      [0.1, 0.6, 0.2],
      [0.3, 0.1, 0.6],
    ],
    end: [0, 0.1, 0],
  },
  "four, left to right": {
    initial: [1, 0, 0, 0],
    transition: [0, 1, 2, 3].map((from) =>
      [0, 1, 2, 3].map((to) => (to < from ? 0 : 1 / (4 - from))),
    ),
  },
};

test.each(Object.keys(chains))("the path is the general decoder's: %s", (name) => {
  const states = [...chains[name].initial.keys()];
  const emission = gaussian({ means: states, variances: states.map(() => 1) });
  const hmm = createHmm({ states, ...chains[name], emission });
  const rows = Array.from({ length: 20_000 }, (_, at) => (at % 7 < 2 ? null : 2 * Math.sin(at)));
  for (const length of [2, 3, 50, rows.length]) {
    const [{ path, logProbability }] = viterbiPaths(hmm, rows.slice(0, length), 1);
    expect(viterbi(hmm, rows.slice(0, length))).toEqual({
      path,
      logProbability: expect.closeTo(logProbability, 6),
    });
  }
});

test.each([
  [[4, 0, 0], 0],
  [[0, 4, 0], 1],
  [[0, 0, 4], 2],
])("%j dies at position %i", (counts, position) => {
  const emission = poisson({ rates: [0, 0] });
  const hmm = createHmm({ states: [0, 1], ...chains["two that tie"], emission });
  expect(() => viterbi(hmm, counts)).toThrow(expect.objectContaining({ position }));
});
