import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, NlpError } from "@nlp/core";
import { decodeContainer, encodeContainer } from "@nlp/core/internal";
import { evaluate } from "@nlp/info";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import {
  expectNormalized,
  FOREIGN_MODELS,
  foreignModel,
  log10Of,
  ngramsOf,
} from "../../../../testing/model-checks.js";
import { anyModel, CATS } from "../../../../testing/odd-models.js";
import { describeShared, sharedText } from "../../../../testing/shared-data.js";
import {
  modelFromBytes,
  modelToBytes,
  modelToCompactBytes,
  type NgramModel,
  readModel,
  train,
} from "../index.js";
import { loadModel, saveModel } from "../node/index.js";
import { compress, decompress } from "./varints.js";

/** A weight moves by under 1/16, and so may the total that it is divided by. */
const LOG10_ERROR = 2 * Math.log10(17 / 16);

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
      if (model.normalized) expectNormalized(copy);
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
  expect(() => modelFromBytes(modelToCompactBytes(model), { memory: 100 })).toThrow("of memory");
});

test("a file of version 1 still opens", () => {
  const model = modelFromBytes(
    readFileSync(new URL("../../fixtures/compact-1.nlm", import.meta.url)),
  );
  expectAlike(model, train(CATS, { order: 3 }));
  expectNormalized(model);
});

test("a file that lies, with good checksums, gives a typed error or a valid model", () => {
  const bytes = modelToCompactBytes(train(CATS, { order: 3 }));
  const random = createRandom(1);
  const below = (limit: number) => Math.floor(random() * limit);
  const mutate = (data: Uint8Array) => {
    const values = [...data];
    values.splice(
      below(values.length),
      below(3),
      ...Array.from({ length: below(3) }, () => below(random() < 0.5 ? 4 : 256)),
    );
    return Uint8Array.from(values);
  };
  const outcomes = { opened: 0, refused: 0 };
  for (let run = 0; run < Number(process.env.FUZZ_RUNS ?? 600); run++) {
    const container = decodeContainer(bytes, { "compact ngram": 1 });
    const names = Object.keys(container.sections);
    const name = names[below(names.length)];
    const section = container.sections[name];
    if (section instanceof Uint8Array)
      container.sections[name] =
        random() < 0.3 ? mutate(section) : compress(mutate(decompress(section)));
    else section[below(section.length)] = [Number.NaN, Infinity, -Infinity, 99, 0, -320][below(6)];
    container.metadata = { order: random() < 0.9 ? 3 : below(6), renormalize: random() < 0.5 };
    let model: NgramModel;
    try {
      model = modelFromBytes(encodeContainer(container));
    } catch (error) {
      if (!(error instanceof NlpError)) throw error;
      outcomes.refused++;
      continue;
    }
    // The plain format's reader checks every record.
    expect(modelFromBytes(modelToBytes(model)).score("el gato come tarde").log10).not.toBeNaN();
    outcomes.opened++;
  }
  expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(30);
}, 3_600_000);

describeShared("on the shared data", () => {
  test.each(FOREIGN_MODELS)("%s", async (name) => {
    const model = await foreignModel(name);
    expectAlike(modelFromBytes(modelToCompactBytes(model)), model);
  });

  test("ptb takes under 2 bytes an n-gram, and its perplexity moves by under 0.1%", () => {
    const model = train(sharedText("data/text/ptb/train.txt.gz"), { order: 5 });
    const bytes = modelToCompactBytes(model);
    expect(bytes.length / model.ngrams.reduce((sum, count) => sum + count)).toBeLessThan(2);
    const { perplexity } = evaluate(modelFromBytes(bytes), sharedText("data/text/ptb/test.txt.gz"));
    expect(Math.abs(perplexity / 141.1862 - 1)).toBeLessThan(0.001);
  }, 60_000);
});
