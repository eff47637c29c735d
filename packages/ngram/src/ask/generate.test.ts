import { createRandom } from "@nlp/core";
import { maximumLikelihood } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, bruteForce, CATS } from "../../../../testing/odd-models.js";
import { readModel } from "../file/read.js";
import type { NgramModel } from "../model.js";
import { train } from "../train.js";
import { type GenerateOptions, generate, generateSentences } from "./generate.js";

/** The distribution that the options define for the word after a prompt. */
function expectedShares(model: NgramModel, options: GenerateOptions) {
  const { prompt = "", temperature = 1, topK, topP = 1, includeUnknown } = options;
  const all = bruteForce(model, prompt as string).filter(
    ({ word }) => (includeUnknown || word !== "<unk>") && (prompt !== "" || word !== "</s>"),
  );
  let missing = topP * (1 - 1e-6) * all.reduce((sum, { log10 }) => sum + 10 ** log10, 0);
  const last = all.find(({ log10 }) => {
    missing -= 10 ** log10;
    return topP < 1 && missing <= 0;
  });
  const kept = all.filter(({ log10 }) => !last || log10 >= last.log10 - 1e-7).slice(0, topK);
  const weights = kept.map(({ log10 }) => 10 ** ((log10 - all[0].log10) / temperature));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return new Map(kept.map(({ word }, index) => [word, weights[index] / total]));
}

test("words come as often as the options define, on every kind of model", async () => {
  const anyOptions = fc.record({
    prompt: fc.constantFrom("", "w1", "w2 w1", "w1 w1 w2", "zzz"),
    temperature: fc.constantFrom(1, 0.001, 0.5, 3),
    topK: fc.constantFrom(undefined, undefined, 3),
    topP: fc.constantFrom(1, 0.3, 0.9),
    includeUnknown: fc.boolean(),
  });
  const draws = 3000;
  await fc.assert(
    fc.asyncProperty(anyModel(40), anyOptions, async (load, options) => {
      const model = await load();
      const shares = expectedShares(model, options);
      fc.pre(shares.size > 0);
      const sentences = generateSentences(model, { ...options, maximumTokens: 1 });
      const position = model.tokenizer.tokenize(options.prompt).length;
      const seen = new Map<string, number>();
      for (let draw = 0; draw < draws; draw++) {
        const word = sentences.next().value.tokens[position] ?? "</s>";
        seen.set(word, (seen.get(word) ?? 0) + 1);
      }
      expect([...seen.keys()].filter((word) => !shares.has(word))).toEqual([]);
      for (const [word, share] of shares) {
        const error = Math.abs((seen.get(word) ?? 0) - draws * share);
        expect(error).toBeLessThan(4.5 * Math.sqrt(draws * share * (1 - share)) + 2);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("a word that is likely alone and all but ruled out by its context does not stall the draw", async () => {
  const model = await readModel([
    "\\data\\\nngram 1=4\nngram 2=1\n\\1-grams:\n-99 <s> 30\n0 a\n-30 b\n-40 </s>\n\\2-grams:\n-50 <s> a\n\\end\\\n",
  ]);
  expect(generate(model, { maximumTokens: 1 })).toBe("b");
});

test("one random source carries on from call to call", () => {
  const model = train(CATS, { order: 2 });
  const [first, second] = generateSentences(model, { seed: 3 });
  const seed = createRandom(3);
  expect([generate(model, { seed }), generate(model, { seed })]).toEqual([first.text, second.text]);
});

test("a seed fixes the text, and other seeds give other texts", () => {
  const model = train(CATS, { order: 2 });
  const texts = () => Array.from({ length: 30 }, (_item, seed) => generate(model, { seed }));
  expect(texts()).toEqual(texts());
  expect(new Set(texts()).size).toBeGreaterThan(10);
  expect(texts().filter((text) => text === "" || text.includes("<"))).toEqual([]);
});

test("the prompt is kept, unknown words too, and the cap is reported", () => {
  const model = train(CATS, { order: 2, smoothing: maximumLikelihood() });
  const first = (options: GenerateOptions) =>
    generateSentences(model, { temperature: 0, ...options }).next().value;
  expect(first({ prompt: "ayer un" }).text).toBe("ayer un gato duerme");
  expect(first({ maximumTokens: 2 })).toMatchObject({ text: "el gato", complete: false });
  expect(first({ maximumTokens: 3 })).toMatchObject({ text: "el gato duerme", complete: true });
});

test.each(["chars", "bpe"] as const)("%s are joined into text", (tokenizer) => {
  const model = train(["el niño come"], { order: 4, tokenizer, smoothing: maximumLikelihood() });
  expect(generate(model, { prompt: "el " })).toBe("el niño come");
});

test("<unk> comes where nothing else can", () => {
  const model = train(["a <unk> b"], { order: 2, smoothing: maximumLikelihood() });
  expect(generate(model)).toBe("a <unk> b");
  expect(generate(model, { topP: 0.5 })).toBe("a <unk> b");
});

test.each([{ temperature: -1 }, { topK: 0 }, { topP: 0 }, { maximumTokens: 0 }, { seed: 0.5 }])(
  "%o is refused by name",
  (options) => {
    const model = train(CATS, { order: 2 });
    expect(() => generateSentences(model, options)).toThrow(`${Object.keys(options)} must`);
  },
);
