import { evaluate, maximumEntropy, nextWordEntropy, surprisal } from "@nlp/info";
import { interpolation, laplace, maximumLikelihood } from "@nlp/smoothing";
import { describe, expect, test } from "vitest";
import { catsAndDogs } from "../../../testing/examples.js";
import { train } from "./index.js";

const vocabulary = { closed: true };
const expectNear = (actual, expected) => expect(actual / expected).toBeCloseTo(1, 5);

describe("cats and dogs", () => {
  const model = (smoothing, order = 2) => train(catsAndDogs, { order, smoothing, vocabulary });
  const bigram = model(maximumLikelihood());

  test("maximum likelihood", () => {
    expectNear(bigram.sentenceProbability("el gato duerme"), 4 / 15);
    expect(bigram.scoreTokens("el gato duerme").map(({ log10 }) => 10 ** log10)).toEqual(
      [4 / 5, 2 / 4, 2 / 3, 1].map((factor) => expect.closeTo(factor, 6)),
    );
    expect(surprisal(bigram.sentenceProbability("el gato duerme"))).toBeCloseTo(1.907, 3);
    expect(evaluate(bigram, "el gato duerme")).toMatchObject({
      tokens: 4,
      crossEntropy: expect.closeTo(0.477, 3),
      perplexity: expect.closeTo(1.39, 2),
    });
    for (const sentence of ["el gato duerme", "duerme gato el"])
      expectNear(model(maximumLikelihood(), 1).sentenceProbability(sentence), 180 / 194481);
    expect(bigram.sentenceProbability("un perro come")).toBe(0);
    expect(evaluate(bigram, "un perro come")).toMatchObject({
      crossEntropy: Infinity,
      perplexity: Infinity,
    });
  });

  test("add-one", () => {
    const addOne = model(laplace());
    expectNear(addOne.sentenceProbability("un perro come"), 2 / 2925);
    for (const word of addOne.vocabulary.predictedWords()) {
      expectNear(addOne.probability(word, ["un"]), word === "gato" ? 2 / 9 : 1 / 9);
      expectNear(addOne.probability(word, ["loro"]), 1 / 8);
    }
  });

  test("interpolation", () => {
    expectNear(
      model(interpolation({ weights: [0.7, 0.3] })).probability("perro", ["un"]),
      (0.3 * 2) / 21,
    );
  });

  test("the entropy of the next word", () => {
    expect(["el", "gato", "<s>", "duerme"].map((word) => nextWordEntropy(bigram, [word]))).toEqual(
      [1, 0.918, 0.722, 0].map((bits) => expect.closeTo(bits, 3)),
    );
    expect(maximumEntropy(bigram.vocabulary.size)).toBe(3);
  });
});

test("wheat and tigers", () => {
  const corpus = "<s>En un plato de trigo</s>\n<s>tres tristes tigres</s>\n<s>comen trigo</s>";
  const model = (smoothing) =>
    train(corpus, { order: 2, smoothing, vocabulary, normalization: { lowercase: true } });
  expect(model(maximumLikelihood()).score("en un plato de trigo").log10).toBeCloseTo(
    Math.log10(1 / 3),
    6,
  );
  expect(model(maximumLikelihood()).sentenceProbability("en un plato de tigres")).toBe(0);
  const addOne = model(laplace({ countStart: true }));
  expectNear(
    addOne.sentenceProbability("En un plato de trigo"),
    (2 / 14) * (2 / 12) ** 4 * (3 / 13),
  );
  expectNear(
    addOne.sentenceProbability("en un plato de tigres"),
    (2 / 14) * (2 / 12) ** 4 * (1 / 12),
  );
  expectNear(model(laplace()).probability("en", ""), 2 / 13);
});
