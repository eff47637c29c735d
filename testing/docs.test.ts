// Runs the ts and sh blocks of every page of the manual. CONTRIBUTING.md gives the conventions.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { mobyDick } from "../apps/tour/src/moby-dick.js";
import { exampleFolder, runBlock } from "./run-example.js";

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

const blocksOf = (page) => [
  ...readFileSync(join(root, page), "utf8").matchAll(/^```(ts|sh)\n(.*?)^```$/gms),
];

test.each(pages.filter((page) => blocksOf(page).length > 0))("the examples of %s run", (page) => {
  const folder = exampleFolder(corpus);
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

test.each(pages.filter((page) => page.startsWith("packages/")))(
  "%s names pages of the manual, as a link would be dead in a tarball",
  (page) => {
    const text = readFileSync(join(root, page), "utf8");
    expect(text).not.toContain("](../");
    expect(pages).toEqual(expect.arrayContaining(text.match(/docs\/[\w.-]+\.md/g)));
  },
);
