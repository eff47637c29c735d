import type { WorkOptions } from "@nlp/plumbing";
import { createTokenizer, type TextOptions, Tokenizer } from "./tokenizer.js";

/** White space that other toolkits keep inside a word, such as the no-break space in `1 000`. */
const INNER_SPACE = /[^\P{White_Space}\t-\r ]/u;

/** The tokenizer, made to split text only where it leaves each of these words whole. */
export function spacedLike(words: readonly string[], tokenizer: Tokenizer): Tokenizer {
  if (!words.some((word) => INNER_SPACE.test(word))) return tokenizer;
  return new Tokenizer({ ...tokenizer.settings, asciiSpaces: true });
}

/**
 * How to read text for a model from another toolkit, which saves no tokenizer, so that each of its
 * `words` can be matched. Also returns the words as that tokenizer spells them, in the same order.
 */
export function tokenizerForWords(
  words: readonly string[],
  options: TextOptions & Pick<WorkOptions, "onNotice"> = {},
): { tokenizer: Tokenizer; words: readonly string[] } {
  const given = createTokenizer({
    tokenizer: options.tokenizer,
    normalization: options.normalization,
  });
  if (given.settings.name !== "whitespace" || given.custom) return { tokenizer: given, words };
  const settings = { ...spacedLike(words, given).settings };
  let spelled = words;
  // Text is composed before it is scored, so a word that is not could never match.
  if (settings.normalization.form === "NFC" && words.some((word) => word !== word.normalize())) {
    const composed = words.map((word) => word.normalize());
    if (new Set(composed).size === new Set(words).size) spelled = composed;
    else {
      settings.normalization = { ...settings.normalization, form: "none" };
      options.onNotice?.(
        "the model tells composed from decomposed accents, so text is not normalised for it",
      );
    }
  }
  return { tokenizer: new Tokenizer(settings), words: spelled };
}
