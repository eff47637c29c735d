import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { createRandom } from "@nlp/core";
import { expect, test } from "vitest";
import { commandPath, nlp, scratchFolder } from "../../../testing/command.js";
import { catsAndDogs } from "../../../testing/examples.js";
import { describeShared, sharedPath } from "../../../testing/shared-data.js";

const corpus = catsAndDogs.join("\n");

function workspace(files = {}) {
  const cwd = scratchFolder({ "cats.txt": corpus, ...files });
  const run = (line, input = "") => nlp(line.split(" "), { cwd, input });
  return { cwd, run, read: (name) => readFileSync(join(cwd, name)) };
}

function randomText(seed, lines) {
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
    "-0.574031\t4\t0\t1.3916\n0.000000\t0\t0\t-\n",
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

test("on a large text, threads change nothing; a closed pipe ends quietly; an interrupt leaves the older file", async () => {
  const text = randomText(2, 100_000);
  const { cwd, run, read } = workspace({
    "train.txt": randomText(1, 50_000),
    "test.txt": text,
    "bad.txt": Buffer.from(`${text}\naño`, "latin1"),
  });
  const outputs = [1, 3].map((threads) => {
    const lines = [
      "train train.txt --order 3 --output m.arpa",
      "convert m.arpa --output m.nlm",
      "perplexity m.nlm test.txt --json",
      "score m.nlm test.txt bad.txt",
    ];
    const results = lines.map((line) => run(`${line} --threads ${threads}`));
    expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 1]);
    expect(results[3].stderr).toMatch(/bad.txt, line 100001/);
    return Buffer.concat([Buffer.from(JSON.stringify(results)), read("m.arpa"), read("m.nlm")]);
  });
  expect(outputs[0].equals(outputs[1])).toBe(true);

  const piped = spawnSync(
    "bash",
    [
      "-o",
      "pipefail",
      "-c",
      '"$0" "$1" score m.nlm test.txt | head -n 1',
      process.execPath,
      commandPath,
    ],
    { cwd, encoding: "utf8" },
  );
  expect(piped).toMatchObject({ status: 0, stderr: "" });

  // Another program can ask line by line, also once workers have started.
  const server = spawn(process.execPath, [commandPath, "score", "m.nlm", "--threads", "3"], {
    cwd,
  });
  const answers = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  server.stdin.write(`${text}\n`);
  for (let line = 0; line < 100_000; line++) await answers.next();
  for (let line = 0; line < 20; line++) {
    server.stdin.write("w1 w2\n");
    expect((await answers.next()).value).toMatch(/\t3\t0\t/);
  }
  server.stdin.end();
  expect(await once(server, "exit")).toEqual([0, null]);

  const before = readdirSync(cwd);
  const older = read("m.arpa");
  const watcher = watch(cwd);
  const child = spawn(
    process.execPath,
    [commandPath, "train", "test.txt", "--order", "4", "--output", "m.arpa"],
    { cwd, stdio: "ignore" },
  );
  await once(watcher, "change");
  watcher.close();
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(cwd)).toEqual(before);
  expect(read("m.arpa").equals(older)).toBe(true);
});

describeShared("Don Quijote", () => {
  test("needs --encoding as it was downloaded, and then scores the UTF-8 edition with no unknown word", () => {
    const { cwd } = workspace();
    const train = (name, ...options) =>
      nlp(
        [
          "train",
          sharedPath(`data/text/quijote/${name}.txt.gz`),
          "--prose",
          "--tokenizer",
          "words",
          "--order",
          "3",
          "--output",
          name,
          ...options,
        ],
        { cwd },
      );
    expect(train("latin1-crlf")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/latin1-crlf.txt.gz.*--encoding/),
    });
    expect(train("latin1-crlf", "--encoding", "latin1").status).toBe(0);
    const { stdout } = nlp(
      [
        "perplexity",
        "latin1-crlf",
        sharedPath("data/text/quijote/utf8.txt.gz"),
        "--prose",
        "--json",
      ],
      { cwd },
    );
    expect(JSON.parse(stdout).unknownTokens).toBe(0);
    expect(JSON.parse(stdout).tokens).toBeGreaterThan(400_000);
  });
});
