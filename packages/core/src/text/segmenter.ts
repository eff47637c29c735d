import { InputError } from "@nlp/plumbing";
import type { Normalization } from "./normalization.js";

/** The ids of a sentence that is given as valid UTF-8. They last until the next call. */
export type SentenceEncoder = (sentence: Uint8Array) => Int32Array;

/** A tokenizer from another library's file. It sees whole sentences, and normalises them itself. */
export interface Segmenter {
  tokenize(sentence: string): string[];
  detokenize(tokens: readonly string[]): string;
  encoder(idOf: (token: string) => number): SentenceEncoder;
}

export type SegmenterReader = (
  name: string,
  file: string,
  normalization: Normalization,
) => Segmenter;

/** Models open synchronously, so the code that reads such files is handed in beforehand, or never bundled. */
export let readSegmenter: SegmenterReader = () => {
  throw new InputError(
    "this model holds a tokenizer file; first call enableTokenizerFiles() of @nlp/core/tokenizers",
  );
};

export function setSegmenterReader(reader: SegmenterReader): void {
  readSegmenter = reader;
}
