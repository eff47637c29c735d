import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { entropy, evaluate, klDivergence } from "@nlp/info";
import { wittenBell } from "@nlp/smoothing";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import {
  expectNormalized,
  FOREIGN_MODELS,
  foreignModel,
  log10Of,
  ngramsOf,
} from "../../../../testing/model-checks.js";
import { anyModel, CATS, randomSentences } from "../../../../testing/odd-models.js";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import {
  generate,
  modelFromBytes,
  modelToCompactBytes,
  type NgramModel,
  prune,
  readModel,
  train,
} from "../index.js";
import { loadModel, saveModel } from "../node/index.js";
import { PackedVocabulary } from "../store/packed/vocabulary.js";

/** A weight moves by a cell or two of 8%, and an n-gram's probability may rest on a back-off weight too. */
const LOG10_ERROR = 3 * Math.log10(1.09);

function expectAlike(copy: NgramModel, model: NgramModel): void {
  expect(copy.vocabulary.toJSON()).toEqual(model.vocabulary.toJSON());
  expect(copy.tokenizer.settings).toEqual(model.tokenizer.settings);
  expect([copy.order, copy.normalized]).toEqual([model.order, model.normalized]);
  const ngrams = ngramsOf(copy);
  const held = new Set(ngrams.map(String));
  expect(ngramsOf(model).filter((ngram) => !held.has(String(ngram)))).toEqual([]);
  const moved = ngrams.filter((ngram) => {
    const [before, after] = [Math.min(0, log10Of(model, ngram)), log10Of(copy, ngram)];
    return ngram.at(-1) !== "<s>" && before !== after && !(Math.abs(before - after) < LOG10_ERROR);
  });
  expect(moved).toEqual([]);
}

test("any model comes back with its n-grams and nearly its weights, and sums to 1 if it did", async () => {
  await fc.assert(
    fc.asyncProperty(anyModel(20), async (make) => {
      const model = await make();
      const copy = modelFromBytes(modelToCompactBytes(model));
      expectAlike(copy, model);
      if (model.smoothing.name.includes("ARPA")) return;
      expect(copy.ngrams).toEqual(model.ngrams);
      if (model.normalized) expectNormalized(copy, Infinity, 0.008);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("every loader opens a compact file", async () => {
  const model = train(CATS, { order: 3 });
  const expected = modelFromBytes(modelToCompactBytes(model)).score("el perro come pescado");
  const folder = scratchFolder();
  const copies = [await readModel([modelToCompactBytes(model)])];
  for (const name of ["cats.nlm", "cats.nlm.gz"]) {
    await saveModel(model, join(folder, name), { compact: true });
    copies.push(await loadModel(join(folder, name)));
  }
  for (const copy of copies) expect(copy.score("el perro come pescado")).toEqual(expected);
  await expect(saveModel(model, join(folder, "a.arpa"), { compact: true })).rejects.toThrow(
    "compact is a binary format",
  );
  await expect(loadModel(join(folder, "cats.nlm"), { memory: 100 })).rejects.toThrow("of memory");
});

test.each([
  [1, 1e-5],
  [2, 0.008],
])("a file of version %i opens whole", (version, within) => {
  const model = modelFromBytes(
    readFileSync(new URL(`../../fixtures/compact-${version}.nlm`, import.meta.url)),
  );
  expectAlike(model, train(CATS, { order: 3 }));
  expectNormalized(model, Infinity, within);
});

test("a compact model is saved again as it is, and never decodes its words to be used", () => {
  const bytes = modelToCompactBytes(train(CATS, { order: 3 }));
  const decode = vi.spyOn(PackedVocabulary.prototype, "words", "get");
  onTestFinished(() => decode.mockRestore());
  const model = modelFromBytes(bytes);
  model.predict("el");
  model.predict("el", { prefix: "g" });
  generate(model);
  evaluate(model, CATS);
  expect(modelToCompactBytes(model)).toEqual(bytes);
  expect(decode).not.toHaveBeenCalled();
});

test.each([
  ["transferred", (bytes) => structuredClone(bytes, { transfer: [bytes.buffer] })],
  ["cleared", (bytes) => bytes.fill(0)],
  ["reused", (bytes) => bytes.set(modelToCompactBytes(train(CATS, { order: 2 })))],
])("a model whose bytes have been %s says so, and is not saved", (_name, spoil) => {
  const bytes = modelToCompactBytes(train(CATS, { order: 3 }));
  const model = modelFromBytes(bytes);
  const pruned = prune(model, { size: model.ngrams[0] + 5 });
  model.score("el gato");
  spoil(bytes);
  for (const use of [
    () => model.score("el gato"),
    () => model.predict("el"),
    () => modelToCompactBytes(model),
    () => pruned.vocabulary.id("gato"),
    () => pruned.vocabulary.word(3),
  ])
    expect(use).toThrow("overwritten or transferred");
});

test("a compact model's rows can be measured, though their sums are a little off", () => {
  const model = train(randomSentences(1, 300, 30), { order: 3 });
  const copy = modelFromBytes(modelToCompactBytes(model));
  const rows = model.vocabulary.words.map((word) =>
    [model, copy].map((each) => each.distribution([word])),
  );
  expect(rows.some(([, row]) => Math.abs(row.reduce((sum, each) => sum + each) - 1) > 1e-3)).toBe(
    true,
  );
  for (const [exact, rounded] of rows) {
    expect(entropy(rounded)).toBeCloseTo(entropy(exact), 1);
    expect(klDivergence(exact, rounded)).toBeLessThan(0.002);
  }
  expect(() => entropy([0.5, 0.505])).toThrow("must sum to 1");
});

test("bytes that are not aligned are copied whole", () => {
  const bytes = modelToCompactBytes(train(CATS, { order: 3 }));
  const shifted = Uint8Array.of(0, ...bytes).subarray(1);
  const model = modelFromBytes(shifted);
  shifted.fill(0);
  expect(model.score("el gato")).toEqual(modelFromBytes(bytes).score("el gato"));
});

describeShared("on the shared data", () => {
  test.each(FOREIGN_MODELS)("%s", async (name) => {
    const model = await foreignModel(name);
    expectAlike(modelFromBytes(modelToCompactBytes(model)), model);
  });

  test("ptb takes under 3 bytes an n-gram, or 2 after gzip, and its perplexity moves by under 0.1%", () => {
    const model = train(sharedText("data/text/ptb/train.txt.gz"), { order: 5 });
    const bytes = modelToCompactBytes(model);
    const size = model.ngrams.reduce((sum, count) => sum + count);
    expect(bytes.length / size).toBeLessThan(3);
    expect(gzipSync(bytes).length / size).toBeLessThan(2);
    const { perplexity } = evaluate(modelFromBytes(bytes), sharedText("data/text/ptb/test.txt.gz"));
    expect(Math.abs(perplexity / 141.1862 - 1)).toBeLessThan(0.001);
  }, 60_000);
});

test("a probability too small to show in its context's sum is kept", () => {
  const model = train(Array(3000).fill("a a a a a a a a a"), { order: 4, smoothing: wittenBell() });
  const log10 = (each) => each.log10Probability("z", "a a a");
  expect(log10(model)).toBeLessThan(-15);
  expect(log10(modelFromBytes(modelToCompactBytes(model)))).toBeCloseTo(log10(model), 0);
});
