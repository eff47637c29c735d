import { countNgrams, createRandom } from "@nlp/core";
import { evaluate } from "@nlp/info";
import * as smoothing from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catsAndDogs } from "../../../testing/examples.js";
import { anyModel } from "../../../testing/odd-models.js";
import { modelFromBytes, modelToBytes, readModel, train, writeArpa } from "./index.js";

const smoothers = [
  smoothing.maximumLikelihood(),
  smoothing.laplace(),
  smoothing.interpolation(),
  smoothing.wittenBell(),
  smoothing.absoluteDiscounting(),
  smoothing.kneserNey(),
  smoothing.modifiedKneserNey(),
  smoothing.katz(),
  smoothing.stupidBackoff(),
];

/** Enough words for contexts with many successors, which are stored with holes. */
function text(seed, sentences) {
  const random = createRandom(seed);
  return Array.from({ length: sentences }, () =>
    Array.from(
      { length: 1 + Math.floor(9 * random()) },
      () => `w${Math.floor(70 * random() ** 3)}`,
    ),
  );
}

const settings = fc.record({
  seed: fc.nat(),
  order: fc.integer({ min: 1, max: 8 }),
  smoother: fc.constantFrom(...smoothers),
  closed: fc.boolean(),
  cut: fc.boolean(),
});

function build({ seed, order, smoother, closed, cut }) {
  const counts = countNgrams(text(seed, 120), { order, vocabulary: { closed } });
  const options = { smoothing: smoother, prune: [0, Number(cut)].slice(0, order) };
  return {
    model: train(counts, options),
    estimate: smoothing.estimate(counts, smoother, { prune: options.prune }),
    sentences: [...text(seed, 4), ...text(seed + 1, 4)],
  };
}

const near = (log10) => (Number.isFinite(log10) ? expect.closeTo(log10, 4) : log10);

test("every way to score gives the smoother's probabilities", () => {
  fc.assert(
    fc.property(settings, (setting) => {
      const { model, estimate, sentences } = build(setting);
      const batch = model.scoreBatch(sentences);
      for (const [line, sentence] of sentences.entries()) {
        const words = ["<s>", ...sentence, "</s>"];
        const ids = words.map((word) => model.vocabulary.id(word));
        const expected = ids
          .slice(1)
          .map((id, index) =>
            Math.log10(smoothing.nextDistribution(estimate, ids.slice(0, index + 1))[id]),
          );
        const state = model.state();
        expect(ids.slice(1).map((id) => model.step(state, id, state))).toEqual(expected.map(near));
        expect(
          words
            .slice(1)
            .map((word, index) => model.log10Probability(word, words.slice(0, index + 1))),
        ).toEqual(expected.map(near));
        expect(model.scoreTokens(sentence).map(({ log10 }) => log10)).toEqual(expected.map(near));
        expect(batch[line].log10).toEqual(near(expected.reduce((a, b) => a + b)));
        expect(model.score(sentence.join(" "))).toEqual(batch[line]);
      }
      const total = model.vocabulary
        .predictedWords()
        .reduce((sum, word) => sum + model.probability(word, sentences[0].slice(0, 2)), 0);
      if (model.normalized) expect(total).toBeCloseTo(1, 5);
    }),
  );
});

test("the binary format and ARPA keep the scores", async () => {
  await fc.assert(
    fc.asyncProperty(settings, async (setting) => {
      const { model, sentences } = build(setting);
      const scores = model.scoreBatch(sentences);
      expect(modelFromBytes(modelToBytes(model)).scoreBatch(sentences)).toEqual(scores);
      const again = await readModel(writeArpa(model));
      expect(again.scoreBatch(sentences).map(({ log10 }) => log10)).toEqual(
        scores.map(({ log10 }) => near(log10)),
      );
      expect([again.ngrams, again.normalized, again.vocabulary.closed]).toEqual([
        model.ngrams,
        model.normalized,
        model.vocabulary.closed,
      ]);
    }),
  );
});

test("a sentence longer than a batch scores as it does word by word", () => {
  const model = train(text(1, 500), { order: 5 });
  const words = text(1, 700).flat();
  const state = model.state();
  expect(model.scoreTokens(words).map(({ log10 }) => log10)).toEqual(
    [...words, "</s>"].map((word) => model.step(state, model.vocabulary.id(word), state)),
  );
});

test("each token reports the order that matched", () => {
  const scores = train(catsAndDogs, { order: 3 }).scoreTokens("un gato come loro");
  expect(scores.map(({ token, order, unknown }) => [token, order, unknown])).toEqual([
    ["un", 2, false],
    ["gato", 3, false],
    ["come", 2, false],
    ["loro", 1, true],
    ["</s>", 1, false],
  ]);
});

test("a saved model reads text as it did in training", async () => {
  for (const tokenizer of ["whitespace", "words", "chars", "bpe"]) {
    const model = train(catsAndDogs, {
      order: 3,
      tokenizer,
      normalization: { lowercase: true, dropPunctuation: true },
    });
    const { perplexity, conditions, bitsPerCharacter, log10 } = evaluate(model, "¡EL gato come!");
    expect(bitsPerCharacter).toEqual(
      tokenizer === "words" ? null : expect.closeTo(-log10 / Math.log10(2) / 13, 9),
    );
    for (const again of [
      await readModel([modelToBytes(model)]),
      await readModel(writeArpa(model)),
    ]) {
      expect(evaluate(again, "¡EL gato come!")).toMatchObject({
        perplexity: expect.closeTo(perplexity, 4),
        conditions,
        unknownTokens: 0,
      });
    }
  }
});

