import { createRequire } from "node:module";
import { allBytes } from "@nlp/plumbing";
import { fileError } from "@nlp/plumbing/node";
import type { Tokenizer } from "../text/tokenizer.js";
import { enableFiles, type TokenizerFileOptions, tokenizerOfFile } from "../tokenizers/files.js";
import { textFiles } from "./read.js";

/** Importing Hugging Face's library would add 7 ms to the start of every program and worker. */
export function enableFilesInNode(): void {
  enableFiles(() => createRequire(import.meta.url)("@huggingface/tokenizers").Tokenizer);
}

/**
 * Loads a SentencePiece `.model` file or a Hugging Face `tokenizer.json`. Its first bytes tell which.
 *
 * @example await loadTokenizer("en.sp.model", { normalization: { form: "ccnet" } })
 */
export async function loadTokenizer(
  path: string,
  options: TokenizerFileOptions = {},
): Promise<Tokenizer> {
  const [{ chunks }] = textFiles([path]);
  try {
    return tokenizerOfFile(await allBytes(chunks), options);
  } catch (error) {
    throw fileError(error, path);
  }
}
