import { END_ID, type Tokenizer } from "@nlp/core";
import { isWord } from "../correct/words.js";

/** The text that each token stands for, by id, with its spaces. Only the tokenizer knows how it marks them. */
export function surfacesOf(tokens: readonly string[], tokenizer: Tokenizer): string[] {
  // Between two copies of a piece from the middle of a word, no space is trimmed or added.
  for (const middle of tokens.slice(END_ID + 1)) {
    const head = tokenizer.detokenize([middle]);
    const tail = tokenizer.detokenize([middle, middle]).slice(head.length);
    if (!isWord(tail)) continue;
    const surface = (token: string): string =>
      tokenizer.detokenize([middle, token, middle]).slice(head.length, -tail.length);
    return tokens.map((token, id) => (id > END_ID ? surface(token) : " "));
  }
  return tokens.map((token, id) => (id > END_ID ? `${tokenizer.detokenize([token])} ` : " "));
}
