import { readFileSync } from "node:fs";
import { tokenizerFromBytes } from "@nlp/core/tokenizers";
import { modelFromBytes } from "@nlp/ngram";
import { expect, test } from "vitest";
import { kenlmBytes } from "../../../testing/kenlm-files.js";
import { askWorker } from "./ask-worker.js";

test("KenLM's files and tokenizer files give in a worker what they give in Node", async () => {
  const models = ["order4.probing", "order4.trie-q-a"].map(kenlmBytes);
  const tokenizers = ["unigram.model", "bpe.model", "tokenizer.json"].map((name) =>
    Uint8Array.from(
      readFileSync(new URL(`../../../packages/core/fixtures/${name}`, import.meta.url)),
    ),
  );
  const plain = "the cat sat on the nino";
  expect(await askWorker("kenlm", { models, tokenizers, text: "The CAT sat on the niño" })).toEqual(
    {
      scores: models.map((bytes) => modelFromBytes(bytes).score(plain).log10),
      pieces: tokenizers.map((bytes) => tokenizerFromBytes(bytes).tokenize(plain)),
    },
  );
});
