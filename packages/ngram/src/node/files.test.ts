import { statSync } from "node:fs";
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

test("a compact file that fits in memory is refused if its model does not", async () => {
  const words = Array.from({ length: 500 }, (_, index) => `w${index}`);
  const path = join(scratchFolder(), "small.nlm");
  await saveModel(train([words], { order: 5 }), path, { compact: true });
  const limit = vi.spyOn(process, "constrainedMemory").mockReturnValue(20_000);
  onTestFinished(() => limit.mockRestore());
  expect(statSync(path).size).toBeLessThan(20_000);
  await expect(loadModel(path)).rejects.toThrow(LimitError);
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
