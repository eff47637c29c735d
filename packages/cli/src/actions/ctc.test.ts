import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@nlp/core";
import { train } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";
import { framesFile, LETTERS, randomFrames, spoken } from "../../../../testing/frames.js";

const model = train(["the cat sat", "the cat ran", "a dog sat", "we cut it"], { order: 2 });
const records = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder as pyctcdecode saves it, with weights too small to mend `a.npy`. */
async function prepared(files = {}) {
  const cwd = scratchFolder({
    "alphabet.json": JSON.stringify({ labels: LETTERS, is_bpe: false }),
    "a.npy": framesFile(spoken(LETTERS, [..."the c", { u: 0.6, a: 0.4 }, ..."t sat"])),
    "b.npy": framesFile(spoken(LETTERS, [..."a d", { o: 0.6, u: 0.4 }, "g"])),
    ...files,
  });
  mkdirSync(join(cwd, "language_model"));
  writeFileSync(join(cwd, "language_model/attrs.json"), '{"alpha":0.02,"beta":0}');
  await saveModel(model, join(cwd, "language_model/m.arpa"));
  return (command, input = "") => nlp(command.split(" "), { cwd, input });
}

test("decode takes a folder's model and weights, which flags override", async () => {
  const run = await prepared({ hot: "\ufeffA Dug\r\n\r\n" });
  expect(run("ctc decode --labels . a.npy b.npy").stdout).toBe("the cut sat\na dog\n");
  const { stdout } = run(
    "ctc decode --labels . --model-weight 0.5 --hot-words hot --top 2 --json a.npy b.npy",
  );
  expect(records(stdout)).toMatchObject([
    { id: "a.npy", text: "the cat sat", hypotheses: [{}, { text: "the cut sat" }] },
    { id: "b.npy", text: "a dug" },
  ]);
  const rescored = run("rescore language_model/m.arpa --model-weight 0", stdout);
  expect(rescored.stdout).toBe("a.npy the cut sat\nb.npy a dog\n");
});

test("tune prints flags that mend the errors, and align prints each word's frames", async () => {
  const run = await prepared({ "dev.tsv": "a.npy\tthe cat sat\r\n\nb.npy\ta dog\n" });
  const { stdout } = run("ctc tune --labels . dev.tsv");
  expect(stdout).toMatch(/Word errors +1 of 5 .20.00%. +0 of 5/);
  const flags = stdout.trimEnd().split("\n").at(-1);
  expect(run(`ctc decode --labels . ${flags} a.npy`).stdout).toBe("the cat sat\n");
  expect(run("ctc align --labels . dev.tsv").stdout).toContain("a.npy\t8\t13\t0.737\tcat\n");
});

test("a fault names its file, after the results before it", async () => {
  const run = await prepared({ "wide.npy": framesFile([Array(30).fill(0)]) });
  expect(run("ctc decode --labels alphabet.json b.npy wide.npy")).toMatchObject({
    status: 1,
    stdout: "a dog\n",
    stderr: expect.stringMatching(/wide.npy: the frames have 30 columns.*--blank last/),
  });
  expect(run("ctc align --labels .", "a.npy the cat").stderr).toContain("line 1: a line must hold");
});

test("threads do not change the results", async () => {
  const noise = framesFile(randomFrames(createRandom(1), 150, LETTERS.length));
  const run = await prepared({ "noise.npy": noise });
  const command = `ctc decode --labels . --json ${"noise.npy a.npy ".repeat(25)}--threads`;
  const { stdout } = run(`${command} 2`);
  const [first, second] = stdout.split("\n");
  expect(stdout).toBe(`${first}\n${second}\n`.repeat(25));
  expect(records(second)[0].text).toBe("the cut sat");
});

test("rescore tunes on Kaldi's tables", async () => {
  const run = await prepared({
    words: "u-1 the cut sat\nu-2 the cat sat\n",
    costs: "u-1 100\nu-2 112\n",
    text: "u the cat sat\n",
  });
  const { stdout } = run(
    "rescore language_model/m.arpa words --costs costs --tune --references text --json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ before: { wordErrors: 1 }, after: { wordErrors: 0 } });
});
