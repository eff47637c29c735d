import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageNames, readJson, root, run, snapshot } from "./project.js";

/** The manifests before and after `changeset version`, for one change to @nlp/smoothing. */
function release(bump) {
  const checkout = snapshot();
  symlinkSync(join(root, "node_modules"), join(checkout, "node_modules"));
  const changesets = join(checkout, ".changeset");
  for (const file of readdirSync(changesets))
    if (file.endsWith(".md")) rmSync(join(changesets, file));
  writeFileSync(join(changesets, "one.md"), `---\n"@nlp/smoothing": ${bump}\n---\n\nA change.\n`);
  run(checkout, join(root, "node_modules/.bin/changeset"), ["version"]);
  return packageNames.map((name) => ({
    name,
    before: readJson(root, "packages", name, "package.json"),
    after: readJson(checkout, "packages", name, "package.json"),
  }));
}

const bumped = (manifests) =>
  manifests.filter(({ before, after }) => before.version !== after.version).map(({ name }) => name);

test("a patch bumps only its own package, and the command, which bundles it", () => {
  expect(bumped(release("patch"))).toEqual(["cli", "smoothing"]);
});

// `pnpm pack` writes `workspace:^` as the new version's range, so the dependants need a release too.
test("a breaking change also bumps the dependants, and changes nothing but versions", () => {
  const manifests = release("major");
  expect(bumped(manifests)).toEqual(["cli", "hmm", "ngram", "smoothing", "tasks"]);
  for (const { before, after } of manifests)
    expect({ ...after, version: before.version }).toEqual(before);
});

// A Markdown formatter takes their front matter for a heading.
test("each pending changeset opens with the packages that it bumps", () => {
  const folder = join(root, ".changeset");
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".md")))
    expect(readFileSync(join(folder, file), "utf8"), file).toMatch(
      /^---\n("@nlp\/\w+": (patch|minor|major)\n)+---\n/,
    );
});
