import type { Tokenizer as LibraryTokenizer } from "@huggingface/tokenizers";
import { InputError, markerAsUnknown, quote } from "@nlp/plumbing";
import type { Normalization } from "../text/normalization.js";
import type { Segmenter } from "../text/segmenter.js";
import { normalSentence } from "./code-points.js";

export type HuggingFaceClass = typeof LibraryTokenizer;

/** The library checks little, so a damaged file may fail at any call. */
function blamingFile<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw new InputError(`this is not a usable tokenizer.json: ${(error as Error).message}`);
  }
}

/** The library would take an object's `length` on trust, and loop that often. In `vocab` it is a word. */
function refuseLengths(key: string, value: unknown): unknown {
  if (key !== "vocab" && value?.constructor === Object && Object.hasOwn(value, "length"))
    throw new Error(`${quote(key)} should be a text or a list`);
  return value;
}

/** The tokenizer of a `tokenizer.json`. It adds none of its special tokens to a sentence. */
export function huggingFaceSegmenter(
  Library: HuggingFaceClass,
  json: string,
  normalization: Normalization,
): Segmenter {
  const library = blamingFile(() => new Library(JSON.parse(json, refuseLengths), {}));
  const tokensOf = (sentence: Uint8Array): string[] => {
    const text = normalSentence(sentence, normalization);
    const tokens = blamingFile(() => library.tokenize(text));
    // A file with no unknown token leaves a gap for a character that it lacks.
    return tokens.filter((token) => token && typeof token === "string").map(markerAsUnknown);
  };
  return {
    tokenize: (sentence) => tokensOf(new TextEncoder().encode(sentence)),
    encoder: (idOf) => (sentence) => Int32Array.from(tokensOf(sentence), (token) => idOf(token)),
    detokenize(tokens) {
      const ids = tokens.flatMap((token) => library.token_to_id(token) ?? []);
      if (ids.length === 0) return "";
      return blamingFile(() => library.decode(ids, { clean_up_tokenization_spaces: false }));
    },
  };
}
