import { katz, stupidBackoff, wittenBell } from "@nlp/smoothing";
import { expect, test } from "vitest";
import { expectClosed, expectNormalized } from "../../../../testing/model-checks.js";
import { randomSentences } from "../../../../testing/odd-models.js";
import { modelFromBytes, modelToCompactBytes, prune, train } from "../index.js";

const corpus = randomSentences(1, 2500, 300);
const sizeOf = (model) => modelToCompactBytes(model).length;

test.each([undefined, katz(), stupidBackoff()])(
  "a model fills its bytes, and no more",
  (smoothing) => {
    const pruned = prune(train(corpus, { order: 3, smoothing }), { bytes: 12_000 });
    const bytes = modelToCompactBytes(pruned);
    expect(bytes.length).toBeLessThanOrEqual(12_000);
    expect(bytes.length).toBeGreaterThan(11_000);
    expect(modelFromBytes(bytes).score(corpus[0])).toEqual(pruned.score(corpus[0]));
    expectClosed(pruned);
  },
);

test.each([
  ["Kneser-Ney", () => train(corpus, { order: 4 })],
  ["Witten-Bell", () => train(corpus, { order: 4, smoothing: wittenBell() })],
  ["compact", () => modelFromBytes(modelToCompactBytes(train(corpus, { order: 4 })))],
])("a %s model that nearly fits loses few n-grams", (_name, make) => {
  const count = ({ ngrams }) => ngrams.reduce((sum, size) => sum + size);
  const model = make();
  const bytes = Math.floor(0.99 * sizeOf(model));
  const pruned = prune(model, { bytes });
  expect(sizeOf(pruned)).toBeLessThanOrEqual(bytes);
  expect(count(pruned) / count(model)).toBeGreaterThan(0.9);
  expectNormalized(pruned, 100, 0.01);
});

test("a model that fits loses no n-gram, and `size` holds too", () => {
  const model = train(corpus, { order: 3 });
  expect(prune(model, { bytes: sizeOf(model) }).ngrams).toEqual(model.ngrams);
  const { ngrams } = prune(model, { bytes: 1e6, size: 1000 });
  expect(ngrams.reduce((sum, count) => sum + count)).toBe(1000);
});

test.each([1, 3])(
  "a size below that of the unigrams is refused with the least, at order %i",
  (order) => {
    const model = train(corpus.slice(0, 200), { order });
    let least = 0;
    try {
      prune(model, { bytes: 100 });
    } catch (error) {
      least = Number(/^bytes must be at least the (\d+)/.exec(error.message)[1]);
    }
    expect(sizeOf(prune(model, { bytes: least }))).toBeLessThanOrEqual(least);
  },
);
