import { train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { knowsMostWords } from "./known-words.js";

const corpus = Array(20).fill(["the cat sleeps, and the dog eats!", "a dog sleeps."]).flat();

test.each([
  ["whitespace", "the dog barks", true],
  ["whitespace", "the parrot", false],
  ["words", "xqz, vvkj, plmw!!!", false],
  ["words", "The parrot sleeps.", true],
  ["words", "!", true],
  ["bpe", "the cat sleeps, a parrot eats!", true],
  ["bpe", "aaaa eeee ssss", false],
  ["chars", "aaaa eeee ssss", true],
  ["chars", "ж д ф", false],
])("%s: %s", (tokenizer, text, expected) => {
  const model = train(corpus, { order: 1, tokenizer, normalization: { lowercase: true } });
  expect(knowsMostWords(model, [text])).toBe(expected);
});
