import { evaluate } from "@nlp/info";
import { maximumLikelihood, stupidBackoff } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  expectClosed,
  expectNormalized,
  FOREIGN_MODELS,
  foreignModel,
  log10Of,
  ngramsOf,
} from "../../../../testing/model-checks.js";
import { anyModel, CATS, randomSentences } from "../../../../testing/odd-models.js";
import { describeShared } from "../../../../testing/shared-data.js";
import { fitMixture, mix, type NgramModel, train } from "../index.js";

const SHIPS = ["el barco navega", "un barco llega", "el barco llega tarde", "el marinero duerme"];

/** The definition: a model's probability, with its `<unk>` shared among the words that it lacks. */
function extended(model: NgramModel, union: readonly string[], ngram: string[]): number {
  const lacking = union.filter((word) => !model.vocabulary.has(word));
  return (
    10 ** log10Of(model, ngram) / (lacking.includes(ngram.at(-1) as string) ? lacking.length : 1)
  );
}

test("a mixture holds every n-gram of its parts, exactly weighted, and sums to 1", async () => {
  await fc.assert(
    fc.asyncProperty(
      anyModel(8),
      anyModel(14),
      fc.constantFrom(0, 0.3, 0.9),
      async (left, right, weight) => {
        const models = [await left(), await right()];
        fc.pre(
          models.every(
            (model) => model.normalized && model.tokenizer.settings.name === "whitespace",
          ),
        );
        const weights = [weight, 1 - weight];
        const mixed = mix(models, { weights });
        expectNormalized(mixed);
        expectClosed(mixed);
        expect(mixed.vocabulary.closed).toBe(models.every((model) => model.vocabulary.closed));
        const ngrams = ngramsOf(mixed);
        const held = new Set(ngrams.map(String));
        expect(models.flatMap(ngramsOf).filter((ngram) => !held.has(String(ngram)))).toEqual([]);
        // The random ARPA files do not sum to 1, so they are rescaled first.
        if (models.some((model) => model.smoothing.name.includes("ARPA"))) return;
        for (const ngram of ngrams) {
          const [first, second] = models.map((model) =>
            extended(model, mixed.vocabulary.words, ngram),
          );
          expect(10 ** log10Of(mixed, ngram)).toBeCloseTo(
            weights[0] * first + weights[1] * second,
            5,
          );
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("a model mixed with itself scores as before, and keeps its tokenizer", () => {
  const model = train(CATS, { order: 4, tokenizer: "chars", normalization: { lowercase: true } });
  const mixed = mix([model, model, model]);
  expect(mixed.ngrams).toEqual(model.ngrams);
  expect(mixed.score("EL pato come").log10).toBeCloseTo(model.score("EL pato come").log10, 4);
});

test("fitted weights are the best of a fine grid, and the merged model beats each part", () => {
  const models = [train(CATS, { order: 3 }), train(SHIPS, { order: 2 })];
  const dev = ["el gato come", "un perro duerme", "el perro come pescado", "un marinero llega hoy"];
  const mixed = mix(models, { dev });
  const ngrams = dev.flatMap((line) => {
    const words = ["<s>", ...line.split(" "), "</s>"];
    return words
      .slice(1)
      .map((_word, at) => words.slice(0, at + 2).map((word) => (word === "hoy" ? "<unk>" : word)));
  });
  const perplexityAt = (weight: number) => {
    const logs = ngrams.map((ngram) => {
      const [first, second] = models.map((model) => extended(model, mixed.vocabulary.words, ngram));
      return Math.log(weight * first + (1 - weight) * second);
    });
    return Math.exp(-logs.reduce((sum, log) => sum + log) / logs.length);
  };
  const grid = Array.from({ length: 201 }, (_value, step) => perplexityAt(step / 200));
  const fit = fitMixture(models, dev);
  expect(fit.weights[0]).toBeCloseTo(grid.indexOf(Math.min(...grid)) / 200, 2);
  expect(fit.perplexity).toBeCloseTo(perplexityAt(fit.weights[0]), 6);
  expect(fit.perplexities).toEqual([expect.closeTo(grid[200], 6), expect.closeTo(grid[0], 6)]);
  expect(mixed.smoothing).toEqual({ name: "mixture", weights: fit.weights });
  expect(evaluate(mixed, dev).perplexity).toBeLessThan(Math.min(...fit.perplexities));
});

test("dev tokens that no model allows do not disturb the fit", () => {
  const options = { order: 2, smoothing: maximumLikelihood() };
  const fit = fitMixture([train(["a b"], options), train(["c d"], options)], ["a b", "b a"]);
  expect(fit.weights[0]).toBeGreaterThan(0);
  expect(fit.weights[0] + fit.weights[1]).toBeCloseTo(1, 12);
  expect(fit.perplexity).toBe(Infinity);
});

test("what cannot be mixed is refused, with the cause", () => {
  const model = train(CATS, { order: 2 });
  const other = (options: object) => [model, train(SHIPS, { order: 2, ...options })];
  expect(() => mix(other({ tokenizer: "chars" }))).toThrow(
    "differ in tokenizer (whitespace and chars)",
  );
  expect(() => mix(other({ normalization: { lowercase: true } }))).toThrow(
    "differ in lower-casing",
  );
  expect(() => mix(other({ smoothing: stupidBackoff() }))).toThrow("not probabilities");
  const subwords = [CATS, randomSentences(1, 20, 20)].map((text) =>
    train(text, { order: 2, tokenizer: "bpe" }),
  );
  expect(() => mix(subwords)).toThrow("differ in subwords");
  expect(() => mix([])).toThrow("models must be a list");
  expect(() => mix(other({}), { weights: [1] })).toThrow("weights must hold 2 numbers");
  expect(() => mix(other({}), { weights: [0.5, 0.6] })).toThrow("weights must sum to 1");
  expect(() => mix(other({}), { weights: [0.5, 0.5], dev: CATS })).toThrow(
    "weights cannot be combined",
  );
  expect(() => mix(other({}), { dev: "\n" })).toThrow("the dev text has no sentences");
});

describeShared("on the shared data", () => {
  test("other toolkits' files, of orders 1 to 5, mix into one model", async () => {
    const mixed = mix(await Promise.all(FOREIGN_MODELS.map(foreignModel)));
    expectNormalized(mixed, 500);
    expectClosed(mixed);
  });
});
