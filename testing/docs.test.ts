// Runs the ts and sh blocks of every page of the manual. CONTRIBUTING.md gives the conventions.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";
import { mobyDick } from "../apps/tour/src/moby-dick.js";
import { commandPath, scratchFolder } from "./command.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const list = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  ...list("."),
  ...list("docs"),
  ...list("packages").map((name) => `${name}/README.md`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));
const corpus = Object.fromEntries(
  Object.entries(mobyDick()).map(([part, sentences]) => [
    `${part}.txt`,
    sentences.map((tokens) => `${tokens.join(" ")}\n`).join(""),
  ]),
);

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

function runBlock(language, code, folder) {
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

const blocksOf = (page) => [
  ...readFileSync(join(root, page), "utf8").matchAll(/^```(ts|sh)\n(.*?)^```$/gms),
];

test.each(pages.filter((page) => blocksOf(page).length > 0))("the examples of %s run", (page) => {
  const folder = scratchFolder(corpus);
  mkdirSync(join(folder, ".bin"));
  writeFileSync(
    join(folder, ".bin/nlp"),
    `#!/bin/sh\nexec "${process.execPath}" "${commandPath}" "$@"\n`,
  );
  chmodSync(join(folder, ".bin/nlp"), 0o755);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(root, "packages"), join(folder, "node_modules/@nlp"));
  for (const [, language, code] of blocksOf(page)) {
    const { status, stdout, stderr } = runBlock(language, code, folder);
    expect(status, `${code}\n${stderr}`).toBe(0);
    for (const [, text] of code.matchAll(/^# => (.+)$/gm))
      expect(stdout + stderr, code).toContain(text);
  }
});

test.each(pages)("the links of %s lead to files", (page) => {
  const targets = [
    ...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)[^)]*\)/g),
  ];
  expect(
    targets
      .map(([, target]) => target)
      .filter((target) => !existsSync(join(root, page, "..", target))),
  ).toEqual([]);
});
