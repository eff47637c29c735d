import { statSync } from "node:fs";
import { join } from "node:path";
import { LimitError } from "@nlp/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../../testing/command.js";
import { train } from "../index.js";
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
