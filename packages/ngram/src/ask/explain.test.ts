import { countNgrams } from "@nlp/core";
import { addK, kneserNey, laplace, maximumLikelihood } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, CATS, randomSentences } from "../../../../testing/odd-models.js";
import { train } from "../train.js";
import { explain } from "./explain.js";
import { explainFractions } from "./fractions.js";

const closed = { order: 2, vocabulary: { closed: true } };

test("the steps multiply to the model's own scores, on every kind of model", async () => {
  await fc.assert(
    fc.asyncProperty(anyModel(20), fc.nat(), async (load, seed) => {
      const model = await load();
      for (const sentence of randomSentences(seed, 5, 25)) {
        const { factors, log10 } = explain(model, sentence);
        expect(log10).toBeCloseTo(model.score(sentence).log10, 9);
        model.scoreTokens(sentence).forEach(({ token, log10, order, unknown }, index) => {
          const { backoffs, match, context } = factors[index];
          const product = backoffs.reduce((all, { weight }) => all * weight, match.probability);
          expect(factors[index]).toMatchObject({ word: token, unknown });
          expect(product).toBeCloseTo(10 ** log10, 12);
          expect([match.ngram.length, backoffs.length]).toEqual([
            order,
            context.length + 1 - order,
          ]);
        });
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("one word, with a context that is not listed and one that is", () => {
  const model = train(CATS, { order: 3 });
  expect(explain(model, "pescado", { context: "un perro" }).factors).toMatchObject([
    {
      context: ["un", "perro"],
      backoffs: [
        { context: ["un", "perro"], listed: false, weight: 1 },
        { context: ["perro"], listed: true },
      ],
      match: { ngram: ["pescado"] },
    },
  ]);
  expect(explain(model, "</s>", { context: ["duerme"] }).factors[0].match.ngram).toEqual([
    "duerme",
    "</s>",
  ]);
});

test("cats and dogs", () => {
  const counts = countNgrams(CATS, closed);
  expect(explainFractions(CATS, "el gato duerme", closed).formula).toBe(
    "4/5 · 2/4 · 2/3 · 3/3 = 4/15",
  );
  expect(explainFractions(counts, "duerme gato el", { order: 1 }).fraction).toBe("20/21609");
  expect(explainFractions(counts, "un perro come")).toMatchObject({
    fraction: "0",
    surprisal: Infinity,
  });
  const smoothing = laplace();
  expect(explainFractions(counts, "un perro come", { smoothing }).formula).toBe(
    "2/13 · 1/9 · 2/10 · 2/10 = 2/2925",
  );
  expect(explainFractions(counts, "gato", { smoothing, context: "un" }).formula).toBe("2/9");
  expect(explainFractions(counts, "el", { smoothing, context: "ayer" }).formula).toBe("1/8");
  expect(
    explainFractions(counts, "gato", { smoothing: addK({ k: 0.1 }), context: "un" }).formula,
  ).toBe("1.1/1.8 = 11/18");
});

test("wheat and tigers, with <s> counted in |V|", () => {
  const corpus = "<s>En un plato de trigo</s>\n<s>tres tristes tigres</s>\n<s>comen trigo</s>";
  const { formula, vocabularySize } = explainFractions(corpus, "en un plato de trigo", {
    ...closed,
    normalization: { lowercase: true },
    smoothing: laplace({ countStart: true }),
  });
  expect(vocabularySize).toBe(11);
  expect(formula).toBe("2/14 · 2/12 · 2/12 · 2/12 · 2/12 · 3/13 = 1/39312");
});

test("the fractions are the trained model's probabilities", () => {
  const anyOptions = fc.record({
    order: fc.integer({ min: 1, max: 4 }),
    smoothing: fc.constantFrom(
      maximumLikelihood(),
      laplace({ countStart: true }),
      addK({ k: 0.03 }),
    ),
    vocabulary: fc.constantFrom({}, { closed: true }, { minimumCount: 2 }),
  });
  fc.assert(
    fc.property(fc.nat(), anyOptions, (seed, options) => {
      const corpus = randomSentences(seed, 30, 12);
      const model = train(corpus, options);
      for (const sentence of randomSentences(seed + 1, 5, 14)) {
        const { factors, fraction } = explainFractions(corpus, sentence, options);
        model.scoreTokens(sentence).forEach(({ log10 }, index) => {
          expect(factors[index].log10).toBeCloseTo(log10, 5);
        });
        const [top, bottom = 1] = fraction.split("/").map(Number);
        expect(Math.log10(top / bottom)).toBeCloseTo(model.score(sentence).log10, 4);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a long product stays exact after its probability underflows", () => {
  const { fraction, probability } = explainFractions(["a"], "a ".repeat(1999), { order: 1 });
  expect([fraction, probability]).toEqual([`1/${2n ** 2000n}`, 0]);
});

test("a smoother without fractions is refused", () => {
  expect(() => explainFractions(CATS, "el", { order: 2, smoothing: kneserNey() })).toThrow(
    /^smoothing must/,
  );
});
