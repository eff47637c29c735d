import { createRandom } from "@nlp/core";
import { evaluate } from "@nlp/info";
import { CacheModel, train } from "@nlp/ngram";
import { addK, laplace, maximumLikelihood, wittenBell } from "@nlp/smoothing";
import { describe, expect, test } from "vitest";
import { pairedIntervals } from "./bootstrap.js";
import { chooseModel } from "./choose.js";
import { compareCorpora } from "./corpora.js";
import { compareEvaluations, compareModels } from "./models.js";

const text = ["el gato duerme", "el gato come", "el perro come", "un perro duerme"];
const held = ["el perro duerme", "", "el gato come", "un gato come"];
const [unigram, bigram] = [1, 2].map((order) => train(text, { order }));
const chars = train(text, { order: 3, tokenizer: "chars" });

describe("compareModels", () => {
  test("ranks by perplexity, and reads an iterator once", () => {
    const { rankedBy, models } = compareModels({ unigram, bigram, twin: bigram }, held.values());
    expect(rankedBy).toBe("perplexity");
    expect(models.map(({ name, rank }) => `${rank} ${name}`)).toEqual([
      "1 bigram",
      "1 twin",
      "3 unigram",
    ]);
    expect(models[1].interval).toEqual([0, 0]);
    expect(models[2].difference).toBe(
      evaluate(unigram, held).perplexity - evaluate(bigram, held).perplexity,
    );
  });

  test("takes a user's own model, and a cache", () => {
    const { vocabulary } = bigram;
    const own = { vocabulary, probability: () => 1 / vocabulary.size };
    const { models } = compareModels({ own, cache: new CacheModel(bigram) }, held);
    expect(models.map(({ name }) => name)).toEqual(["cache", "own"]);
    expect(models[1].evaluation.perplexity).toBeCloseTo(vocabulary.size, 9);
  });

  test("ranks different tokenizers by bits per character", () => {
    const { rankedBy, differs, models } = compareModels({ chars, bigram }, [held[0], held[0]]);
    expect([rankedBy, differs]).toEqual(["bitsPerCharacter", ["tokenizer", "vocabulary"]]);
    // Every resample of equal sentences is the text itself.
    const bits = Math.abs(chars.score(held[0]).log10 - bigram.score(held[0]).log10) / Math.log10(2);
    const gap = expect.closeTo(bits / (held[0].length + 1), 9);
    expect(models[1]).toMatchObject({ difference: gap, interval: [gap, gap] });
  });

  test("refuses to rank, and says why, if no measure is fair", () => {
    const small = train(text, { order: 2, vocabulary: { maximumSize: 2 } });
    const comparison = compareModels({ bigram, small }, held);
    expect(comparison).toMatchObject({ rankedBy: null, differs: ["vocabulary"] });
    expect(comparison.reason).toContain("small bits per character: unknown words");
    expect(comparison.models.map(({ rank }) => rank)).toEqual([null, null]);
    const lower = train(text, { order: 2, normalization: { lowercase: true } });
    expect(compareModels({ bigram, lower }, held).rankedBy).toBeNull();
  });

  test("gives an infinite perplexity no interval", () => {
    const strict = train(text, { order: 2, smoothing: maximumLikelihood() });
    expect(compareModels({ strict, bigram }, held).models[1]).toMatchObject({
      name: "strict",
      difference: Infinity,
      interval: null,
    });
  });
});

test("the bootstrap agrees with the normal interval of paired differences", () => {
  const random = createRandom(3);
  const units = new Float64Array(1200).fill(1);
  const base = units.map(() => 100 * random());
  const noise = units.map(() => random());
  const costs = [base, base.map((bits, index) => bits + noise[index])];
  const options = { resamples: 4000, confidence: 0.95, seed: 1 };
  const mean = noise.reduce((sum, value) => sum + value) / 1200;
  const half = 1.96 * Math.sqrt(1 / 12 / 1200);
  expect(pairedIntervals(costs, units, 0, (bits) => bits, options)[1]).toEqual([
    expect.closeTo(mean - half, 2.5),
    expect.closeTo(mean + half, 2.5),
  ]);
});

test("compareEvaluations refuses different texts, and what is no evaluation", () => {
  const [one, other] = [held, text].map((sentences) => evaluate(bigram, sentences));
  expect(compareEvaluations({ one, other })).toMatchObject({ rankedBy: null, differs: ["text"] });
  expect(compareEvaluations({ worse: evaluate(unigram, held), one }).models[0].name).toBe("one");
  expect(() => compareEvaluations({ one, bad: {} as never })).toThrow("bad: this is not");
});

test("chooseModel chooses on dev, whatever would win on test", () => {
  const options = {
    orders: [3, 1],
    smoothers: [laplace(), wittenBell(), addK(), addK({ k: 5 })],
    maximumOverlap: 1,
  };
  const scrambled = ["duerme gato el", "come un come"];
  const choice = chooseModel({ train: text, dev: text, test: scrambled }, options);
  expect(choice.name).toBe("witten-bell, order 3");
  expect(new Set(choice.dev.models.map(({ name }) => name)).size).toBe(8);
  expect(choice.test).toEqual(
    evaluate(train(text, { order: 3, smoothing: wittenBell() }), scrambled),
  );
  expect(chooseModel({ train: text, dev: scrambled, test: text }, options).model.order).toBe(1);
  expect(() => chooseModel({ train: text, dev: text, test: text }, { orders: [] })).toThrow(
    "orders",
  );
});

test("chooseModel refuses parts that overlap, and says by how much", () => {
  const fresh = Array.from({ length: 30 }, (_unused, index) => `el gato ${index}`);
  const choose = (dev, held, options = {}) =>
    chooseModel({ train: text, dev, test: held }, { orders: [1], resamples: 10, ...options });
  expect(() => choose(text, text)).toThrow(
    "4 of 4 dev sentences (100.0% of the tokens) are also in train",
  );
  expect(() => choose(fresh, ["", "el  gato 7", "un lobo come"])).toThrow(
    "1 of 2 test sentences (50.0% of the tokens) are also in dev",
  );
  expect(() => choose(fresh, ["EL GATO COME"], { normalization: { lowercase: true } })).toThrow(
    "test sentences (100.0% of the tokens) are also in train",
  );
  const notices = [];
  choose([...fresh, text[0]], ["un lobo"], { onNotice: (message) => notices.push(message) });
  expect(notices[0]).toContain("1 of 31 dev sentences");
});

test("compareCorpora gives the divergence and G² worked by hand", () => {
  // Of 4 tokens each, </s> and b are shared, and half the mass is not: 0.5 bits.
  const [words, pairs] = compareCorpora("a a b", "b c c", { top: 1 });
  const keyness = 2 * (2 * Math.log(2) + 2 * Math.log(2 / 3) + 4 * Math.log(4 / 3));
  expect(words).toEqual({
    order: 1,
    divergence: expect.closeTo(0.5, 12),
    first: [{ ngram: ["a"], counts: [2, 0], keyness: expect.closeTo(keyness, 12) }],
    second: [{ ngram: ["c"], counts: [0, 2], keyness: expect.closeTo(keyness, 12) }],
  });
  expect(pairs.divergence).toBeCloseTo(1, 12);
  expect(compareCorpora(text, text)[1]).toEqual({ order: 2, divergence: 0, first: [], second: [] });
  expect(compareCorpora("a", text, { order: 9 })).toHaveLength(3);
});
