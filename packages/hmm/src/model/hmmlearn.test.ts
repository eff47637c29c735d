import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { distance, range } from "../../../../testing/hmm-cases.js";
import { describeShared, sharedPath, sharedText } from "../../../../testing/shared-data.js";
import recorded from "../../fixtures/hmmlearn.json";
import { createHmm, fitHmm, logLikelihood, posteriors, viterbi } from "../index.js";

function expectAgreement({ states, symbols, model, sequences, baumWelch }) {
  const hmm = createHmm({ states: range(states), symbols: range(symbols), ...model });
  for (const { observations, ...expected } of sequences) {
    const { path, logProbability } = viterbi(hmm, observations);
    if (expected.viterbiPathUnique) expect(path).toEqual(expected.viterbiPath);
    expect(logProbability).toBeCloseTo(expected.viterbiLogProb, 8);
    expect(logLikelihood(hmm, observations)).toBeCloseTo(expected.logLikelihood, 8);
    expect(
      distance([...posteriors(hmm, observations).probabilities], expected.posteriors),
    ).toBeLessThan(1e-8);
  }
  for (const [steps, expected] of Object.entries(baumWelch)) {
    const data = sequences.map(({ observations }) => observations);
    const fit = fitHmm(data, { start: hmm, iterations: Number(steps), tolerance: 0 });
    for (const table of ["initial", "transition", "emission"]) {
      expect(distance(fit.hmm[table], expected[table])).toBeLessThan(1e-8);
    }
    const history = [...expected.logLikelihoodBeforeEachIteration, expected.logLikelihoodAfter];
    expect(distance(history, fit.logLikelihoods)).toBeLessThan(1e-8);
  }
}

// Recorded from hmmlearn 0.3.3's CategoricalHMM, to 11 decimals. The tables are draws from NumPy's
// default_rng(41) and (42) in thousandths, and the sequences are from `sample`. The values are those of
// `decode`, `score`, `predict_proba`, and `fit` with init_params="", tol=-inf and n_iter 1 and 10.
test.each(Object.keys(recorded))("a %s model gives hmmlearn's values to 1e-8", (name) => {
  expectAgreement(recorded[name]);
});

describeShared("hmmlearn's values for more models", () => {
  test("Viterbi, likelihood, posteriors and Baum-Welch agree to 1e-8", () => {
    const names = readdirSync(sharedPath("reference/hmm"));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) expectAgreement(JSON.parse(sharedText(`reference/hmm/${name}`)));
  });
});
