import { InputError } from "@nlp/plumbing";
import type { Vocabulary } from "../vocabulary.js";
import { Tokenizer } from "./tokenizer.js";

const SAMPLES = 200;

/** Whether a model's words are SentencePiece's, in which `▁` marks where a word begins. */
export function arePieces(words: Pick<Vocabulary, "length" | "word">): boolean {
  const stride = Math.ceil(words.length / SAMPLES);
  let marked = 0;
  for (let id = 0; id < words.length; id += stride)
    if (words.word(id).includes("▁")) marked += stride;
  return marked > words.length / 20;
}

/**
 * The tokenizer for a model with this vocabulary. If its words are SentencePiece's and it splits only at white
 * space, it is made to refuse raw text, which would score as nonsense.
 */
export function refusingRawText(tokenizer: Tokenizer, vocabulary: Vocabulary): Tokenizer {
  if (tokenizer.settings.name !== "whitespace" || !arePieces(vocabulary)) return tokenizer;
  const plain = new Tokenizer(tokenizer.settings);
  const checkText = (text: string): void => {
    if (text.includes("▁")) return;
    // Pieces from inside a word have no mark.
    if (plain.tokenize(text).every((token) => vocabulary.word(vocabulary.id(token)) === token))
      return;
    throw new InputError(
      "the model's words are ▁ pieces, and this text is not; give its SentencePiece file as `tokenizer`",
    );
  };
  return new Tokenizer(tokenizer.settings, { checkText });
}
