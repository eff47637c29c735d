import type { Tokenizer, Vocabulary } from "@nlp/core";

/** The id of a ready-made token. A marker keeps its own id. */
export function tokenId(
  token: string,
  { tokenizer, vocabulary }: { tokenizer: Tokenizer; vocabulary: Vocabulary },
): number {
  return vocabulary.id(token) || vocabulary.id(tokenizer.normalize(token));
}
