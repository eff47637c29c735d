import { katz, maximumLikelihood, stupidBackoff } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, CATS, randomSentences } from "../../../../testing/odd-models.js";
import { modelFromBytes } from "../file/binary.js";
import { modelToCompactBytes } from "../file/compact.js";
import { readModel } from "../file/read.js";
import type { NgramModel } from "../model.js";
import { train } from "../train.js";
import { sentenceLengths } from "./sentence-lengths.js";

/** Sums over every sentence, merging those that end in the same words. */
function byEnumeration(model: NgramModel, longest: number) {
  const words = model.vocabulary.predictedWords().filter((word) => word !== "</s>");
  let masses = new Map([["<s>", 1]]);
  return Array.from({ length: longest + 1 }, () => {
    const next = new Map<string, number>();
    let ended = 0;
    for (const [key, mass] of masses) {
      const context = key.split(" ");
      ended += mass * model.probability("</s>", context);
      for (const word of words) {
        const longer = [...context, word].slice(-3).join(" ");
        next.set(longer, (next.get(longer) ?? 0) + mass * model.probability(word, context));
      }
    }
    masses = next;
    return ended;
  });
}

test("lengths equal a sum over all sentences, on every kind of model", async () => {
  await fc.assert(
    fc.asyncProperty(anyModel(5), async (load) => {
      const model = await load();
      fc.pre(model.normalized && model.vocabulary.size < 10);
      const { probabilities } = sentenceLengths(model, { maximumLength: 6 });
      byEnumeration(model, 6).forEach((expected, length) => {
        expect(probabilities[length] ?? 0).toBeCloseTo(expected, 5);
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("cats and dogs: 3 words with probability 4/5, and 4 with 1/5", () => {
  const model = train(CATS, { order: 2, smoothing: maximumLikelihood() });
  expect(sentenceLengths(model)).toEqual({
    probabilities: [0, 0, 0, 0.8, 0.2].map((value) => expect.closeTo(value, 6)),
    longer: expect.closeTo(0, 6),
  });
  expect(sentenceLengths(model, { maximumLength: 3 }).longer).toBeCloseTo(0.2, 6);
});

test("a model that is not normalised is refused", () => {
  const model = train(CATS, { order: 2, smoothing: stupidBackoff() });
  expect(() => sentenceLengths(model)).toThrow(/do not sum to 1/);
});

test.each([2, 60])("a back-off weight of 10^%d is refused", async (weight) => {
  const unigrams = `-1\t<unk>\t0\n-99\t<s>\t0\n-0.5\t</s>\t0\n-0.5\ta\t${weight}\n`;
  const model = await readModel([
    `\\data\\\nngram 1=4\nngram 2=1\n\n\\1-grams:\n${unigrams}\n\\2-grams:\n-0.3\ta </s>\n\n\\end\\\n`,
  ]);
  expect(() => sentenceLengths(model)).toThrow(/more than 1/);
});

test("a geometric tail takes no more passes, and equals the sum over all sentences", () => {
  const model = train([...CATS, "el gato come come ".repeat(3) + "el el gato gato ".repeat(9)], {
    order: 2,
  });
  let passes = 0;
  const { probabilities } = sentenceLengths(model, {
    maximumLength: 60,
    onProgress: ({ stage }) => {
      if (stage === "Summing lengths") passes++;
    },
  });
  expect(passes).toBeLessThan(probabilities.length - 10);
  byEnumeration(model, 60).forEach((expected, length) => {
    expect(probabilities[length] ?? 0).toBeCloseTo(expected, 5);
  });
});

test("a long stretch in which nothing ends is not taken for the tail", () => {
  const long = Array.from({ length: 40 }, (_word, index) => `w${index}`);
  const model = train([["a"], long], { order: 2, smoothing: maximumLikelihood() });
  expect(sentenceLengths(model).probabilities[40]).toBeCloseTo(0.5, 6);
});

test.each([1, 2, 3, 4])("a compact model's rounding does not add up, with text %i", (seed) => {
  const text = randomSentences(seed, 60, 5).join(" ");
  const model = train([text, text.slice(300), text.slice(600)], { order: 3, smoothing: katz() });
  const options = { maximumLength: 10_000 };
  const { probabilities } = sentenceLengths(modelFromBytes(modelToCompactBytes(model)), options);
  expect(probabilities.reduce((sum, each) => sum + each)).toBeCloseTo(1, 3);
});
