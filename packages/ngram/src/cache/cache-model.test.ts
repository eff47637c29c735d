import { evaluate } from "@nlp/info";
import { maximumLikelihood, stupidBackoff } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, CATS, randomSentences } from "../../../../testing/odd-models.js";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import { train } from "../train.js";
import { CacheModel } from "./cache-model.js";
import { fitCache } from "./fit-cache.js";

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);

/** The documented formula, over the whole past. */
function byFormula({ options }: CacheModel, past: string[], word: string, base: number) {
  const positions = [...past.keys()].slice(-options.window);
  const caches = [0, 1, 2, 3].flatMap((depth) => {
    const context = `${past.slice(past.length - depth)}`;
    const voters = positions.filter(
      (at) => at >= depth && `${past.slice(at - depth, at)}` === context,
    );
    const vote = (at: number) => 1 / (past.length - at + (depth === 0 ? 15 : 50));
    const own = sum(voters.filter((at) => past[at] === word).map(vote));
    return voters.length > 0 ? [own / sum(voters.map(vote))] : [];
  });
  const weights = options.weights[caches.length - 1] ?? [1];
  return sum([base, ...caches].map((probability, index) => probability * weights[index]));
}

test("every route gives the formula's value, from the past alone, on every kind of model", async () => {
  await fc.assert(
    fc.asyncProperty(
      anyModel(12),
      fc.nat(),
      fc.constantFrom(1, 7, 500),
      async (load, seed, window) => {
        const model = await load();
        const { vocabulary } = model;
        const cache = new CacheModel(model, { window });
        const text = randomSentences(seed, 12, 16);
        const past: string[] = [];
        let log10 = 0;
        for (const sentence of text) {
          const context = ["<s>"];
          for (const token of [...model.tokenizer.tokenize(sentence), "</s>"]) {
            const word = vocabulary.has(token) ? token : "<unk>";
            const expected = byFormula(cache, past, word, model.probability(word, context));
            const row = cache.distribution(context);
            expect(cache.probability(token, context)).toBeCloseTo(expected, 12);
            expect(row[vocabulary.id(word)]).toBeCloseTo(expected, 12);
            if (Math.abs(sum(model.distribution(context)) - 1) < 1e-5)
              expect(sum(row)).toBeCloseTo(1, 4);

            const all = cache.predict(context, { top: Infinity, includeUnknown: true });
            expect(sum(all.map(({ probability }) => probability))).toBeCloseTo(sum(row), 9);
            expect(cache.predict(context, { top: 3, prefix: "w1" })).toEqual(
              all.filter((prediction) => prediction.word.startsWith("w1")).slice(0, 3),
            );
            expect(cache.predict(context, { top: 2, includeUnknown: true })).toEqual(
              all.slice(0, 2),
            );
            log10 += Math.log10(expected);
            context.push(token);
            if (word !== "<unk>" || !vocabulary.closed) past.push(word);
          }
          cache.add(sentence);
        }
        if (model.normalized)
          expect(new CacheModel(model, { window }).evaluate(text).log10).toBeCloseTo(log10, 8);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test("a keyboard offers a new name, until it leaves the window or is cleared", () => {
  const keyboard = new CacheModel(train(CATS, { order: 2 }), { window: 10 });
  const offered = () => keyboard.predict("el", { prefix: "M" }).map(({ word }) => word);
  for (let round = 0; round < 20; round++) {
    keyboard.add(`el Michi${round} duerme`);
    keyboard.add("el gato come");
    expect(offered()).toEqual([`Michi${round}`]);
    keyboard.add("el gato come pescado");
    expect(offered()).toEqual([]);
  }
  keyboard.add("el Michi");
  keyboard.clear();
  expect(offered()).toEqual([]);
});

test("fitting turns the cache down on independent sentences, and up on repeated ones", () => {
  const model = train(randomSentences(1, 5000, 200), { order: 2 });
  const independent = fitCache(model, randomSentences(2, 2000, 200));
  const repeated = fitCache(model, randomSentences(2, 20, 200).join("\n").concat("\n").repeat(50));
  expect(independent.weights[1][0]).toBeGreaterThan(0.8);
  expect(repeated.weights[3][0]).toBeLessThan(0.05);
});

test("dev text of probability 0 still gives valid weights", () => {
  const model = train(CATS, { order: 2, smoothing: maximumLikelihood() });
  const cache = new CacheModel(model, fitCache(model, ["come un el"]));
  expect(cache.evaluate(["el gato duerme"]).perplexity).toBeLessThan(2);
});

test("bad options, empty dev text and unnormalised models are refused", () => {
  const model = train(CATS, { order: 2 });
  expect(() => new CacheModel(model, { window: 0 })).toThrow(/^window must/);
  expect(() => new CacheModel(model, { weights: [[1]] })).toThrow(/^weights must/);
  expect(() => fitCache(model, [])).toThrow(/no sentences/);
  const unnormalised = train(CATS, { order: 2, smoothing: stupidBackoff() });
  expect(() => new CacheModel(unnormalised).evaluate(CATS)).toThrow(/do not sum to 1/);
});

describeShared("Penn Treebank", () => {
  test("the 5-gram with a cache fitted on dev reaches 119", async () => {
    const [training, dev, text] = ["train", "dev", "test"].map((part) =>
      sharedText(`data/text/ptb/${part}.txt.gz`),
    );
    const model = train(training, { order: 5 });
    const options = fitCache(model, dev);
    const result = new CacheModel(model, options).evaluate(text);
    expect(result.perplexity).toBeLessThan(119);
    expect(result.conditions).toEqual(evaluate(model, text).conditions);
    expect(await new CacheModel(model, options).evaluateStream([text])).toEqual(result);
  });
});
