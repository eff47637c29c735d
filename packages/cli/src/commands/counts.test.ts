import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createRandom } from "@nlp/core";
import { expect, test, vi } from "vitest";
import { commandPath, nlp, scratchFolder } from "../../../../testing/command.js";

const random = createRandom(3);
const line = () =>
  `${Array.from({ length: 9 }, () => `Año${Math.floor(500 ** random()).toString(36)}`).join(" ")}.\n`;
const text = Array.from({ length: 3000 }, line).join("");

function inFolder(files) {
  const cwd = scratchFolder(files);
  const run = (command, input?) => nlp(command.split(" "), { cwd, input });
  return {
    cwd,
    run,
    succeed(command, input?) {
      const { status, stdout, stderr } = run(command, input);
      expect(status, stderr).toBe(0);
      return stdout;
    },
    read: (name) => readFileSync(join(cwd, name)),
    underLimit: (limit, command) =>
      spawnSync(
        "sh",
        [
          "-c",
          `ulimit ${limit} && exec "$@"`,
          "sh",
          process.execPath,
          commandPath,
          ...command.split(" "),
        ],
        { cwd, encoding: "utf8" },
      ),
  };
}

test.each([
  ["", "--order 4"],
  ["", "--order 3 --prune 1,1,2 --smoothing katz"],
  [" --tokenizer words --lowercase", "--order 2 --maximum-size 50"],
  [" --tokenizer chars", "--order 4 --closed"],
])("counts made with%j and %j give the model of the text", (reading, training) => {
  const { succeed, read } = inFolder({ text });
  succeed(`count text --order 4 --memory 1M -o counts.gz${reading}`);
  succeed(`train --counts counts.gz ${training} -o counts.nlm`);
  succeed(`train text ${training} -o text.nlm${reading}`);
  expect(read("counts.nlm").equals(read("text.nlm"))).toBe(true);
});

test("subwords come from a model", () => {
  const { succeed, read } = inFolder({ text });
  succeed("train text --tokenizer bpe --merges 60 --order 3 -o text.nlm");
  succeed(
    "train --counts --order 3 -o counts.nlm",
    succeed("count --order 3 --tokenizer-from text.nlm", text),
  );
  expect(read("counts.nlm").equals(read("text.nlm"))).toBe(true);
});

test("merges more files than may be open, gzipped or not, into one of them", () => {
  const files = Object.fromEntries(
    Array.from({ length: 200 }, (_item, index) => {
      const counts = `a\t1\nb${index % 2}\t${index}\n`;
      return index % 3 === 0 ? [`${index}.gz`, gzipSync(counts)] : [`${index}`, counts];
    }),
  );
  const { underLimit, read } = inFolder(files);
  expect(underLimit("-n 64", `merge ${Object.keys(files).join(" ")} -o 0.gz`).stderr).toBe("");
  expect(gunzipSync(read("0.gz")).toString()).toBe("a\t200\nb0\t9900\nb1\t10000\n");
});

