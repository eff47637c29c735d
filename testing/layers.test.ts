import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "./command.js";

function check(files) {
  const packages = scratchFolder();
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(packages, path)), { recursive: true });
    writeFileSync(join(packages, path), code);
  }
  const script = fileURLToPath(new URL("../scripts/check-layers.js", import.meta.url));
  return spawnSync(process.execPath, [script, packages], { encoding: "utf8" });
}

test("imports along the layers pass", () => {
  const result = check({
    "ngram/src/a.ts": 'import "@nlp/core"; import "./b.js";',
    "ngram/src/node/a.ts": 'import "node:fs"; import "@nlp/core/node";',
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
});

test("each import against the layers, and each cycle, fails, by name", () => {
  const { status, stderr } = check({
    "core/src/up.ts": 'import type { NgramModel } from "@nlp/ngram";',
    "hmm/src/across.ts": 'export const load = () => import("@nlp/ngram");',
    "info/src/around.ts": 'export * from "../../ngram/src/index.js";',
    "ngram/src/browser.ts": 'import "./node/files.js";',
    "tasks/src/a.ts": 'import "./inner/b.js";',
    "tasks/src/inner/b.ts": 'import type { A } from "../a.js";',
  });
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([
    "packages/core/src/up.ts: importing @nlp/ngram is against the layers",
    "packages/hmm/src/across.ts: importing @nlp/ngram is against the layers",
    "packages/info/src/around.ts: importing ../../ngram/src/index.js reaches outside its package",
    "packages/ngram/src/browser.ts: importing ./node/files.js needs Node",
    "packages/tasks/src: a cycle, a.ts → inner/b.ts → a.ts",
  ]);
});
