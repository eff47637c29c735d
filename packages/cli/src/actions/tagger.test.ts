import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandPath, nlp, scratchFolder } from "../../../../testing/command.js";

const pets = "the/DET dog/NOUN barks/VERB ./PUNCT\na/DET cat/NOUN sleeps/VERB ./PUNCT\n";

/** Runs `nlp tagger` in a folder where the file `m` is a tagger trained on `training`. */
function trained(training = pets, files = {}) {
  const cwd = scratchFolder({ training, ...files });
  const run = (args, input = "") => nlp(["tagger", ...args.split(" ")], { cwd, input });
  expect(run("train training --output m").status).toBe(0);
  return { cwd, run };
}

test("trains, tags and evaluates", () => {
  const { run } = trained();
  expect(run("tag m", "a dog sleeps.").stdout).toBe("a/DET dog/NOUN sleeps/VERB ./PUNCT\n");
  expect(JSON.parse(run("tag m --json --confidence", "a fox").stdout)).toEqual({
    words: ["a", "fox"],
    tags: ["DET", "NOUN"],
    known: [true, false],
    confidences: [expect.any(Number), expect.any(Number)],
  });
  expect(run("tag m --prose", "a\ndog\n\nthe cat").stdout).toBe(
    "a/DET dog/NOUN\nthe/DET cat/NOUN\n",
  );
  const gold = "the/DET fox/NOUN barks/NOUN ./PUNCT";
  expect(JSON.parse(run("eval m --json", gold).stdout)).toMatchObject({
    accuracy: 0.75,
    knownAccuracy: 2 / 3,
    unknownAccuracy: 1,
    tokens: 4,
  });
  expect(run("eval m", gold).stdout).toMatch(/all words +75\.00%.*NOUN +VERB +1/s);
});

test("reports entities for span labels", () => {
  const { run } = trained("Ana\tB-PER\nPaz\tI-PER\nva\tO\n");
  expect(run("eval m training").stdout).toMatch(/precision +recall +F1.*PER +100\.00%/s);
});

test("a column file needs its own flags, whichever column the tagger fills", () => {
  const { run } = trained(pets, { sheet: 'a\tDET\n""""\tPUNCT\n' });
  expect(run("train sheet --column xpos -o x").stderr).toContain("give --tag-column");
  expect(run("train sheet --column xpos --tag-column 2 --quoted -o x").status).toBe(0);
  expect(run("eval x sheet --quoted").stdout).toMatch(/known words +100\.00% +2/);
});

test("bad input exits with 1 and writes nothing; bad usage exits with 2", () => {
  const { cwd, run } = trained(pets, { "bad.conllu": "1\tthe\t_\tDET\n" });
  const failure = run("train bad.conllu --output other");
  expect(failure).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("bad.conllu, line 1"),
  });
  expect(existsSync(join(cwd, "other"))).toBe(false);
  expect(run("tag training", "a").status).toBe(1);
  expect(run("tag m --threads 0", "a")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--threads"),
  });
});

test("the output, and the line of an error, do not depend on the threads", () => {
  const rows = (index) =>
    ["the", `x${index}`, "barks"].map((word, at) => `${at + 1}\t${word}${"\t_".repeat(8)}\n`);
  const text = Array.from({ length: 60_000 }, (_, index) => `${rows(index).join("")}\n`).join("");
  const { run } = trained(pets, { text, cut: `${text}1\tthe\n` });
  const alone = run("tag m text --confidence --threads 1").stdout;
  expect(alone.split("\n")).toHaveLength(240_001);
  expect(run("tag m text --confidence --threads 3").stdout === alone).toBe(true);
  expect(run("tag m cut --threads 3").stderr).toContain("cut, line 240001");
});

test("train refuses to save over the sentences that it reads", () => {
  const { cwd, run } = trained();
  const { status, stderr } = run("train training --output ./training");
  expect([status, stderr]).toEqual([2, expect.stringContaining("--output is also an input")]);
  expect(readFileSync(join(cwd, "training"), "utf8")).toBe(pets);
});

test("a tagger may come through a pipe", () => {
  const cwd = scratchFolder({ "tagged.txt": "the/D cat/N\n" });
  nlp(["tagger", "train", "tagged.txt", "--output", "model"], { cwd });
  const script = 'cat model | "$0" "$1" tagger eval - tagged.txt';
  const { stdout } = spawnSync("sh", ["-c", script, process.execPath, commandPath], { cwd });
  expect(String(stdout)).toContain("100.00%");
});
