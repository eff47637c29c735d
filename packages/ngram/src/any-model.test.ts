// The jobs of this package on models that are not its own, and on a store that cannot list.
import { completeModel, log10UnknownShare } from "@nlp/core";
import { evaluate, nextWordEntropy } from "@nlp/info";
import { expect, test } from "vitest";
import { CATS } from "../../../testing/odd-models.js";
import {
  CacheModel,
  explain,
  fitMixture,
  generate,
  generateSentences,
  modelToBytes,
  NgramModel,
  prune,
  train,
} from "./index.js";
import { evaluateStream } from "./node/index.js";

const model = train(CATS, { order: 3 });
const bare = (source) => ({
  vocabulary: source.vocabulary,
  probability: (word, context) => source.probability(word, context),
});

test("generate draws from a bare model in proportion to its probabilities", () => {
  expect(generate(bare(model), { prompt: "un", temperature: 0 })).toBe("un gato duerme");
  const sentences = generateSentences(bare(model), {
    prompt: "el",
    maximumTokens: 1,
    includeUnknown: true,
  });
  const draws = Array.from({ length: 2000 }, () => sentences.next().value.tokens[1]);
  expect(draws.filter((word) => word === "perro").length / 2000).toBeCloseTo(
    model.probability("perro", "el"),
    1,
  );
});

test("generate and step follow what a cache remembers", () => {
  const cache = new CacheModel(model, {
    weights: [
      [0.1, 0.9],
      [0.1, 0, 0.9],
      [0.1, 0, 0.9, 0],
      [0.1, 0, 0.9, 0, 0],
    ],
  });
  cache.add("un perro come");
  expect(generate(cache, { prompt: "un", temperature: 0 })).toBe("un perro come");
  const { state, step } = completeModel(cache);
  const context = ["<s>", "un"];
  expect(10 ** step(state(context), model.vocabulary.id("perro"), state([]))).toBeCloseTo(
    cache.probability("perro", context),
    12,
  );
});

test("what a cache remembers does not change the price of an unknown word", () => {
  const cache = new CacheModel(model);
  cache.add("xqz vvkj plmw");
  expect(log10UnknownShare(cache)).toBe(log10UnknownShare(model));
});

test("a bare model is given <unk> for a word of a context that it lacks", () => {
  const seen = new Set();
  const probability = (_word, context) => seen.add(context.join(" ")) && 1 / model.vocabulary.size;
  nextWordEntropy({ vocabulary: model.vocabulary, probability }, ["<s>", "xqz"]);
  expect([...seen]).toEqual(["<s> <unk>"]);
});

test("fitMixture and the stream functions take any model", async () => {
  const other = train(["un perro come", "un loro come pescado"], { order: 2 });
  const dev = ["un perro duerme", "el gato come", "un loro canta"];
  const { weights, perplexity } = fitMixture([model, other], dev);
  expect(fitMixture([bare(model), bare(other)], dev)).toMatchObject({
    weights: weights.map((weight) => expect.closeTo(weight, 6)),
    perplexity: expect.closeTo(perplexity, 6),
  });
  expect(fitMixture([new CacheModel(model)], dev).weights).toEqual([1]);
  const streamed = await evaluateStream(bare(model), [dev.join("\n")]);
  expect(streamed.perplexity).toBeCloseTo(evaluate(model, dev).perplexity, 6);
});

test("a store that cannot list its n-grams scores, predicts and explains, and says what it cannot do", () => {
  const { listing } = model.store;
  const names = ["contextId", "successors", "table"];
  const value = Object.fromEntries(names.map((name) => [name, listing[name].bind(listing)]));
  const store = Object.create(model.store, { listing: { value } });
  const blind = new NgramModel({ ...model, store });
  expect(blind.predict("el gato", { top: 3 })).toEqual(
    model.predict("el gato", { top: 3 }).map(({ word, probability, log10 }) => ({
      word,
      probability: expect.closeTo(probability, 6),
      log10: expect.closeTo(log10, 6),
    })),
  );
  expect(generate(blind, { prompt: "un", temperature: 0 })).toBe("un gato duerme");
  expect(explain(blind, "un perro come")).toEqual(explain(model, "un perro come"));
  expect(() => prune(blind, { size: 12 })).toThrow(/cannot be listed/);
  expect(() => modelToBytes(blind)).toThrow(/cannot be listed/);
});
