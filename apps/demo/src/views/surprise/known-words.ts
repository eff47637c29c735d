import type { NgramModel } from "@nlp/ngram";
import { wordsOf } from "../../typed-values.js";

/**
 * Whether the model has most of a text's words, each as one token. If not, a figure for each token
 * would mislead: any unknown word costs the same, and one cut into more pieces costs less a piece.
 */
export function knowsMostWords({ tokenizer, vocabulary }: NgramModel, lines: string[]): boolean {
  const { merges, file } = tokenizer.settings;
  const cut = (line: string): string[][] =>
    (merges ?? file)
      ? wordsOf(line).map((word) => tokenizer.tokenize(word))
      : tokenizer.tokenize(line).map((token) => [token]);
  const isKnownMark = (token: string): boolean =>
    vocabulary.has(token) && !/[\p{L}\p{N}]/u.test(tokenizer.detokenize([token]));
  const words = lines
    .flatMap(cut)
    .map((tokens) => tokens.filter((token) => !isKnownMark(token)))
    .filter(({ length }) => length > 0);
  const known = words.filter((tokens) => tokens.length === 1 && vocabulary.has(tokens[0]));
  return words.length === 0 || known.length > words.length / 2;
}
