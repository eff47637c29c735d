import { SENTENCE_END, SENTENCE_START, SPACE } from "@nlp/plumbing";
import type { Vocabulary } from "../vocabulary.js";
import { checkTokens, type Sentence, type Tokenizer } from "./tokenizer.js";

/**
 * The tokens of a piece of a sentence. Unlike a whole sentence's, its markers stay as written, and
 * so does its closing space where spaces are tokens.
 */
export function contextTokens(
  piece: Sentence,
  { tokenizer, vocabulary }: { tokenizer: Tokenizer; vocabulary: Vocabulary },
): string[] {
  if (typeof piece !== "string")
    return checkTokens(piece).map((token) =>
      vocabulary.has(token) ? token : tokenizer.normalize(token),
    );
  const tokens = tokenizer.tokenize(piece);
  if (piece.trimEnd().endsWith(SENTENCE_END)) tokens.push(SENTENCE_END);
  else if (tokenizer.separates && tokens.length > 0 && /\p{White_Space}$/u.test(piece))
    tokens.push(SPACE);
  if (piece.trimStart().startsWith(SENTENCE_START)) tokens.unshift(SENTENCE_START);
  return tokens;
}
