import { createRandom } from "@nlp/core";
import { modelToBytes, train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";
import { gibberish } from "../../../../testing/trials.js";

const models = {
  "es.nlm": modelToBytes(train(["el gato come", "el perro"], { order: 3, tokenizer: "chars" })),
  "en.nlm": modelToBytes(train(["the cat eats", "the dog"], { order: 3, tokenizer: "chars" })),
};

test.each([
  ["filter es.nlm --against en.nlm"],
  ["filter es.nlm --buckets 5,9"],
  ["classify --model es.nlm --model en.nlm --priors en=0.2,es=0.8"],
])("%s gives the same lines, and the same fault, on any number of threads", (command) => {
  const records = gibberish(2000, createRandom(1))
    .map((text) => `${JSON.stringify({ text })}\n`)
    .join("")
    .repeat(40);
  const cwd = scratchFolder({ ...models, "in.jsonl": `${records}{"body":""}\n` });
  const [one, three] = ["1", "3"].map((threads) =>
    nlp([...command.split(" "), "in.jsonl", "--field", "text", "--threads", threads], { cwd }),
  );
  expect(one.stdout.length).toBeGreaterThan(records.length);
  expect(three.stdout === one.stdout).toBe(true);
  for (const { status, stderr } of [one, three]) {
    expect(status).toBe(1);
    expect(stderr).toContain("in.jsonl, line 80001");
  }
});
