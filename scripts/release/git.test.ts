import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import {
  compile,
  expectCommandWorks,
  expectLibraryWorks,
  expectThreadsWork,
  packageNames,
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

test("the libraries and the command work when installed from a git URL", async () => {
  const project = projectWith(`git+${pathToFileURL(snapshot())}`);
  const libraries = Object.keys(RESULTS);
  compile(project, [...libraries, "threads"], "nlp");
  for (const name of libraries) await expectLibraryWorks(project, name);
  writeLargeText(project);
  expectThreadsWork(project);
  expectCommandWorks(project);
});
