import {
  checkChoice,
  checkKind,
  checkOptions,
  InputError,
  isMarker,
  OptionError,
  quote,
  SENTENCE_END,
  SENTENCE_START,
  SPACE,
  UNKNOWN,
} from "@nlp/plumbing";
import {
  completeNormalization,
  FORMS,
  type Normalization,
  normalizeText,
  normalizeToken,
} from "./normalization.js";
import { type Merge, subwordSplitter, WORD_END } from "./subwords.js";

/** Text to tokenize, or ready-made tokens. */
export type Sentence = string | readonly string[];

const BUILT_IN = ["whitespace", "words", "chars", "bpe"] as const;

/** A built-in tokenizer. */
export type TokenizerName = (typeof BUILT_IN)[number];

/** Your own way to split a normalised sentence. A model saves only its name. */
export type CustomTokenizer =
  ((sentence: string) => string[]) | { name: string; tokenize(sentence: string): string[] };

/** How text becomes tokens. */
export interface TextOptions {
  /** `"whitespace"` by default. A model's `tokenizer` may be passed, to read text just as it does. */
  tokenizer?: TokenizerName | CustomTokenizer | Tokenizer;
  normalization?: Partial<Normalization>;
}

/** All that decides how text becomes tokens, as a model saves it. */
export interface TokenizerSettings {
  name: string;
  /** Whether `name` is that of a user's function. */
  custom?: boolean;
  merges?: readonly Merge[];
  normalization: Normalization;
  /** Only ASCII white space separates words, as in KenLM, so that a word may hold a no-break space. */
  asciiSpaces?: boolean;
}

const BETWEEN_SPACES = /\P{White_Space}+/gu;
const BETWEEN_ASCII_SPACES = /[^\t-\r ]+/g;
/** Where tabs and line breaks are deleted, they separate nothing. A last one still ends the line. */
const BETWEEN_BLANKS = /(?:[^ \r\n]|[\r\n](?!$))+/g;
const LETTERS = String.raw`(?:(?![\p{sc=Han}\p{sc=Hiragana}])[\p{L}\p{N}\p{M}_\u200c\u200d])+`;
const EMOJI = String.raw`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}]*`;
// Markers; words joined by apostrophes or hyphens, and decimals; emoji and flags; any other character.
const WORD = String.raw`<unk>|</?s>|${LETTERS}(?:(?:['’·-]|(?<=\p{N})[.,](?=\p{N}))${LETTERS})*|${EMOJI}(?:\u200d${EMOJI})*|\p{Regional_Indicator}{2}|\.{2,}|-{2,}|[^]\p{M}*`;

/** A sentence's runs of characters between white space, less an opening `<s>` and a closing `</s>`. */
function spellingsOf(sentence: string, spelling: RegExp): string[] {
  const spellings: string[] = sentence.match(spelling) ?? [];
  const last = spellings.length - 1;
  if (last < 0) return spellings;
  if (spellings[0].startsWith("<s>")) spellings[0] = spellings[0].slice(3);
  if (spellings[last].endsWith("</s>")) spellings[last] = spellings[last].slice(0, -4);
  return spellings[0] && spellings[last] ? spellings : spellings.filter(Boolean);
}

export function checkTokens(tokens: readonly string[]): readonly string[] {
  if (Array.isArray(tokens)) return tokens;
  throw new InputError(`text must be a string or an array of tokens; got ${String(tokens)}`);
}

/** The part of a token array between an opening `<s>` and a closing `</s>`, if it has them. */
export function unmarkedRange(tokens: readonly string[]): [number, number] {
  const first = tokens[0] === SENTENCE_START ? 1 : 0;
  return [first, tokens.length - (tokens[tokens.length - 1] === SENTENCE_END ? 1 : 0)];
}

function wordSplitter({ name, merges = [] }: TokenizerSettings): (word: string) => string[] {
  if (name === "bpe") return subwordSplitter(merges);
  if (name === "chars") return (word) => [...word, SPACE];
  if (name !== "words") return (word) => [word];
  const pattern = new RegExp(WORD, "gu");
  return (word) => word.match(pattern) ?? [];
}