test("a user's tokenizer must be handed back", async () => {
  const commas = (sentence) => sentence.split(",");
  const model = train(["a b,c", "c,d"], { order: 2, tokenizer: commas });
  expect(() => modelFromBytes(modelToBytes(model))).toThrow(/"commas"/);
  expect(modelFromBytes(modelToBytes(model), { tokenizer: commas }).score("a b,d")).toEqual({
    ...model.score(["a b", "d"]),
    unknownTokens: 0,
  });
  await expect(readModel(writeArpa(model))).rejects.toThrow(/ARPA cannot hold the token "a b"/);
});

test("a unigram cut-off turns rare words into <unk>", () => {
  expect(train(catsAndDogs, { order: 2, prune: [1] }).vocabulary.has("pescado")).toBe(false);
});

test("the order of the sentences does not change a byte of the model", () => {
  const corpus = text(5, 200);
  expect(modelToBytes(train(corpus.toReversed(), { order: 4 }))).toEqual(
    modelToBytes(train(corpus, { order: 4 })),
  );
});

test("an id from elsewhere is refused", () => {
  const model = train(catsAndDogs, { order: 2 });
  for (const id of [-1, 99, "el"])
    expect(() => model.step(model.state(), id, model.state())).toThrow(/^word/);
});

test("a state from another model is refused, even one of the same text and order", () => {
  const [model, other] = [0, 1].map(() => train(catsAndDogs, { order: 3 }));
  const state = other.state();
  expect(() => model.step(state, 3, model.state())).toThrow(/^state must come from/);
  expect(() => model.stepBatch(state, Int32Array.of(3), 1, state, new Float64Array(1))).toThrow(
    /^state must come from/,
  );
  expect(() => model.step(model.state(), 3, new Int32Array(1))).toThrow(/^state/);
  const cut = model.state().slice(0, 2);
  expect(() => model.step(cut, 3, cut)).toThrow(/^state/);
  expect(() => model.step(model.state(), 3, undefined as never)).toThrow(/^state/);
});

test("a batch of steps is those steps one by one, on every kind of model", async () => {
  await fc.assert(
    fc.asyncProperty(anyModel(40), fc.nat(), async (load, seed) => {
      const model = await load();
      const random = createRandom(seed);
      // More than one batch of look-ups.
      const single = Array.from({ length: 600 }, () => model.state());
      const states = Int32Array.from(single.flatMap((state) => [...state]));
      const log10 = new Float64Array(single.length);
      for (let round = 0; round < 4; round++) {
        const words = Int32Array.from(single, () => random() * model.vocabulary.words.length);
        model.stepBatch(states, words, words.length, states, log10);
        expect(log10.join()).toBe(
          single.map((state, at) => model.step(state, words[at], state)).join(),
        );
        expect(states.join()).toBe(single.join());
      }
    }),
    { numRuns: 30 },
  );
});

test("the empty sentence scores as </s> after <s>, and evaluation skips it", () => {
  const model = train(["a", "a b", "b"], {
    order: 2,
    smoothing: smoothing.laplace(),
    vocabulary: { closed: true },
  });
  // (0 + 1) / (3 + |{a, b, </s>}|)
  const expected = {
    log10: expect.closeTo(Math.log10(1 / 6), 6),
    tokens: 1,
    unknownTokens: 0,
    perplexity: expect.closeTo(6, 5),
  };
  for (const blank of ["", " \t", [], "<s> </s>"]) expect(model.score(blank)).toEqual(expected);
  expect(model.scoreBatch("a\n\nb")[1]).toEqual(expected);
  expect(model.scoreTokens("")).toMatchObject([{ token: "</s>", log10: expected.log10 }]);
  expect(evaluate(model, "a\n\nb").tokens).toBe(4);
});

test("an option where none is taken is refused by name, and an index from map is not", () => {
  const model = train(catsAndDogs, { order: 2 });
  for (const method of [
    "score",
    "scoreBatch",
    "scoreTokens",
    "sentenceProbability",
    "distribution",
    "predict",
  ])
    expect(() => model[method]("el gato", { bos: false })).toThrow(/^bos is not/);
  expect(() => model.probability("el", [], { log: true })).toThrow(/^log is not/);
  expect(["el gato"].map(model.score, model)).toEqual([model.score("el gato")]);
});

test("text of unknown words ranks below real text, though <unk> is the likeliest word", () => {
  const model = train(["<unk> <unk> <unk> a", "<unk> <unk> <unk> b a"], {
    order: 1,
    smoothing: smoothing.maximumLikelihood(),
  });
  // Of 11 tokens, 6 are <unk>, 2 are </s>, and 1 is the rarest word.
  const [real, gibberish] = ["a", "xq"].map((text) => evaluate(model, text));
  expect([real.perplexity, real.rankingPerplexity]).toEqual([
    expect.closeTo(5.5, 5),
    real.perplexity,
  ]);
  expect(gibberish.perplexity).toBeCloseTo(11 / Math.sqrt(6 * 2), 5);
  expect(gibberish.rankingPerplexity).toBeCloseTo(11 / Math.sqrt(1 * 2), 5);
});
