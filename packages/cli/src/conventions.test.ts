import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { commandPath, nlp, scratchFolder } from "../../../testing/command.js";

const text = "el \x1b[31mgato \x9bcome\n";

function trained(files = {}) {
  const cwd = scratchFolder({ text, ...files });
  const run = (command, input = "") => nlp(command.split(" "), { cwd, input });
  expect(run("train text --order 2 --output model").status).toBe(0);
  return { cwd, run };
}

test("the help groups the commands, and the version is the package's", () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect(nlp(["--version"]).stdout).toBe(`${version}\n`);
  expect(nlp(["--help"]).stdout).toMatch(/Ask a model:\n +predict/);
});

test("no control character of the text reaches a terminal, and a pipe gets them all", () => {
  const { cwd, run } = trained({ "terminal.cjs": "process.stdout.isTTY = true;" });
  for (const command of ["count text --order 1", "predict model --json", `train --order ${text}`]) {
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ["--require", "./terminal.cjs", commandPath, ...command.split(/ (?!\p{Cc})/u)],
      { cwd, encoding: "utf8" },
    );
    expect(stdout + stderr).toContain("\\x9bcome");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\t\n]/u);
  }
  expect(run("count text --order 1").stdout).toContain("\x1b[31mgato\t1");
});

test("- is standard output for counts, and never the name of a file", () => {
  const { cwd, run } = trained();
  expect(run("count --order 1 --output -", "a").stdout).toBe("</s>\t1\n<s>\t1\na\t1\n");
  expect(run("train text --order 1 -o -").stderr).toContain("--output must name a file");
  expect(existsSync(join(cwd, "-"))).toBe(false);
});

test.each([
  "compare a b --test c --test=d",
  "train a --order 2 -o b --output c",
  "hmm fit a --states 2 --states 3 -o b",
])("a second value for an option is bad usage: %s", (command) => {
  const { status, stderr } = nlp(command.split(" "));
  expect([status, stderr]).toEqual([2, expect.stringContaining("can be given only once")]);
});

const hasScript = spawnSync("script", ["--version"]).status === 0;

test.skipIf(!hasScript)("no name of a terminal lets control characters through", () => {
  const count = `"${process.execPath}" "${commandPath}" count text --order 1 -o`;
  const { stdout } = spawnSync(
    "script",
    ["-qc", `${count} /dev/stdout; ${count} /dev/tty`, "log"],
    {
      cwd: scratchFolder({ text }),
      encoding: "utf8",
    },
  );
  expect(stdout).toMatch(/\\x1b\[31mgato.*not a terminal/s);
  expect(stdout).not.toContain("\x1b[31m");
});

test("an output named .gz is compressed, even if standard output goes there too", () => {
  const cwd = scratchFolder({ text: "a" });
  const file = openSync(join(cwd, "counts.gz"), "w");
  const args = [commandPath, ..."count text --order 1 -o counts.gz".split(" ")];
  spawnSync(process.execPath, args, { cwd, stdio: ["ignore", file, "ignore"] });
  closeSync(file);
  expect(String(gunzipSync(readFileSync(join(cwd, "counts.gz"))))).toContain("a\t1");
});

test("standard input is read only once", () => {
  const { run } = trained();
  for (const command of ["train --order 2 --dev - --output other", "perplexity -"])
    expect(run(command, "a b").stderr).toContain("standard input can be read only once");
});

test("a command does not append to the file that it reads", () => {
  const { cwd } = trained();
  const file = openSync(join(cwd, "text"), "a");
  const { status } = spawnSync(process.execPath, [commandPath, "score", "model", "text"], {
    cwd,
    stdio: ["ignore", file, "ignore"],
  });
  closeSync(file);
  expect([status, readFileSync(join(cwd, "text"), "utf8")]).toEqual([2, text]);
});

test("JSON Lines are not taken for plain text in silence", () => {
  const { run } = trained({ "records.jsonl": '{"text":"el gato"}\n' });
  expect(run("filter model records.jsonl").stderr).toContain("JSON Lines with --field");
  expect(run("filter model records.jsonl --field text").stderr).toBe("");
});

test("a command that has drawn a progress bar still ends", () => {
  // Work is quiet at first, so the clock is put forward.
  const { cwd } = trained({
    "terminal.cjs": "process.stderr.isTTY = true; performance.now = () => Date.now();",
  });
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--require", "./terminal.cjs", commandPath, "score", "model", "text"],
    { cwd, encoding: "utf8", timeout: 20_000 },
  );
  expect(stderr).toContain("Reading text");
  expect(status).toBe(0);
});

test("advice names no flag that cannot help", () => {
  const arpa = "\\data\\\nngram 1=1\n\\1-grams:\n-1\taño\n\\end\\\n";
  const { run } = trained({ arpa: Buffer.from(arpa, "latin1"), "a.jsonl": "{}" });
  expect(run("score arpa text --encoding latin1").stderr).toContain("only nlp convert takes");
  expect(run("correct model a.jsonl").stderr).toContain("take the text out first");
});
