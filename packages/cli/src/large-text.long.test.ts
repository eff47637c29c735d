import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, watch } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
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
