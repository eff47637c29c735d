import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LimitError } from "@nlp/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import {
  mix,
  modelFromBytes,
  modelToCompactBytes,
  prune,
  readModel,
  train,
  writeArpa,
} from "../index.js";
import { loadModel, saveModel } from "./index.js";

test("a compact model is not unpacked without the memory for it", async () => {
  const folder = scratchFolder();
  const model = modelFromBytes(modelToCompactBytes(train(["el gato"], { order: 2 })));
  const limit = vi.spyOn(process, "constrainedMemory").mockReturnValue(1);
  onTestFinished(() => limit.mockRestore());
  for (const name of ["plain.arpa", "plain.nlm"])
    await expect(saveModel(model, join(folder, name))).rejects.toThrow(LimitError);
  await saveModel(model, join(folder, "small.nlm"), { compact: true });
});

test("a compact file needs its own size in memory however it is opened", async () => {
  const words = Array.from({ length: 500 }, (_, index) => `w${index}`);
  const path = join(scratchFolder(), "small.nlm");
  await saveModel(train([words], { order: 5 }), path, { compact: true });
  const { size } = statSync(path);
  expect((await loadModel(path, { memory: size })).bytes).toBeLessThan(size);
  await expect(loadModel(path, { memory: size - 1 })).rejects.toThrow(LimitError);
  const old = readFileSync(new URL("../../fixtures/compact-1.nlm", import.meta.url));
  expect(() => modelFromBytes(old, { memory: 100 })).toThrow(LimitError);
  await expect(readModel([readFileSync(path)], { memory: size - 1 })).rejects.toThrow(LimitError);
});

const tiny = train(["a b"], { order: 2 });

test.each(
  Object.entries({
    loadModel: (options) => loadModel("m.nlm", options),
    saveModel: (options) => saveModel(tiny, join(scratchFolder(), "m.nlm"), options),
    readModel: (options) => readModel([""], options),
    modelFromBytes: (options) => modelFromBytes(new Uint8Array(0), options),
    modelToCompactBytes: (options) => modelToCompactBytes(tiny, options),
    writeArpa: (options) => writeArpa(tiny, options),
    prune: (options) => prune(tiny, options),
    mix: (options) => mix([tiny], options),
  }),
)("%s refuses an unknown option by name", async (_name, call) => {
  await expect(async () => call({ bits: 8 })).rejects.toThrow("bits is not among the options");
});
