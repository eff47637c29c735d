import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import {
  compile,
  expectCommandWorks,
  expectLibraryWorks,
  expectThreadsWork,
  packageNames,
  pnpmProjectWith,
  projectWith,
  RESULTS,
  readJson,
  root,
  run,
  snapshot,
  writeLargeText,
} from "./project.js";

test("the root depends on all that the packages do", () => {
  const needed = packageNames
    .flatMap((name) =>
      Object.entries(readJson(root, "packages", name, "package.json").dependencies ?? {}),
    )
    .filter(([name]) => !name.startsWith("@nlp/"));
  expect(readJson(root, "package.json").dependencies).toEqual(Object.fromEntries(needed));
});

test("an install by pnpm builds nothing", () => {
  const checkout = snapshot();
  const { packageManager } = readJson(root, "package.json");
  const { stdout } = run(checkout, "npx", ["-y", packageManager, "install", "--frozen-lockfile"]);
  expect(stdout).toContain("prepare");
  for (const folder of ["dist", "packages/core/dist"])
    expect(existsSync(join(checkout, folder))).toBe(false);
});

test.each([
  ["npm", projectWith],
  ["pnpm", (url) => pnpmProjectWith({}, `--allow-build=nlp@${url}`, url)],
])("the libraries and the command work when %s installs a git URL", async (_name, install) => {
  const repository = snapshot();
  const commit = run(repository, "git", ["rev-parse", "HEAD"]).stdout.trim();
  const project = install(`git+${pathToFileURL(repository)}#${commit}`);
  const libraries = Object.keys(RESULTS);
  compile(project, [...libraries, "threads"], "nlp");
  for (const name of libraries) await expectLibraryWorks(project, name);
  writeLargeText(project);
  expectThreadsWork(project);
  expectCommandWorks(project);

  const installed = join(project, "node_modules/nlp");
  const links = readFileSync(join(installed, "README.md"), "utf8").match(
    /(?<=]\()[^)#:]+(?=[)#])/g,
  );
  expect(links.filter((link) => !existsSync(join(installed, link)))).toEqual([]);
});
