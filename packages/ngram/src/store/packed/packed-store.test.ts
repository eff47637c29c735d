// The truth here is the hashed store with the same weights, and asking for each word in turn.
import { createRandom, Vocabulary } from "@nlp/core";
import { katz } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectNormalized } from "../../../../../testing/model-checks.js";
import { anyModel, bruteForce, CATS, randomSentences } from "../../../../../testing/odd-models.js";
import {
  explain,
  generate,
  mix,
  modelFromBytes,
  modelToBytes,
  modelToCompactBytes,
  prune,
  train,
} from "../../index.js";
import { modelFromShared, shareModel } from "../../node/index.js";
import { field, packFields } from "./bits.js";
import { PackedVocabulary, packVocabulary } from "./vocabulary.js";

const packed = (model) => modelFromBytes(modelToCompactBytes(model));

const tables = ({ store }, levels) => levels.map((level) => store.listing.table(level));

function expectSameAnswers(model, sentences) {
  const hashed = modelFromBytes(modelToBytes(model));
  const levels = [...model.ngrams.keys()].reverse();
  expect(tables(model, levels)).toEqual(tables(hashed, levels));
  expect(model.scoreBatch(sentences)).toEqual(hashed.scoreBatch(sentences));
  for (const sentence of sentences.slice(0, 3)) {
    expect(model.scoreTokens(sentence)).toEqual(hashed.scoreTokens(sentence));
    expect(explain(model, sentence)).toEqual(explain(hashed, sentence));
    expect(model.distribution(sentence)).toEqual(hashed.distribution(sentence));
    const all = model.predict(sentence, { top: Infinity, includeUnknown: true });
    expect(all.map(({ word, log10 }) => ({ word, log10 }))).toEqual(bruteForce(model, sentence));
    expect(model.predict(sentence, { prefix: "w1" })).toEqual(
      hashed.predict(sentence, { prefix: "w1" }),
    );
  }
  expect(generate(model, { topP: 0.9 })).toBe(generate(hashed, { topP: 0.9 }));
}

test("every kind of model answers as a hashed store with its weights does", async () => {
  await fc.assert(
    fc.asyncProperty(anyModel(60), fc.nat(), async (make, seed) =>
      expectSameAnswers(packed(await make()), ["w1", ...randomSentences(seed, 20, 9)]),
    ),
    { seed: 1, numRuns: 30 },
  );
});

const corpus = randomSentences(1, 600, 400);
const longer = corpus.map((sentence, index) => `${sentence} ${corpus[index % 7]}`);

test.each([
  ["of order 9", () => train(longer.slice(0, 150), { order: 9 })],
  ["that is pruned", () => prune(train(corpus, { order: 4 }), { size: 900 })],
  [
    "that is mixed",
    () =>
      mix([train(corpus, { order: 3, smoothing: katz() }), train(CATS, { order: 2 })], {
        weights: [0.5, 0.5],
      }),
  ],
])("so does a model %s, and its contexts sum to 1", (_name, make) => {
  const model = packed(make());
  expectSameAnswers(model, longer.slice(0, 200));
  expectNormalized(model, 300, 0.008);
});

test("a batch of steps equals the steps one by one, in place too", () => {
  const model = packed(train(corpus, { order: 3 }));
  const each = corpus.slice(0, 20).map((sentence) => model.state(sentence));
  const states = Int32Array.from(each.flatMap((state) => [...state]));
  const words = Int32Array.from(each, (_state, index) => model.vocabulary.id(`w${index % 3}`));
  const log10 = new Float64Array(20);
  model.stepBatch(states, words, 20, states, log10);
  expect([...log10]).toEqual(each.map((state, index) => model.step(state, words[index], state)));
  expect([...states]).toEqual(each.flatMap((state) => [...state]));
});

test("threads share the bytes, wherever they came from", () => {
  const model = packed(train(CATS, { order: 3 }));
  const shared = structuredClone(shareModel(model));
  expect(shared.store.data[1].keys.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect(modelFromShared(shared).scoreBatch(CATS)).toEqual(model.scoreBatch(CATS));
});

test.each([1, 7, 18, 31])("fields of %i bits come back", (width) => {
  const random = createRandom(width);
  const numbers = Array.from({ length: 70 }, () => Math.floor(random() * 2 ** width));
  const integers = packFields(numbers, width);
  expect(numbers.map((_number, index) => field(integers, index, width))).toEqual(numbers);
});

test("a packed vocabulary is the plain one, whatever its words", () => {
  const unit = fc.constantFrom("a", "<", "ñ", "猫", "😀", "\ud800", "\0", "a".repeat(70));
  const word = fc.string({ unit, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40, size: "max" }), word, (words, other) => {
      const plain = Vocabulary.from(words);
      const copy = new PackedVocabulary(packVocabulary(plain));
      const asked = [...plain.words, other];
      expect(asked.map((each) => copy.id(each))).toEqual(asked.map((each) => plain.id(each)));
      expect([copy.toJSON(), copy.size]).toEqual([plain.toJSON(), plain.size]);
      expect([copy.fingerprint, copy.places]).toEqual([plain.fingerprint, plain.places]);
      const found = copy.alphabetical.subarray(...copy.prefixRange(other));
      expect(Array.from(found, (id) => copy.word(id))).toEqual(
        [...new Set(words)].filter((each) => each.startsWith(other)).sort(),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
