// An empty project outside the checkout, and the ways in which a user would try what is installed there.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { expect } from "vitest";
import { scratchFolder } from "../../testing/command.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const packageNames = readdirSync(join(root, "packages")).filter(
  (name) => name !== "plumbing",
);
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** What each program in consumers/ prints after its name. */
export const RESULTS = {
  core: "2",
  info: "4.000",
  smoothing: "0.333", // (1 + 1) / (2 + 4)
  ngram: "1.26", // The cube root of 2.
  hmm: "DET,NOUN 1",
  ctc: "ab 0.72",
  tasks: "true,false duerme",
};

// Without these, which pnpm sets, a program could find modules in the checkout.
const { NODE_PATH, npm_config_user_agent, ...cleanEnvironment } = process.env;

export function run(cwd, command, args, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env: { ...cleanEnvironment, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    timeout: 800_000,
  });
  expect(status, `${command} ${args.join(" ")}\n${error ?? stdout.slice(-4000) + stderr}`).toBe(0);
  return { stdout, stderr };
}

/** A git repository of the checkout as it is now, with its changes and without its ignored files. */
export function snapshot() {
  const folder = scratchFolder();
  const git = (...args) => run(folder, "git", args);
  git("init", "--initial-branch=main");
  git(`--work-tree=${root}`, "add", "--all");
  git("-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Snapshot");
  git("reset", "--hard");
  return folder;
}

export function projectWith(...sources) {
  const project = scratchFolder({ "package.json": '{ "private": true }' });
  run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...sources]);
  return project;
}

/** The same with pnpm. `files` are in the project beforehand. */
export function pnpmProjectWith(files, ...sources) {
  const project = scratchFolder({ "package.json": '{ "private": true }', ...files });
  const { packageManager } = readJson(root, "package.json");
  run(project, "npx", ["-y", packageManager, "add", "--prefer-offline", ...sources]);
  return project;
}

/** Compiles consumers as ESM and as CommonJS: strictly, declarations included, without Node's types. */
export function compile(project, names, scope = "@nlp") {
  const files = names.flatMap((name) => {
    const code = readFileSync(new URL(`consumers/${name}.ts`, import.meta.url), "utf8");
    return [`${name}.mts`, `${name}.cts`].map((file) => {
      writeFileSync(join(project, file), code.replaceAll('"@nlp/', `"${scope}/`));
      return file;
    });
  });
  const compilerOptions = {
    strict: true,
    module: "node16",
    target: "es2022",
    types: [],
    skipDefaultLibCheck: true,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  run(project, process.execPath, [join(root, "node_modules/typescript/bin/tsc")]);
}

/** Runs a compiled consumer as ESM, as CommonJS, and bundled by Vite where none of Node's globals exist. */
export async function expectLibraryWorks(project, name) {
  const expected = `${name} ${RESULTS[name]}`;
  for (const file of [`${name}.mjs`, `${name}.cjs`])
    expect(run(project, process.execPath, [file]).stdout).toBe(`${expected}\n`);
  const { output } = await build({
    root: project,
    logLevel: "warn",
    build: { write: false, rolldownOptions: { input: join(project, `${name}.mts`) } },
  });
  const printed = [];
  const console = { log: (...values) => printed.push(values.join(" ")) };
  runInNewContext(output[0].code, { console, TextEncoder, TextDecoder });
  expect(printed).toEqual([expected]);
}

const WORKERS = ["hmm/worker", "ngram/train-worker", "ngram/worker", "tasks/worker"];
const LINES = 200_000;

/** Three million tokens: enough for every kind of worker to start, on a fast machine too. */
export function writeLargeText(project) {
  let state = 1;
  const word = () => {
    state = (state * 48271) % 2147483647;
    return `w${state % 5000}`;
  };
  const lines = Array.from({ length: LINES }, () => Array.from({ length: 15 }, word).join(" "));
  writeFileSync(join(project, "large.txt"), `${lines.join("\n")}\n`);
}

const watcher = fileURLToPath(new URL("watch-workers.cjs", import.meta.url));

/** Runs a program that must start these workers, and returns its output. Short stages may start others. */
export function runWithWorkers(project, workers, command, args) {
  const { stdout, stderr } = run(project, command, args, {
    NODE_OPTIONS: `--require "${watcher}"`,
  });
  expect(stderr.match(/^failed .*/m)?.[0]).toBeUndefined();
  for (const name of workers) expect(stderr.split("\n")).toContain(`started ${name}`);
  return stdout;
}

export function expectThreadsWork(project) {
  for (const file of ["threads.mjs", "threads.cjs"])
    expect(runWithWorkers(project, WORKERS, process.execPath, [file])).toBe(
      `${LINES} ${LINES} ${LINES} true\n`,
    );
}

export const commandIn = (project) => join(project, "node_modules/.bin/nlp");

export function expectCommandWorks(project) {
  const nlp = (worker, line) =>
    runWithWorkers(project, [worker], commandIn(project), `${line} --threads 2`.split(" "));
  nlp("ngram/train-worker", "train large.txt --order 3 --output model.nlm");
  nlp("ngram/shard-worker", "train large.txt --order 5 --memory 250M --output shards.nlm");
  const report = JSON.parse(nlp("ngram/worker", "perplexity model.nlm large.txt --json"));
  expect(report).toMatchObject({ sentences: LINES, tokens: 16 * LINES, unknownTokens: 0 });
  expect(nlp("tasks/worker", "filter model.nlm large.txt").split("\n")).toHaveLength(LINES + 1);
  writeFileSync(join(project, "tagged.txt"), "w1/TAG w2/TAG\n");
  run(project, commandIn(project), "tagger train tagged.txt --output model.tagger".split(" "));
  const text = readFileSync(join(project, "large.txt"), "utf8");
  const tagged = nlp("hmm/worker", "tagger tag model.tagger large.txt");
  expect(tagged === text.replace(/\d+/g, "$&/TAG")).toBe(true);
  writeFileSync(join(project, "calls.csv"), "calls\n2\n4\n3\n21\n19\n20\n3\n");
  const fit = "hmm fit calls.csv --emission poisson --states 2 --plot calls.svg --json";
  const { means } = JSON.parse(run(project, commandIn(project), fit.split(" ")).stdout);
  expect(means.flat().map(Math.round)).toEqual([3, 20]);
  expect(readFileSync(join(project, "calls.svg"), "utf8")).toContain("</svg>");
}