const markerAsUnknown = (token: string): string => (isMarker(token) ? UNKNOWN : token);

/** Turns sentences into tokens and back. Every model carries the one that it was trained with. */
export class Tokenizer {
  readonly #splitWord: (word: string) => string[];
  readonly #wordPattern: RegExp;
  /** Whether line breaks are deleted, as by `form: "ccnet"`, so that a whole document is one sentence. */
  readonly joinsLines: boolean;
  /** @internal Whether `splitSpelling` ends each word with a separator, which a sentence's last drops. */
  readonly separates: boolean;

  /** @internal Use `createTokenizer`. */
  constructor(
    readonly settings: TokenizerSettings,
    /** @internal A user's function, which sees whole sentences. */
    readonly custom?: (sentence: string) => string[],
  ) {
    this.#splitWord = wordSplitter(settings);
    this.#wordPattern = settings.asciiSpaces ? BETWEEN_ASCII_SPACES : BETWEEN_SPACES;
    this.joinsLines = settings.normalization.form === "ccnet";
    this.separates = !custom && settings.name === "chars";
  }

  /** @internal A program may load both the ESM and the CommonJS build, each with its own class. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return "splitSpelling" in Object(value);
  }

  /** Whether the normalised text, with single spaces, can be rebuilt from the tokens. */
  get lossless(): boolean {
    return !this.custom && this.settings.name !== "words";
  }

