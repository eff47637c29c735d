import { readFileSync } from "node:fs";
import { decodeContainer, encodeContainer } from "@nlp/plumbing";
import { expect, test } from "vitest";
import { modelFromBytes } from "../index.js";

// A closed, lower-cased, maximum-likelihood trigram model of "La a", "la b", … "la l". "la" has
// twelve children, so they are stored with holes.
const bytes = readFileSync(new URL("../../fixtures/ngram-v1.nlm", import.meta.url));

test("a model saved in version 1 opens whole", () => {
  const model = modelFromBytes(bytes);
  expect(model.ngrams).toEqual([15, 25, 24]);
  expect([model.smoothing.name, model.vocabulary.closed]).toEqual(["maximum-likelihood", true]);
  for (const letter of "ABCDEFGHIJKL")
    expect(model.sentenceProbability(`LA ${letter}`)).toBeCloseTo(1 / 12, 6);
  expect(model.sentenceProbability("la la")).toBe(0);
});

test.each([
  ["a word outside the vocabulary", "order3", 0, 99],
  ["a probability that is NaN", "order2", 1, 0x7fc00000],
  ["a probability above 1", "order2", 1, 0x3f800000],
  ["a back-off weight that is infinite", "order2", 2, 0x7f800000],
  ["a back-off weight that is a negative NaN", "order2", 2, 0xffc00000],
  ["a negative word", "order2", 0, -2],
  ["children out of order", "order1", 7, 1000],
])("a file with valid checksums and %s is refused", (_, section, index, value) => {
  const container = decodeContainer(bytes, { ngram: 1 });
  container.sections[section][index] = value;
  expect(() => modelFromBytes(encodeContainer(container))).toThrow(/damaged/);
});
