import { createTokenizer, Vocabulary } from "@nlp/core";
import { expect, test } from "vitest";
import { evaluate, evaluateStream, nextWordEntropy } from "./index.js";

const probabilities = { año: 1 / 2, b: 1 / 8, "</s>": 1 / 4, "<unk>": 1 / 8 };
const model = {
  vocabulary: Vocabulary.from(["año", "b"]),
  probability: (word) => probabilities[word],
};

test("a user's own model is measured over all predicted tokens", () => {
  const result = evaluate(model, "año b\n\naño");
  expect(result).toMatchObject({ sentences: 2, tokens: 5, unknownTokens: 0 });
  expect(result.crossEntropy).toBeCloseTo(9 / 5, 12);
  expect(result.perplexity).toBeCloseTo(2 ** (9 / 5), 12);
  expect(result.bitsPerCharacter).toBeCloseTo(9 / (6 + 4), 12);
  expect(nextWordEntropy(model, [])).toBe(1.75);
});

test("the model sees the sentence so far", () => {
  const calls = [];
  evaluate(
    { ...model, probability: (word, context) => calls.push([...context, word].join(" ")) && 0.5 },
    ["b x"],
  );
  expect(calls).toEqual(["<s> b", "<s> b <unk>", "<s> b <unk> </s>"]);
});

test("unknown words and lossy tokenizers leave no bits per character", () => {
  const result = evaluate(model, ["año x"]);
  expect(result).toMatchObject({ unknownTokens: 1, unknownRate: 1 / 3, bitsPerCharacter: null });
  expect(result.perplexity).toBeCloseTo(4, 12);
  expect(result.perplexityExcludingUnknown).toBeCloseTo(2 ** 1.5, 12);
  expect(
    evaluate({ ...model, tokenizer: createTokenizer({ tokenizer: "words" }) }, "b")
      .bitsPerCharacterReason,
  ).toMatch(/loses text/);
});

test("the fingerprint follows the text, not its form or its tokenizer", async () => {
  const of = (text, other = model) => evaluate(other, text).conditions.textFingerprint;
  const expected = of(["año b", "extraordinario"]);
  expect(of("\ufeffextraordinario\r\n\r\n<s> an\u0303o  b </s>")).toBe(expected);
  expect(of([["año", "b"], ["extraordinario"]])).toBe(expected);
  expect(
    of("año b\nextraordinario", { ...model, tokenizer: createTokenizer({ tokenizer: "chars" }) }),
  ).toBe(expected);
  expect(
    (await evaluateStream(model, ["año", " b\nextraordinario"])).conditions.textFingerprint,
  ).toBe(expected);
  for (const other of ["b año\nextraordinario", "año b extraordinario", "año b\nextraordinaria"])
    expect(of(other)).not.toBe(expected);
});

test("an empty text, an unnormalised model and NaN are refused", () => {
  expect(() => evaluate(model, "\n")).toThrow(/no sentences/);
  expect(() => evaluate({ ...model, normalized: false }, "b")).toThrow(/do not sum to 1/);
  expect(() => evaluate({ ...model, probability: () => Number.NaN }, "b")).toThrow(/NaN/);
});
