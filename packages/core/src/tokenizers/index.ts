/** @module @nlp/core/tokenizers */

import { Tokenizer as HuggingFace } from "@huggingface/tokenizers";
import type { Tokenizer } from "../text/tokenizer.js";
import { enableFiles, type TokenizerFileOptions, tokenizerOfFile } from "./files.js";

export type { TokenizerFileOptions };

/**
 * Lets models and count files that hold a tokenizer file be opened. `tokenizerFromBytes` does the
 * same, and so does importing `@nlp/core/node` or `@nlp/ngram/node`.
 */
export function enableTokenizerFiles(): void {
  enableFiles(() => HuggingFace);
}

/**
 * The tokenizer in a SentencePiece `.model` file or a Hugging Face `tokenizer.json`. A model that is
 * trained or loaded with it saves the whole file.
 *
 * @example tokenizerFromBytes(bytes, { normalization: { form: "ccnet" } }).tokenize("Año 2000")
 */
export function tokenizerFromBytes(
  bytes: Uint8Array | ArrayBuffer,
  options: TokenizerFileOptions = {},
): Tokenizer {
  enableTokenizerFiles();
  return tokenizerOfFile(bytes, options);
}
