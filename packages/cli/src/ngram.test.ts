import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createRandom } from "@nlp/core";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../testing/command.js";
import { catsAndDogs } from "../../../testing/examples.js";

const corpus = catsAndDogs.join("\n");

function workspace(files = {}) {
  const cwd = scratchFolder({ "cats.txt": corpus, ...files });
  const run = (line, input = "") => nlp(line.split(" "), { cwd, input });
  return { cwd, run, read: (name) => readFileSync(join(cwd, name)) };
}

function _randomText(seed, lines) {
  const random = createRandom(seed);
  return Array.from({ length: lines }, () =>
    Array.from({ length: 20 }, () => `w${Math.floor(20_000 * random() ** 5)}`).join(" "),
  ).join("\n");
}

test("train, convert, perplexity and score give the textbook's values", () => {
  const { run } = workspace();
  expect(
    run("train --order 2 --smoothing mle --closed --output m.nlm", gzipSync(corpus)).status,
  ).toBe(0);
  expect(run("convert m.nlm --output m.arpa.gz").status).toBe(0);
  expect(JSON.parse(run("inspect m.arpa.gz --json").stdout)).toMatchObject({
    order: 2,
    ngrams: [9, 13],
    vocabulary: { size: 8, closed: true },
  });
  expect(JSON.parse(run("perplexity m.arpa.gz --json", "el gato duerme").stdout)).toMatchObject({
    perplexity: expect.closeTo(1.39, 2),
    sentences: 1,
    tokens: 4,
    unknownTokens: 0,
  });
  expect(
    run("score m.nlm --json", "el gato duerme\r\n\r\nun perro come")
      .stdout.trim()
      .split("\n")
      .map((row) => JSON.parse(row)),
  ).toEqual([
    {
      log10: expect.closeTo(Math.log10(4 / 15), 6),
      tokens: 4,
      unknownTokens: 0,
      perplexity: expect.closeTo(1.39, 2),
    },
    { log10: "-Infinity", tokens: 1, unknownTokens: 0, perplexity: "Infinity" },
    { log10: "-Infinity", tokens: 4, unknownTokens: 0, perplexity: "Infinity" },
  ]);
  expect(run("score m.nlm", "el gato duerme\n\n").stdout).toBe(
    "-0.574031\t4\t0\t1.3916\n-Infinity\t1\t0\tInfinity\n",
  );
  expect(run("score m.nlm --tokens", "el gato \x1b[2J").stdout).toMatch(
    /1\.000\t-0\.301\t2\tgato\n.*\\x1b\[2J\tunknown/,
  );
});

test("bad input exits with 1, names the file, and leaves the older model", () => {
  const files = {
    "empty.txt": "\n\n",
    "cut.gz": gzipSync(corpus).subarray(0, 30),
    "old.txt": Buffer.from("a\naño", "latin1"),
    "m.nlm": "older",
  };
  const { cwd, run, read } = workspace(files);
  mkdirSync(join(cwd, "folder"));
  const messages = {
    "empty.txt": /no sentences/,
    "cut.gz": /cut.gz: .*cut off/,
    "old.txt": /old.txt, line 2: .*--encoding/,
    folder: /folder: this is a folder/,
    missing: /missing: no such file/,
  };
  for (const [name, message] of Object.entries(messages)) {
    expect(run(`train ${name} --order 2 --output m.nlm`)).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  }
  expect(String(read("m.nlm"))).toBe("older");
  expect(readdirSync(cwd)).toHaveLength(6);
});

test("bad usage exits with 2 and names the option", () => {
  const { run, read } = workspace();
  for (const [options, name] of [
    ["--order 0", "--order"],
    ["--order x", "--order"],
    ["--order 2 --smoothing add-k --k -1", "--k"],
    ["--order 2 --k 2", "--k"],
    ["--order 2 --smoothing interpolation --weights 0.5,0.6", "--weights"],
    ["--order 2 --encoding nonsense", "--encoding"],
    ["--order 2 --threads 0", "--threads"],
    ["--order 2 --output cats.txt", "--output"],
  ]) {
    expect(run(`train cats.txt --output m.nlm ${options}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(name),
    });
  }
  expect(String(read("cats.txt"))).toBe(corpus);
});

test("perplexity refuses stupid back-off", () => {
  const { run } = workspace();
  run("train cats.txt --order 2 --smoothing stupid-backoff --output m.arpa");
  expect(run("perplexity m.arpa cats.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("do not sum to 1"),
  });
});