test("bad input and bad usage leave the older file", () => {
  const cut = gzipSync("a\t1\n").subarray(0, 15);
  const { cwd, run, read } = inFolder({ text, old: "old", unsorted: "b\t1\na\t1\n", cut });
  for (const [command, status, message] of [
    ["merge unsorted -o old", 1, "unsorted, line 2"],
    ["merge cut -o old", 1, "cut: the gzip data is cut off"],
    ["count old --order 2 -o old", 2, "also an input"],
    ["count text --order 2 --temporary-folder text -o old", 1, "text: not a directory"],
    ["train --counts text --order 2 -o old", 1, "text, line 1"],
  ] as const) {
    expect(run(command)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
  expect(read("old").toString()).toBe("old");
  expect(readdirSync(cwd).sort()).toEqual(["cut", "old", "text", "unsorted"]);
});

test.each(["SIGINT", "SIGTERM"] as const)(
  "%s leaves no output and no temporary files",
  async (signal) => {
    const cwd = scratchFolder();
    const args = "count --order 3 --memory 1M --temporary-folder . -o counts".split(" ");
    const child = spawn(process.execPath, [commandPath, ...args], { cwd });
    // The signal may come before all of the text is read.
    child.stdin.on("error", () => {}).write(text);
    try {
      await vi.waitFor(
        () => expect(readdirSync(cwd, { recursive: true }).length).toBeGreaterThan(1),
        60_000,
      );
    } finally {
      child.kill(signal);
    }
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(readdirSync(cwd)).toEqual([]);
  },
);

test.each([
  ["a temporary file", 8],
  ["the output", 800],
])("running out of room for %s leaves only the older file", (_where, blocks) => {
  const { cwd, underLimit, read } = inFolder({ text, old: "old" });
  const { status, stderr } = underLimit(
    `-f ${blocks}`,
    "count text --order 5 --memory 1M --temporary-folder . -o old",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("file too large")]);
  expect(read("old").toString()).toBe("old");
  expect(readdirSync(cwd).sort()).toEqual(["old", "text"]);
});

test.runIf(existsSync("/dev/stdout"))("/dev/stdout is standard output", () => {
  const { cwd, succeed, read } = inFolder({ text: "a b\n", log: "old\n" });
  const append = (command) =>
    spawnSync("sh", ["-c", `"$0" "$1" ${command} >> log`, process.execPath, commandPath], { cwd });
  expect(append("count text --order 1 -o /dev/stdout").status).toBe(0);
  expect(append("train text --order 1 -o /dev/stdout").status).toBe(2);
  expect(read("log").toString()).toBe(`old\n${succeed("count text --order 1")}`);
});

test.runIf(existsSync("/dev/full"))("a full disk is named", () => {
  const { cwd, run } = inFolder({ text });
  const { status, stderr } = run(
    "count text --order 3 --memory 1M --temporary-folder . -o /dev/full",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("/dev/full: no space left")]);
  expect(readdirSync(cwd)).toEqual(["text"]);
});

test("counts of different orders are not merged, but those of short sentences or of one order are", () => {
  const { run, succeed, read } = inFolder({
    text,
    short: "sí\nno\n",
    one: "a\t1\nb\t1\n",
    two: "a b\t1\n",
  });
  succeed("count text --order 4 -o total");
  succeed("count text --order 2 -o lower");
  succeed("count short --order 4 -o brief");
  const before = read("total");
  expect(run("merge total lower -o total").stderr).toContain(
    "lower: these counts are of order 2, and others have 4-grams",
  );
  expect(read("total").equals(before)).toBe(true);
  expect(succeed("merge total brief")).toBe(succeed("count text short --order 4"));
  expect(succeed("merge one two")).toBe("a\t1\na b\t1\nb\t1\n");
});

test("an empty vocabulary is refused, and results are not appended to a model", () => {
  const { cwd, run, succeed, read } = inFolder({ text: "a b\n", empty: "\n" });
  expect(run("train text --order 2 --vocabulary empty -o model").stderr).toContain(
    "empty: the vocabulary has no words",
  );
  succeed("train text --order 2 -o model");
  const before = read("model");
  const script = '"$0" "$1" score model text >> model';
  expect(spawnSync("sh", ["-c", script, process.execPath, commandPath], { cwd }).status).toBe(2);
  expect(read("model").equals(before)).toBe(true);
});

test("counts that a spreadsheet quoted, or that were joined with their marks, name that cause", () => {
  const { run, succeed } = inFolder({ text: "sí, no\n" });
  const counts = succeed("count text --order 2");
  const train = (input) => run("train --counts --order 2 -o model", input).stderr;
  expect(train(counts.replace(/^.*,.*(?=\t)/gm, '"$&"'))).toContain("a spreadsheet");
  expect(train(`\uFEFF${counts}`.repeat(2))).toContain("a byte-order mark");
});

test("a file's order is told past rows that end sentences, and past repeats", () => {
  const numbered = Array.from({ length: 300 }, (_, index) => `line number ${index}\n`).join("");
  const { run, succeed } = inFolder({ numbered, quoted: '" he said so\n' });
  succeed("count numbered --order 3 -o three");
  expect(run("merge three -", succeed("count numbered --order 2")).stderr).toContain("of order 2");
  const repeated = succeed("count quoted --order 3").replace(/.*\n/g, (row) => row.repeat(150));
  expect(succeed("merge three -", repeated)).toContain('" he said\t150\n');
});
