import { readFileSync } from "node:fs";
import { join } from "node:path";
import { modelToBytes, train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";

const models = {
  "es.nlm": modelToBytes(train(["el gato come", "el perro"], { order: 3, tokenizer: "chars" })),
  "en.nlm": modelToBytes(train(["the cat eats", "the dog"], { order: 3, tokenizer: "chars" })),
};

test.each([
  ["filter es.nlm train.txt --maximum-perplexity 2 --output train.txt"],
  ["classify --train a=train.txt --train b=train.txt --output train.txt"],
  ["correct es.nlm train.txt --output ./train.txt"],
  ["split train.txt --output ."],
  ["compare --train train.txt --dev train.txt --test train.txt --output train.txt"],
])("%s leaves its input as it was", (command) => {
  const cwd = scratchFolder({ ...models, "train.txt": "a\nb\nc\n" });
  const { status, stderr } = nlp(command.split(" "), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("also an input")]);
  expect(readFileSync(join(cwd, "train.txt"), "utf8")).toBe("a\nb\nc\n");
});

test("split writes records as they were, and leakage gives lines of the files", () => {
  const records = ["a", "b", "c"].map((text) => `{"id":9007199254740993, "text":"${text}"}\n`);
  const cwd = scratchFolder({ "all.jsonl": `\n${records.join("")}` });
  nlp("split all.jsonl --field text --output parts".split(" "), { cwd });
  const read = (name) => readFileSync(join(cwd, "parts", `${name}.jsonl`), "utf8");
  expect(["train", "dev", "test"].map(read).sort()).toEqual(records);
  const { stdout } = nlp("leakage all.jsonl parts/dev.jsonl --field text --json".split(" "), {
    cwd,
  });
  expect(JSON.parse(stdout).duplicates).toEqual([
    { testLine: 1, trainLine: records.indexOf(read("dev")) + 2, exact: true, similarity: 1 },
  ]);
});

test("split keeps records with no text, and line ends", () => {
  const texts = ["uno", null, "dos", "", "tres", " ", null];
  const records = texts.map((text, id) => `${JSON.stringify({ id, text })}\r\n`);
  const cwd = scratchFolder({ "all.jsonl": records.join("") });
  nlp("split all.jsonl --field text --output .".split(" "), { cwd });
  const parts = ["train", "dev", "test"].map((name) =>
    readFileSync(join(cwd, `${name}.jsonl`), "utf8"),
  );
  expect(
    parts
      .join("")
      .split(/(?<=\n)/)
      .sort(),
  ).toEqual(records);
});

test("compare fails when it cannot rank, and refuses a flag that it would ignore", () => {
  const cwd = scratchFolder({ ...models, "test.txt": "el gato\n" });
  const refused = nlp("compare es.nlm en.nlm --test test.txt --json".split(" "), { cwd });
  expect([refused.status, JSON.parse(refused.stdout).rankedBy]).toEqual([1, null]);
  expect(refused.stderr).toContain("the vocabulary differs");
  expect(nlp("compare es.nlm en.nlm --test test.txt --order 2".split(" "), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--order does not go"),
  });
});

test("classify --field trains on the field of JSON Lines, and on plain text as it is", () => {
  const records = (...texts) =>
    texts.map((text) => `${JSON.stringify({ text, id: 1 })}\n`).join("");
  const cwd = scratchFolder({
    "es.jsonl": records("el gato\nun perro", "la casa"),
    "es.txt": "el gato\nun perro\nla casa\n",
    "en.txt": "the cat\na dog\n",
    "joined.jsonl": `${records("a")}\uFEFF${records("b")}`,
  });
  const classify = (file) =>
    nlp(["classify", "--field", "text", "--train", `es=${file}`, "--train", "en.txt"], {
      cwd,
      input: records("un gato"),
    });
  const { stdout } = classify("es.jsonl");
  expect(JSON.parse(stdout).label).toBe("es");
  expect(stdout).toBe(classify("es.txt").stdout);
  expect(classify("joined.jsonl").stderr).toContain("joined.jsonl, line 2: a byte-order mark");
});

test("compare names the model that has no perplexity", () => {
  const cwd = scratchFolder({ ...models, text: "el gato\n" });
  nlp("train text --order 2 --smoothing stupid-backoff --output odd.nlm".split(" "), { cwd });
  const { stderr } = nlp("compare es.nlm odd.nlm --test text".split(" "), { cwd });
  expect(stderr).toContain("odd.nlm: this model's scores do not sum to 1");
});
