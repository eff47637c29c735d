import { readFileSync } from "node:fs";
import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import { expect, test } from "vitest";
import { tokenizerBytes } from "../../../../testing/tokenizer-files.js";
import {
  modelFromBytes,
  modelToBytes,
  modelToCompactBytes,
  readModel,
  train,
  writeArpa,
} from "../index.js";

const open = (name, form) => tokenizerFromBytes(tokenizerBytes(name), { normalization: { form } });
const tokenizer = open("unigram.model", "ccnet");
const corpus = ["The cats sleep.", "El niño come 25", "猫在树下睡觉。"];
const piecesOf = (text) => tokenizer.tokenize(text).join(" ");
const text = "The NIÑO\nsleeps 99";

test.each(["unigram.model", "tokenizer.json"])("every format keeps %s", async (name) => {
  const model = train(corpus, { order: 2, tokenizer: open(name, "ccnet") });
  for (const file of [[modelToBytes(model)], [modelToCompactBytes(model)], writeArpa(model)]) {
    const reopened = await readModel(file);
    expect(reopened.tokenizer.settings).toEqual(model.tokenizer.settings);
    expect(reopened.score(text).log10).toBeCloseTo(model.score(text).log10, 1);
  }
});

test("a model saved with a SentencePiece file scores as KenLM does its pieces", async () => {
  const file = readFileSync(new URL("../../fixtures/sentencepiece.arpa", import.meta.url));
  expect((await readModel([file])).score("The CATS sleep").log10).toBeCloseTo(-2.0613976, 5);
});

test("a model of pieces scores pieces, and raw text only when given its tokenizer", async () => {
  const ofPieces = train(corpus.map(piecesOf), { order: 2 });
  const expected = train(corpus, { order: 2, tokenizer }).score(text).log10;
  for (const file of [() => [modelToBytes(ofPieces)], () => writeArpa(ofPieces)]) {
    const model = await readModel(file());
    expect(model.score(piecesOf(text)).log10).toBeCloseTo(expected, 4);
    expect(() => model.score(text)).toThrow(/SentencePiece file as `tokenizer`/);
    const inner = model.vocabulary.words.filter((word) => /^[a-z]+$/.test(word)).slice(0, 2);
    expect(model.score(inner.join(" "))).toEqual(model.score(inner));
    expect(() => model.score(`${inner[0]} zebra`)).toThrow(/`tokenizer`/);
    expect(() => model.scoreTokens(text)).toThrow(/`tokenizer`/);
    expect((await readModel(file(), { tokenizer })).score(text).log10).toBeCloseTo(expected, 4);
  }
});

test("pieces with decomposed letters stay so, for a tokenizer that is given later", async () => {
  const arpa = "\\data\\\nngram 1=3\n\\1-grams:\n-1\t</s>\n-2\t▁\n-3\t\u1112\u1161\n\\end\\\n";
  const converted = modelToBytes(await readModel([arpa]));
  expect(
    modelFromBytes(converted, { tokenizer: open("bpe.model", "ccnet") }).score("하").log10,
  ).toBe(-6);
});

test("options may repeat what a model saved, and not contradict it", () => {
  const bytes = modelToBytes(train(corpus, { order: 1, tokenizer }));
  for (const options of [{ tokenizer }, { normalization: { form: "ccnet" } }])
    expect(modelFromBytes(bytes, options).tokenizer.settings).toEqual(tokenizer.settings);
  const given = (options) => () => modelFromBytes(bytes, options);
  expect(given({ tokenizer: open("bpe.model", "ccnet") })).toThrow(/in tokenizer file/);
  expect(given({ tokenizer: open("unigram.model") })).toThrow(/normal form \(none and ccnet\)/);
  expect(given({ tokenizer: "words" })).toThrow(/words and sentencepiece/);
  const ofWords = modelToBytes(train(corpus, { order: 1 }));
  expect(() => modelFromBytes(ofWords, { tokenizer })).toThrow(/the model has none/);
});
