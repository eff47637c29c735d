import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";
import { CATS } from "../../../../testing/odd-models.js";

function withModel(...training: string[]) {
  const cwd = scratchFolder({ "cats.txt": `${CATS.join("\n")}\nun \x1b[31m` });
  const run = (...args: string[]) => nlp(args, { cwd });
  run("train", "cats.txt", "--order", "2", "--output", "m.nlm", ...training);
  return run;
}

test("predict, generate and explain print users' text as text", () => {
  const run = withModel("--smoothing", "mle");
  expect(run("predict", "m.nlm", "un").stdout).toMatch(/^0\.5\d+\s+\\x1b\[31m\n0\.5\d+\s+gato\n$/);
  expect(run("generate", "m.nlm", "--prompt", "un", "--temperature", "0", "-n", "2").stdout).toBe(
    "un \\x1b[31m\n".repeat(2),
  );
  expect(run("explain", "m.nlm", "un \x1b[31m").stdout).toContain("P(\\x1b[31m | un)");
  expect(JSON.parse(run("explain", "m.nlm", "un perro", "--json").stdout).log10).toBe("-Infinity");
});

test("predict --all gives a whole distribution", () => {
  const all: { probability: number }[] = JSON.parse(
    withModel()("predict", "m.nlm", "el", "--all", "--json").stdout,
  );
  expect(all).toHaveLength(10);
  expect(all.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 5);
});

test("options that would be ignored, or are out of range, are bad usage", () => {
  const run = withModel();
  for (const [flag, ...args] of [
    ["--order", "explain", "m.nlm", "el"],
    ["--top-p", "generate", "m.nlm"],
    ["--dev", "perplexity", "m.nlm", "cats.txt"],
  ]) {
    expect(run(...args, flag, "3")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`nlp: ${flag} `),
    });
  }
});
