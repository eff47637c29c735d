import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../../testing/command.js";
import {
  commandIn,
  compile,
  expectCommandWorks,
  expectLibraryWorks,
  expectThreadsWork,
  packageNames,
  pnpmProjectWith,
  projectWith,
  readJson,
  root,
  run,
  runWithWorkers,
  writeLargeText,
} from "./project.js";

const folder = join(root, "tarballs");

beforeAll(() => {
  run(root, "npm", ["run", "pack"]);
});

/** The tarballs of a package and of those that it depends on. */
function tarballsOf(name) {
  const { version, dependencies = {} } = readJson(root, "packages", name, "package.json");
  const below = packageNames.filter((other) => `@nlp/${other}` in dependencies);
  return [...new Set([join(folder, `nlp-${name}-${version}.tgz`), ...below.flatMap(tarballsOf)])];
}

function install(name) {
  const project = projectWith(...tarballsOf(name));
  const installed = join(project, "node_modules/@nlp", name);
  expect(readFileSync(join(installed, "LICENSE"))).toEqual(readFileSync(join(root, "LICENSE")));
  expect(readFileSync(join(installed, "README.md"), "utf8")).toContain(`@nlp/${name}`);
  return project;
}

test.each(packageNames.filter((name) => name !== "cli"))("@nlp/%s works alone", async (name) => {
  const project = install(name);
  compile(project, [name]);
  await expectLibraryWorks(project, name);
});

test("the command and the Node entries work, on their workers", () => {
  const project = install("cli");
  writeLargeText(project);
  expectCommandWorks(project);
  compile(project, ["threads"]);
  expectThreadsWork(project);

  // Training succeeds without its workers, so this shows that the check above would notice.
  const worker = "ngram/train-worker";
  rmSync(join(project, "node_modules/@nlp/ngram/dist/train-worker.js"));
  const args = "train large.txt --order 2 --threads 2 --output model.nlm".split(" ");
  expect(() => runWithWorkers(project, [worker], commandIn(project), args)).toThrow(
    `failed ${worker}`,
  );
});

test("pnpm installs the tarballs, with the overrides that the manual makes", () => {
  const manual = readFileSync(join(root, "docs/installing.md"), "utf8");
  const [script] = manual.match(/^echo overrides:.*?^done .*?$/ms);
  const scratch = scratchFolder();
  run(scratch, "bash", ["-c", script.replaceAll("~/nlp", root)]);
  const settings = "pnpm-workspace.yaml";
  const files = { [settings]: readFileSync(join(scratch, settings)) };
  const project = pnpmProjectWith(files, ...tarballsOf("cli"));
  writeLargeText(project);
  expectCommandWorks(project);
  compile(project, ["threads"]);
  expectThreadsWork(project);
});
