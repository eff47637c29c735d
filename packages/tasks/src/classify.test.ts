import { CacheModel, train } from "@nlp/ngram";
import { laplace, maximumLikelihood } from "@nlp/smoothing";
import { expect, test } from "vitest";
import { describeShared, sharedText } from "../../../testing/shared-data.js";
import { LANGUAGES, treebankTexts } from "../../../testing/trials.js";
import { createClassifier, trainClassifier } from "./classify.js";

test("is naive Bayes at order 1", () => {
  const classifier = trainClassifier(
    new Map([
      ["__proto__", ["good good"]],
      ["constructor", ["bad"]],
    ]),
    {
      tokenizer: "whitespace",
      order: 1,
      smoothing: laplace(),
      priors: new Map([
        ["constructor", 0.75],
        ["__proto__", 0.25],
      ]),
    },
  );
  // Both models have the words good, bad, </s> and <unk>.
  const [first, second] = [0.25 * (3 / 7) * (2 / 7), 0.75 * (1 / 6) * (2 / 6)];
  const { label, posteriors } = classifier.classify("good");
  expect(label).toBe("constructor");
  expect(Object.entries(posteriors)).toEqual([
    ["__proto__", expect.closeTo(first / (first + second), 6)],
    ["constructor", expect.closeTo(second / (first + second), 6)],
  ]);
});

test("does not hand unknown words to the model that is lavish with <unk>", () => {
  const classifier = createClassifier({
    lavish: train(["<unk> <unk> <unk> tren", "<unk> <unk> gato"], { order: 1 }),
    pets: train(["gato gato perro", "gato come"], { order: 1 }),
  });
  expect(classifier.classify("xx yy zz ww gato").posteriors).toEqual(
    classifier.classify("gato").posteriors,
  );
});

test("survives a long document, and gives no label to a blank or impossible one", () => {
  const classifier = trainClassifier({ a: "aaa", b: "bbb" });
  expect(classifier.classify("aaa\n".repeat(50_000))).toMatchObject({ label: "a", probability: 1 });
  const none = { label: null, probability: null, posteriors: {} };
  expect(classifier.classify(" ")).toEqual(none);
  const strict = trainClassifier({ a: "aaa", b: "bbb" }, { smoothing: maximumLikelihood() });
  expect(strict.classify("ab")).toEqual(none);
});

test("gives no label to text in another script, whatever digits and stops it shares", () => {
  const examples = { en: ["the cat has 12 lives ."], es: ["el gato tiene 2 vidas ."] };
  const labels = (tokenizer, texts) =>
    trainClassifier(examples, { tokenizer, ...(tokenizer === "bpe" && { merges: 5 }) })
      .classifyBatch(texts)
      .map(({ label }) => label);
  const foreign = ["これは日本語", "кот 12 .", "😀 😀", "🙂 ."];
  for (const tokenizer of ["chars", "words", "bpe"]) {
    expect(labels(tokenizer, foreign)).toEqual([null, null, null, null]);
    expect(labels(tokenizer, ["el gato 猫", "the cat 😀😀😀😀😀😀😀😀"])).toEqual(["es", "en"]);
  }
  expect(labels("chars", ["это мой новый tv"])).toEqual([null]);
});

test("takes token arrays as they are, and any model", () => {
  const joined = train([["New York", "sleeps"]], { order: 2 });
  const apart = train(["New York sleeps"], { order: 2 });
  const own = { vocabulary: apart.vocabulary, probability: apart.probability.bind(apart) };
  const documents = [["New York", "sleeps"], "New York sleeps"];
  const expected = createClassifier({ joined, apart }).classifyBatch(documents);
  expect(expected.map(({ label }) => label)).toEqual(["joined", "apart"]);
  expect(createClassifier({ joined, apart: own }).classifyBatch(documents)).toEqual(
    expected.map(({ label, probability }) =>
      expect.objectContaining({ label, probability: expect.closeTo(probability, 6) }),
    ),
  );
  const cached = createClassifier({ joined: new CacheModel(joined), apart });
  expect(cached.classify(documents[0]).label).toBe("joined");
});

test("learns one set of subwords for all labels", () => {
  const examples = { en: "the cat the dog", es: "el gato el perro" };
  const classifier = trainClassifier(examples, { tokenizer: "bpe", merges: 5 });
  expect(classifier.classifyBatch("el gato\nthe dog").map((one) => one.label)).toEqual([
    "es",
    "en",
  ]);
});

test("refuses one label, an empty label and bad priors", () => {
  expect(() => trainClassifier({ a: "a" })).toThrow("two or more");
  expect(() => trainClassifier({ a: "a", b: "" })).toThrow('label "b"');
  expect(() => trainClassifier({ a: "a", b: "b" }, { priors: { a: 1, b: 1 } })).toThrow("sum to 1");
  expect(() => trainClassifier({ a: "a", b: "b" }, { priors: { a: 1, c: 0 } })).toThrow("exactly");
});

describeShared("language identification", () => {
  test("labels 99% of the test sentences of 30 characters or more", () => {
    const texts = (bank, part) =>
      treebankTexts(sharedText(`data/treebanks/${bank}/${part}.conllu.gz`));
    const languages = Object.entries(LANGUAGES);
    const classifier = trainClassifier(
      new Map(languages.map(([label, bank]) => [label, texts(bank, "train")])),
    );
    const right = languages.flatMap(([language, bank]) =>
      classifier
        .classifyBatch(texts(bank, "test").filter(({ length }) => length >= 30))
        .map(({ label }) => label === language),
    );
    expect(right.length).toBeGreaterThan(4000);
    expect(right.filter(Boolean).length / right.length).toBeGreaterThanOrEqual(0.99);
  });
});

test("a classifier trained on token arrays labels strings of those tokens too", () => {
  const classifier = trainClassifier({ en: [["the", "cat"]], es: [["el", "gato"]] });
  expect(classifier.classifyBatch(["el gato", ["cat"]]).map(({ label }) => label)).toEqual([
    "es",
    "en",
  ]);
});
