import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import { modelToBytes, train } from "@nlp/ngram";
import { expect, test } from "vitest";
import { nlp, scratchFolder } from "../../../../testing/command.js";
import { tokenizerBytes } from "../../../../testing/tokenizer-files.js";

const file = tokenizerBytes("bpe.model");
const tokenizer = tokenizerFromBytes(file, { normalization: { form: "ccnet" } });
const corpus = ["The cats sleep.", "El niño come 25"];
const pieces = corpus.map((line) => tokenizer.tokenize(line));

test("a model of pieces filters whole documents with --tokenizer, and asks for it without", () => {
  const model = train(pieces, { order: 2 });
  const cwd = scratchFolder({ "sp.model": file, "pieces.nlm": modelToBytes(model) });
  const input = '{"text":"The cat\\nS come 99"}\n';
  const filter = (flags) =>
    nlp(`filter pieces.nlm --field text${flags}`.split(" "), { cwd, input });
  const { perplexity } = JSON.parse(filter(" --tokenizer sp.model --normalize ccnet").stdout);
  const expected = model.score(tokenizer.tokenize("the cats come 00")).perplexity;
  expect(perplexity / expected).toBeCloseTo(1, 3);
  expect(filter("")).toMatchObject({ status: 1, stderr: expect.stringContaining("--tokenizer") });
});

test("the tokenizer's file is never overwritten", () => {
  const cwd = scratchFolder({ "en.model": file });
  const { stderr } = nlp("train --order 1 --tokenizer en.model -o en.model".split(" "), { cwd });
  expect(stderr).toContain("would lose en.model");
});
