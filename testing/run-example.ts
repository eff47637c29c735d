// Runs the code that the manual and the demo show. CONTRIBUTING.md gives the conventions.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect } from "vitest";
import { commandPath, scratchFolder } from "./command.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs inside each example. A fraction is compared to as many decimals as the page shows. */
const CHECK = `
import { deepStrictEqual as __equal } from "node:assert";
function __round(actual, expected) {
  if (typeof actual === "number" && Number.isFinite(expected)) {
    const [digits, exponent] = String(expected).split("e");
    const decimals = digits.split(".")[1]?.length ?? 0;
    if (exponent) return Number(actual.toExponential(decimals));
    return Number(actual.toFixed(decimals || 5)) + 0;
  }
  if (typeof actual !== "object" || actual === null) return actual;
  if (Array.isArray(expected)) return Array.from(actual, (item, index) => __round(item, expected[index]));
  return Object.fromEntries(Object.entries(actual).map(([key, item]) => [key, __round(item, expected?.[key])]));
}
const __check = (actual, expected) => __equal(__round(actual, expected), expected);
`;

/** Runs a `ts` or `sh` example in a folder from `exampleFolder`. */
export function runBlock(language, code, folder) {
  const env = { ...process.env, PATH: `${join(folder, ".bin")}${delimiter}${process.env.PATH}` };
  const options = { cwd: folder, env, encoding: "utf8", input: "" } as const;
  if (language === "sh") return spawnSync("bash", ["-euo", "pipefail", "-c", code], options);
  const checked = code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, "$1__check(($2), ($3));");
  expect(checked).not.toContain("// =>");
  const { outputText } = ts.transpileModule(checked, {
    compilerOptions: { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext },
  });
  writeFileSync(join(folder, "example.mjs"), CHECK + outputText);
  return spawnSync(process.execPath, ["example.mjs"], options);
}

/** A scratch folder with the given files, the built packages and the `nlp` command. */
export function exampleFolder(files = {}) {
  const folder = scratchFolder(files);
  mkdirSync(join(folder, ".bin"));
  writeFileSync(
    join(folder, ".bin/nlp"),
    `#!/bin/sh\nexec "${process.execPath}" "${commandPath}" "$@"\n`,
  );
  chmodSync(join(folder, ".bin/nlp"), 0o755);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(root, "packages"), join(folder, "node_modules/@nlp"));
  return folder;
}
