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

/** Past this many the cache starts afresh. A longer word seldom comes twice. */
const CACHED_WORDS = 1 << 17;
const CACHED_LENGTH = 40;

/** Every model of the library splits each word by itself, and that is most of its time. */
function cacheWords(model: { encode(words: string[]): string[] }): void {
  const encode = model.encode.bind(model);
  const cache = new Map<string, string[]>();
  model.encode = (words) => {
    if (cache.size > CACHED_WORDS) cache.clear();
    const tokens: string[] = [];
    for (const word of words) {
      let pieces = cache.get(word);
      if (!pieces) {
        // A copy, since a slice of a string keeps all of it alive.
        const copy = [...word].join("");
        pieces = encode([copy]);
        if (word.length <= CACHED_LENGTH) cache.set(copy, pieces);
      }
      for (const piece of pieces) tokens.push(piece);
    }
    return tokens;
  };
}

/** The tokenizer of a `tokenizer.json`. It adds none of its special tokens to a sentence. */
export function huggingFaceSegmenter(
  Library: HuggingFaceClass,
  json: string,
  normalization: Normalization,
): Segmenter {
  const library = blamingFile(() => new Library(JSON.parse(json, refuseLengths), {}));
  if (library.model) cacheWords(library.model);
  const tokensOf = (sentence: Uint8Array): string[] => {
    const text = normalSentence(sentence, normalization);
    const tokens = blamingFile(() => library.tokenize(text));
    // A file with no unknown token leaves a gap for a character that it lacks.
    return tokens.filter((token) => token && typeof token === "string").map(markerAsUnknown);
  };
  return {
    tokenize: (sentence) => tokensOf(new TextEncoder().encode(sentence)),
    encoder: (idOf) => (sentence) => new Int32Array(tokensOf(sentence).map((token) => idOf(token))),
    detokenize(tokens) {
      const ids = tokens.flatMap((token) => library.token_to_id(token) ?? []);
      if (ids.length === 0) return "";
      return blamingFile(() => library.decode(ids, { clean_up_tokenization_spaces: false }));
    },
  };
}
