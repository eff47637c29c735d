import { SENTENCE_END, SENTENCE_START, type Vocabulary } from "../vocabulary.js";
import type { Sentence, Tokenizer } from "./tokenizer.js";

interface Reader {
  tokenizer: Tokenizer;
  vocabulary: Vocabulary;
}

/** The id of a ready-made token. A marker keeps its own id. */
export function tokenId(token: string, { tokenizer, vocabulary }: Reader): number {
  return vocabulary.id(token) || vocabulary.id(tokenizer.normalize(token));
}

/** The ids of a piece of a sentence. Unlike a whole sentence's, its markers stay as written. */
export function contextIds(piece: Sentence, reader: Reader): number[] {
  if (typeof piece !== "string") return piece.map((token) => tokenId(token, reader));
  const tokens = reader.tokenizer.tokenize(piece);
  if (piece.trimStart().startsWith(SENTENCE_START)) tokens.unshift(SENTENCE_START);
  if (piece.trimEnd().endsWith(SENTENCE_END)) tokens.push(SENTENCE_END);
  return tokens.map((token) => reader.vocabulary.id(token));
}