  /** The tokens of one sentence, without boundary markers. A marker inside it becomes `<unk>`. */
  tokenize(sentence: Sentence): string[] {
    if (typeof sentence !== "string") {
      checkTokens(sentence);
      const [first, last] = unmarkedRange(sentence);
      return sentence.slice(first, last).flatMap((token) => this.acceptToken(token));
    }
    const spellings = spellingsOf(sentence, this.joinsLines ? BETWEEN_BLANKS : this.#wordPattern);
    if (this.custom) {
      if (spellings.length === 0) return [];
      const tokens = this.custom(normalizeText(spellings.join(" "), this.settings.normalization));
      if (!Array.isArray(tokens) || tokens.some((token) => typeof token !== "string")) {
        throw new OptionError("tokenizer", "must return an array of strings");
      }
      return tokens.filter(Boolean).map(markerAsUnknown);
    }
    // Most text is already normal, and one check of a sentence costs far less than one of each word.
    const { name, normalization } = this.settings;
    if (
      name === "whitespace" &&
      !this.joinsLines &&
      normalizeText(sentence, normalization) === sentence
    )
      return spellings.map(markerAsUnknown);
    const tokens: string[] = [];
    for (const spelling of spellings)
      for (const token of this.splitSpelling(spelling)) tokens.push(token);
    if (this.separates) tokens.pop();
    return tokens;
  }

  /** Tokens as text again. */
  detokenize(tokens: readonly string[]): string {
    checkKind("tokens", Array.isArray(tokens), "an array of strings");
    if (this.separates) return tokens.map((token) => (token === SPACE ? " " : token)).join("");
    if (this.custom || this.settings.name !== "bpe") return tokens.join(" ");
    return tokens
      .map((token) => (token === UNKNOWN ? token + WORD_END : token))
      .map((token) => (token.endsWith(WORD_END) ? `${token.slice(0, -WORD_END.length)} ` : token))
      .join("")
      .trimEnd();
  }

  /** A ready-made token in the model's normal form and case. */
  normalize(token: string): string {
    if (typeof token !== "string")
      throw new InputError(`a token must be a string; got ${String(token)}`);
    const normal = normalizeToken(token, this.settings.normalization);
    // CCNet puts spaces around a dash.
    return this.joinsLines ? normal.trim() : normal;
  }

  /** @internal A ready-made token as it is counted: normalised, or left out. */
  acceptToken(token: string): string[] {
    const normal = this.normalize(token);
    const dropped = this.settings.normalization.dropPunctuation ? /^\p{P}*$/u : /^$/;
    return dropped.test(normal) ? [] : [markerAsUnknown(normal)];
  }

  /** @internal The code points that a token stands for. The space after a sentence's last word counts as its end. */
  width(token: string): number {
    if (this.separates) return 1;
    if (token === SENTENCE_END) return 0;
    if (this.settings.name !== "bpe") return [...token].length + 1;
    return [...token].length - (token.endsWith(WORD_END) ? WORD_END.length - 1 : 0);
  }

  /** @internal The tokens of one run between white space. They depend on it alone, so they can be cached. */
  splitSpelling(spelling: string): string[] {
    const { normalization } = this.settings;
    const normal = normalizeText(spelling, normalization);
    const tokens: string[] = [];
    const isOneWord = normal === spelling && !this.joinsLines;
    for (const word of isOneWord ? [normal] : (normal.match(this.#wordPattern) ?? [])) {
      if (!isMarker(word))
        for (const token of this.#splitWord(word)) tokens.push(markerAsUnknown(token));
      else tokens.push(...(this.separates ? [UNKNOWN, SPACE] : [UNKNOWN]));
    }
    return tokens;
  }
}

function customTokenizer(custom: CustomTokenizer, normalization: Normalization): Tokenizer {
  const tokenize = typeof custom === "function" ? custom : custom?.tokenize?.bind(custom);
  if (typeof tokenize !== "function") {
    throw new OptionError("tokenizer", "must be a name, a function, or { name, tokenize }");
  }
  return new Tokenizer({ name: custom.name || "custom", custom: true, normalization }, tokenize);
}

/**
 * A tokenizer to use by itself. Subwords come from a corpus: train or count with
 * `tokenizer: "bpe"`, and take the result's `tokenizer`.
 */
export function createTokenizer(options: TextOptions = {}): Tokenizer {
  const { tokenizer = "whitespace" } = checkOptions(options, ["tokenizer", "normalization"]);
  if (tokenizer instanceof Tokenizer) {
    if (!options.normalization) return tokenizer;
    throw new OptionError(
      "normalization",
      "cannot be combined with a ready tokenizer, which has its own",
    );
  }
  const normalization = completeNormalization(options.normalization);
  if (typeof tokenizer !== "string") return customTokenizer(tokenizer, normalization);
  return new Tokenizer({ name: checkChoice("tokenizer", tokenizer, BUILT_IN), normalization });
}

/**
 * The tokenizer whose `settings` were saved or sent to another thread. Settings that are malformed
 * are an `InputError`. A function of your own is not in them, and must be `given` again.
 */
export function restoreTokenizer(saved: unknown, given?: CustomTokenizer): Tokenizer {
  const { name, custom, merges, normalization, asciiSpaces } = Object(saved);
  const isMerge = (merge: unknown): boolean =>
    Array.isArray(merge) && merge.length === 2 && merge.every((part) => typeof part === "string");
  const isFlag = (flag: unknown): boolean => flag === undefined || typeof flag === "boolean";
  const isValid =
    (custom ? typeof name === "string" : BUILT_IN.includes(name)) &&
    FORMS.includes(normalization?.form) &&
    [normalization.lowercase, normalization.dropPunctuation, asciiSpaces].every(isFlag) &&
    (merges === undefined || (Array.isArray(merges) && merges.every(isMerge)));
  if (!isValid) throw new InputError("the tokenizer's settings are malformed");
  const { form, lowercase, dropPunctuation } = normalization;
  const complete = completeNormalization({ form, lowercase, dropPunctuation });
  if (!custom) {
    if (given)
      throw new OptionError("tokenizer", `is not needed: the model uses the built-in ${name}`);
    return new Tokenizer({
      name,
      ...(merges && { merges }),
      normalization: complete,
      ...(asciiSpaces && { asciiSpaces }),
    });
  }
  const own =
    given instanceof Tokenizer
      ? given.custom && { name: given.settings.name, tokenize: given.custom }
      : given;
  const tokenizer = own && customTokenizer(own, complete);
  if (tokenizer && tokenizer.settings.name === name) return tokenizer;
  throw new InputError(
    `the model was trained with a custom tokenizer named ${quote(name)}; load it in code, passing that tokenizer`,
  );
}
