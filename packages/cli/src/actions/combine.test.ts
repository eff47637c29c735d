import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";
import { randomSentences } from "../../../../testing/odd-models.js";

const text = (seed: number, count: number, words: number) =>
  `${randomSentences(seed, count, words).join("\n")}\n`;

function twoModels() {
  const cwd = scratchFolder({
    "a.txt": text(1, 900, 40),
    "b.txt": text(2, 400, 90),
    "dev.txt": text(3, 80, 60),
  });
  const run = (line: string) => nlp(line.split(" "), { cwd });
  run("train a.txt --order 4 --output a.nlm");
  run("train b.txt --order 2 --smoothing katz --output b.arpa");
  return { cwd, run, json: (line: string) => JSON.parse(run(`${line} --json`).stdout) };
}

test("mix, prune and convert --compact follow one another, and lose no input", () => {
  const { cwd, run, json } = twoModels();
  const mixed = json("mix a.nlm b.arpa --dev dev.txt --output mixed.nlm");
  expect(mixed.weights[0] + mixed.weights[1]).toBeCloseTo(1, 9);
  expect(mixed.devPerplexity).toBeLessThan(Math.min(...mixed.devPerplexities));
  const { ngrams } = json("prune mixed.nlm --size 300 --output pruned.nlm");
  expect(ngrams.reduce((sum: number, count: number) => sum + count)).toBe(300);
  run("convert pruned.nlm --compact --output compact.nlm");
  const [before, after] = ["pruned", "compact"].map(
    (name) => json(`perplexity ${name}.nlm dev.txt`).perplexity,
  );
  expect(after / before).toBeCloseTo(1, 2);
  expect(json("prune a.nlm --bytes 7K --output fitted.nlm").order).toBe(4);
  expect(statSync(join(cwd, "fitted.nlm")).size).toBeLessThanOrEqual(7 * 1024);

  for (const line of ["prune a.nlm --size 100", "mix a.nlm b.arpa", "convert a.nlm --compact"])
    expect(run(`${line} --output a.nlm`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("also an input"),
    });
  expect(run("mix a.nlm b.arpa --weights 0.5,0.6 --output c.nlm").stderr).toContain(
    "--weights must sum to 1",
  );
  expect(existsSync(join(cwd, "c.nlm"))).toBe(false);
}, 60_000);

test.skipIf(spawnSync("query").error)(
  "KenLM gives a mixed or pruned model our perplexity",
  () => {
    const { cwd, run, json } = twoModels();
    run("mix a.nlm b.arpa --output mixed.arpa");
    run("prune a.nlm --size 300 --method usage --output pruned.arpa");
    for (const model of ["mixed.arpa", "pruned.arpa"]) {
      const input = readFileSync(join(cwd, "dev.txt"));
      const { stdout } = spawnSync("query", ["-v", "summary", model], {
        cwd,
        input,
        encoding: "utf8",
      });
      const theirs = Number(/including OOVs:\s+(\S+)/.exec(stdout)?.[1]);
      expect(theirs).toBeCloseTo(json(`perplexity ${model} dev.txt`).perplexity, 3);
    }
  },
  60_000,
);
