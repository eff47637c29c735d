import { SENTENCE_END, SENTENCE_START, type Vocabulary } from "../vocabulary.js";
import { checkTokens, type Sentence, SPACE, type Tokenizer } from "./tokenizer.js";

interface Reader {
  tokenizer: Tokenizer;
  vocabulary: Vocabulary;
}

/** The id of a ready-made token. A marker keeps its own id. */
export function tokenId(token: string, { tokenizer, vocabulary }: Reader): number {
  return vocabulary.id(token) || vocabulary.id(tokenizer.normalize(token));
}

/**
 * The tokens of a piece of a sentence. Unlike a whole sentence's, its markers stay as written, and
 * so does its closing space where spaces are tokens.
 */
export function contextTokens(piece: Sentence, { tokenizer, vocabulary }: Reader): string[] {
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

/** The ids of `contextTokens`. */
export function contextIds(piece: Sentence, reader: Reader): number[] {
  if (typeof piece !== "string") return checkTokens(piece).map((token) => tokenId(token, reader));
  return contextTokens(piece, reader).map((token) => reader.vocabulary.id(token));
}
