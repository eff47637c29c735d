import { checkOptions, OptionError, type WorkOptions } from "@nlp/plumbing";
import { arePieces } from "./pieces.js";
import { agreedTokenizer } from "./saved-tokenizer.js";
import {
  createTokenizer,
  type TextOptions,
  Tokenizer,
  type TokenizerSettings,
} from "./tokenizer.js";

/** White space that other toolkits keep inside a word, such as the no-break space in `1 000`. */
const INNER_SPACE = /[^\P{White_Space}\t-\r ]/u;

/** The tokenizer, made to split text only where it leaves each of these words whole. */
export function spacedLike(words: readonly string[], tokenizer: Tokenizer): Tokenizer {
  if (!words.some((word) => INNER_SPACE.test(word))) return tokenizer;
  return new Tokenizer({ ...tokenizer.settings, asciiSpaces: true });
}

/** Whether the model took its text as tokens, and so does not know how they were made. */
function isForTokens(saved: unknown): boolean {
  const { name, custom, normalization } = Object(saved) as Partial<TokenizerSettings>;
  const { form, lowercase, dropPunctuation } = normalization ?? {};
  const keepsText = (form === "NFC" || form === "none") && !lowercase && !dropPunctuation;
  return name === "whitespace" && !custom && keepsText;
}

/**
 * How to read text for a model that is being loaded. `saved` are the settings in its file, with which
 * `options` must agree. A model with none, or one trained on ready tokens, takes the tokenizer in
 * `options`, or else one under which each of its `words` can be matched. The words come back as that
 * tokenizer spells them, in the same order.
 */
export function tokenizerForWords(
  words: readonly string[],
  options: TextOptions & Pick<WorkOptions, "onNotice"> = {},
  saved?: unknown,
): { tokenizer: Tokenizer; words: readonly string[] } {
  const { onNotice, ...text } = checkOptions(options, ["tokenizer", "normalization", "onNotice"]);
  const isGiven = [text.tokenizer, ...Object.values(text.normalization ?? {})].some(Boolean);
  if (saved !== undefined && !(isGiven && isForTokens(saved)))
    return { tokenizer: agreedTokenizer(saved, text), words };
  if (text.tokenizer === "bpe")
    throw new OptionError("tokenizer", "cannot be bpe, whose subwords are learned in training");
  const given = createTokenizer(text);
  if (
    given.segmenter?.tokenize("a b").join().includes("▁") &&
    !words.some((word) => word.includes("▁"))
  )
    throw new OptionError("tokenizer", "makes ▁ pieces, and the model has none among its words");
  if (given.settings.name !== "whitespace" || given.custom) return { tokenizer: given, words };

  const { settings } = spacedLike(words, given);
  // Text is composed before it is scored, so a word that is not could never match.
  if (settings.normalization.form !== "NFC" || words.every((word) => word === word.normalize()))
    return { tokenizer: new Tokenizer(settings), words };
  // Pieces stay as their tokenizer spells them, since it may be given later.
  if (saved === undefined && !arePieces({ length: words.length, word: (id) => words[id] })) {
    const composed = words.map((word) => word.normalize());
    if (new Set(composed).size === new Set(words).size)
      return { tokenizer: new Tokenizer(settings), words: composed };
    onNotice?.(
      "the model tells composed from decomposed accents, so text is not normalised for it",
    );
  }
  const normalization = { ...settings.normalization, form: "none" } as const;
  return { tokenizer: new Tokenizer({ ...settings, normalization }), words };
}
