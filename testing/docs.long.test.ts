// Runs the ts and sh blocks of every page of the manual. CONTRIBUTING.md gives the conventions.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { asFiles, mobyDick } from "../apps/tour/src/moby-dick.js";
import { framesFile, LETTERS, spoken } from "./frames.js";
import { kenlmBytes } from "./kenlm-files.js";
import { exampleFolder, runBlock } from "./run-example.js";
import { tokenizerBytes } from "./tokenizer-files.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const list = (folder, recursive = false) =>
  readdirSync(join(root, folder), { recursive }).map((name) => `${folder}/${name}`);
const read = (page) => readFileSync(join(root, page), "utf8");
const pages = [
  ...list("."),
  ...list("docs", true),
  ...list("packages")
    .filter((name) => name !== "packages/plumbing")
    .map((name) => `${name}/README.md`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));
const corpus = {
  ...asFiles(mobyDick()),
  "en.sp.model": tokenizerBytes("unigram.model"),
  "labels.json": JSON.stringify(LETTERS),
  "whale.npy": framesFile(spoken(LETTERS, [..."the white wh", { o: 0.6, a: 0.4 }, ..."le"])),
  "cats.bin": kenlmBytes("order4.probing"),
  "cats.trie": kenlmBytes("order4.trie"),
};

/** A command, which may go on over several lines, and the `# =>` lines under it. */
const SHOWN = /^((?:.*[\\|]\n)*(?!# =>).+\n)((?:# => .+\n)+)/gm;

const blocksOf = (page) => [...read(page).matchAll(/^```(ts|sh)\n(.*?)^```$/gms)];

test.each(pages.filter((page) => blocksOf(page).length > 0))("the examples of %s run", (page) => {
  const folder = exampleFolder(corpus);
  for (const [, language, code] of blocksOf(page)) {
    // NULs set the output of each such command apart from the rest.
    const marked = code.replace(SHOWN, "printf '\\0'\n{\n$1} 2>&1\nprintf '\\0'\n");
    expect(marked).not.toContain("# =>");
    const { status, stdout, stderr } = runBlock(language, marked, folder);
    expect(status, `${code}\n${stdout}${stderr}`).toBe(0);
    for (const [index, [, command, shown]] of [...code.matchAll(SHOWN)].entries()) {
      for (const [, text] of shown.matchAll(/^# => (.+)$/gm))
        expect(stdout.split("\0")[2 * index + 1], command).toContain(text);
    }
  }
});

/** What an install from git holds of the repository, and so all that a page may link to. */
const INSTALLED = /^(\.\/)?(docs\/|README\.|CONTRIBUTING\.|LICENSE)/;

const proseOf = (page) => read(page).replace(/^```.*?^```$/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(pages)("the links of %s lead to files and headings", (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const dead = links.filter(([, path, anchor]) => {
    const target = path ? join(page, "..", path) : page;
    if (!INSTALLED.test(target) || !existsSync(join(root, target))) return true;
    return anchor && !anchorsOf(target).includes(anchor);
  });
  expect(dead.map(([link]) => link)).toEqual([]);
});

test("the README links to every page of the manual", () => {
  const readmes = read("README.md") + read("README.es.md");
  const unlisted = pages.filter((page) => page.startsWith("docs/") && !readmes.includes(page));
  expect(unlisted).toEqual([]);
});

test.each(pages.filter((page) => /^packages\/(?!plumbing)/.test(page)))(
  "%s names pages of the manual, as a link would be dead in a tarball",
  (page) => {
    const text = read(page);
    expect(text).not.toContain("](../");
    expect(pages).toEqual(expect.arrayContaining(text.match(/docs\/[\w./-]+\.md/g)));
  },
);
