import { nextWordEntropy } from "@nlp/info";
import { maximumLikelihood } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, bruteForce, CATS, randomSentences } from "../../../../testing/odd-models.js";
import { train } from "../train.js";

const words = (predictions: { word: string }[]) => predictions.map(({ word }) => word);

test("predictions and the distribution equal brute force, on every kind of model", async () => {
  await fc.assert(
    fc.asyncProperty(anyModel(900), fc.nat(), async (load, seed) => {
      const model = await load();
      for (const context of ["", [], "zzz w1", "w1", ...randomSentences(seed, 4, 4)]) {
        const all = bruteForce(model, context);
        const everything = model.predict(context, { top: Infinity, includeUnknown: true });
        expect(everything.map(({ word, log10 }) => ({ word, log10 }))).toEqual(all);
        for (const prefix of ["", "w", "w1", "w21", "<u", "x"]) {
          const offered = words(all).filter(
            (word) => word !== "<unk>" && word.startsWith(prefix) && !(prefix && word === "</s>"),
          );
          expect(words(model.predict(context, { prefix }))).toEqual(offered.slice(0, 10));
        }
        const row = model.distribution(context);
        for (const { word, log10 } of all) row[model.vocabulary.id(word)] -= 10 ** log10;
        expect(Math.max(...row.map(Math.abs))).toBeLessThan(1e-12);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the textbook's bigrams", () => {
  const model = train(CATS, { order: 2, smoothing: maximumLikelihood() });
  expect(words(model.predict("el"))).toEqual(["gato", "perro"]);
  expect(model.predict("el gato", { top: 1 })[0].probability).toBeCloseTo(2 / 3, 6);
  expect(words(model.predict("el gato duerme"))).toEqual(["</s>"]);
  expect(nextWordEntropy(model, ["gato"])).toBeCloseTo(0.918, 3);
});

test("a prefix is normalised as the text was", () => {
  const model = train(["el niño", "el nido"], { order: 2, normalization: { lowercase: true } });
  expect(words(model.predict("El", { prefix: "NIN\u0303" }))).toEqual(["niño"]);
});

test("a character model sees the space that ends a context", () => {
  const model = train(["el gato"], { order: 3, tokenizer: "chars" });
  expect(words(model.predict("el", { top: 1 }))).toEqual(["<space>"]);
  expect(words(model.predict("el ", { top: 1 }))).toEqual(["g"]);
});

test.each([0, 1.5, Number.NaN])("top %s is refused", (top) => {
  expect(() => train(CATS, { order: 2 }).predict("el", { top })).toThrow(/^top must/);
});
