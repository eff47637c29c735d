import { InputError } from "@nlp/plumbing";
import { Tokenizer } from "./tokenizer.js";

const SAMPLES = 200;

/** Whether a model's words are SentencePiece's, in which `▁` marks where a word begins. */
export function arePieces(words: readonly string[]): boolean {
  const stride = Math.ceil(words.length / SAMPLES);
  let marked = 0;
  for (let id = 0; id < words.length; id += stride) if (words[id].includes("▁")) marked += stride;
  return marked > words.length / 20;
}

/**
 * The tokenizer for a model with these words. If they are SentencePiece's and it splits only at white
 * space, it is made to refuse raw text, which would score as nonsense.
 */
export function refusingRawText(tokenizer: Tokenizer, words: readonly string[]): Tokenizer {
  if (tokenizer.settings.name !== "whitespace" || !arePieces(words)) return tokenizer;
  const plain = new Tokenizer(tokenizer.settings);
  let known: Set<string> | undefined;
  const checkText = (text: string): void => {
    if (text.includes("▁")) return;
    // Pieces from inside a word have no mark.
    known ??= new Set(words);
    if (plain.tokenize(text).every((token) => known?.has(token))) return;
    throw new InputError(
      "the model's words are ▁ pieces, and this text is not; give its SentencePiece file as `tokenizer`",
    );
  };
  return new Tokenizer(tokenizer.settings, { checkText });
}
