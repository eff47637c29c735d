import { evaluate } from "@nlp/info";
import { maximumLikelihood, type Smoother, stupidBackoff, wittenBell } from "@nlp/smoothing";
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
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import { type NgramModel, prune, readModel, train, writeArpa } from "../index.js";

const METHODS = ["usage", "entropy"] as const;
const sizeOf = (model: NgramModel) => model.ngrams.reduce((sum, count) => sum + count);

test("by default, a maximum-likelihood model keeps its word frequencies", () => {
  const corpora = fc.array(fc.array(fc.constantFrom(..."abcdef"), { minLength: 1 }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(corpora, fc.integer({ min: 2, max: 4 }), (corpus, order) => {
      const model = train(corpus, { order, smoothing: maximumLikelihood() });
      const pruned = prune(model, { size: sizeOf(model) - 1 });
      const frequencies = [...model.distribution([])].map((share) => expect.closeTo(share, 6));
      expect([...pruned.distribution([])]).toEqual(frequencies);
    }),
  );
});

test("any model prunes to exactly the size asked, and stays a model that KenLM can hold", async () => {
  const cases = [
    anyModel(12),
    fc.double({ min: 0, max: 0.99, noNaN: true }),
    fc.constantFrom(...METHODS),
  ] as const;
  await fc.assert(
    fc.asyncProperty(...cases, async (make, share, method) => {
      const model = await make();
      const size = model.ngrams[0] + Math.floor(share * (sizeOf(model) - model.ngrams[0]));
      const pruned = prune(model, { size, method });
      expect(sizeOf(pruned)).toBe(size);
      expect(pruned.tokenizer).toBe(model.tokenizer);
      expect(pruned.normalized).toBe(model.normalized);
      expectClosed(pruned);
      if (model.normalized) expectNormalized(pruned);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("the entropy method cuts where the relative entropy, added up word by word, says to", () => {
  const model = train(randomSentences(3, 60, 10), { order: 2, smoothing: wittenBell() });
  const words = model.vocabulary.predictedWords();
  const bigrams = ngramsOf(model).filter(({ length }) => length === 2);
  const held = new Set(bigrams.map(String));
  const lossOf = ([context, dropped]: string[]) => {
    const backing = words.filter((word) => word === dropped || !held.has(`${context},${word}`));
    const mass = (given: string[]) =>
      backing.reduce((sum, word) => sum + model.probability(word, given), 0);
    const weight = mass([context]) / mass([]);
    const terms = backing.map((word) => {
      const before = model.probability(word, [context]);
      return before * Math.log(before / (weight * model.probability(word)));
    });
    return model.probability(context === "<s>" ? "</s>" : context) * terms.reduce((a, b) => a + b);
  };
  for (const threshold of [5e-4, 1e-3, 3e-3]) {
    const expected = bigrams.filter((bigram) => Math.expm1(lossOf(bigram)) >= threshold);
    const pruned = prune(model, { threshold, method: "entropy" });
    expect(expected.length).toBeGreaterThan(0);
    expect(expected.length).toBeLessThan(bigrams.length);
    expect(ngramsOf(pruned).filter(({ length }) => length === 2)).toEqual(expected);
    for (const bigram of expected)
      expect(log10Of(pruned, bigram)).toBeCloseTo(log10Of(model, bigram), 5);
  }
});

test("with only unigrams left, Kneser-Ney's become word frequencies again", () => {
  const corpus = Array.from(
    { length: 300 },
    (_value, line) => `a${line % 30} san francisco b${line % 7}`,
  );
  const model = train(corpus, { order: 3 });
  expect(model.probability("francisco")).toBeLessThan(0.03);
  expect(prune(model, { size: model.ngrams[0] }).probability("francisco")).toBeCloseTo(1 / 5, 1);
});

test("the default method follows what the lower orders are, not what the model is called", async () => {
  const corpus = randomSentences(1, 3000, 30);
  const methodFor = async (smoothing?: Smoother) => {
    const model = await readModel(writeArpa(train(corpus, { order: 3, smoothing })));
    return prune(model, { size: 100 }).smoothing.pruning;
  };
  expect(await methodFor()).toBe("usage");
  expect(await methodFor(wittenBell())).toBe("entropy");
});

test("stupid back-off keeps its scores", () => {
  const model = train(CATS, { order: 3, smoothing: stupidBackoff() });
  const pruned = prune(model, { size: 20 });
  for (const ngram of ngramsOf(pruned))
    expect(log10Of(pruned, ngram)).toBeCloseTo(log10Of(model, ngram), 6);
});

test("a size and a threshold both apply, and a model within its size is untouched", () => {
  const model = train(randomSentences(1, 200, 30), { order: 3 });
  const size = sizeOf(prune(model, { threshold: 1e-3 }));
  expect(size).toBeLessThan(sizeOf(model));
  expect(sizeOf(prune(model, { threshold: 1e-3, size: size + 5 }))).toBe(size);
  expect(sizeOf(prune(model, { threshold: 1e-3, size: size - 5 }))).toBe(size - 5);
  expect(prune(model, { size: sizeOf(model) })).toBe(model);
});

test("bad options are refused by name", () => {
  const model = train(CATS, { order: 2 });
  expect(() => prune(model, {})).toThrow("size or `threshold` must be given");
  expect(() => prune(model, { size: 3 })).toThrow("size must be at least the 10 unigrams");
  expect(() => prune(model, { size: 12.5 })).toThrow("size must be a whole number");
  expect(() => prune(model, { threshold: Number.NaN })).toThrow("threshold must be a number");
  expect(() => prune(model, { size: 12, method: "best" as never })).toThrow(
    "method must be one of",
  );
  expect(() => prune(model, { size: 12, signal: AbortSignal.abort() })).toThrow("aborted");
});

describeShared("on the shared data", () => {
  test.each(FOREIGN_MODELS)("%s", async (name) => {
    const model = await foreignModel(name);
    const size = Math.floor((model.ngrams[0] + sizeOf(model)) / 2);
    for (const method of METHODS) {
      const pruned = prune(model, { size, method });
      expect(sizeOf(pruned)).toBe(size);
      expectClosed(pruned);
      if (model.order > 1) expectNormalized(pruned, 300);
    }
  });

  test("ptb is no worse than with KenLM's --prune 0 0 1, at that size", () => {
    const model = train(sharedText("data/text/ptb/train.txt.gz"), { order: 5 });
    const { perplexity } = evaluate(
      prune(model, { size: 422_390 }),
      sharedText("data/text/ptb/test.txt.gz"),
    );
    expect(perplexity).toBeLessThan(147.4);
  }, 60_000);
});
