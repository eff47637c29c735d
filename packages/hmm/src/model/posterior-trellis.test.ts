import fc from "fast-check";
import { expect, test } from "vitest";
import { cases, enumerate, sum } from "../../../../testing/hmm-cases.js";
import { posteriorTrellis } from "../index.js";

test("α × β is the sum over the paths through a cell, and α starts as initial × emission", () => {
  fc.assert(
    fc.property(cases(3, 4), ([hmm, observations]) => {
      const paths = enumerate(hmm, observations);
      fc.pre(paths.length > 0);
      const { cells, logLikelihood } = posteriorTrellis(hmm, observations);
      for (const [position, column] of cells.entries()) {
        for (const [state, { probability, logForward, logBackward }] of column.entries()) {
          const through = paths.filter(({ path }) => path[position] === state);
          const share = sum(through.map(({ log }) => Math.exp(log - logLikelihood)));
          expect(Math.exp(logForward + logBackward - logLikelihood)).toBeCloseTo(share, 9);
          expect(probability).toBeCloseTo(share, 9);
          if (position === 0)
            expect(Math.exp(logForward)).toBeCloseTo(
              hmm.initial[state] * hmm.emission[state][observations[0]],
              12,
            );
        }
      }
    }),
  );
});
