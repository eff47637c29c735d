import {
  checkChoice,
  checkKind,
  checkOptions,
  InputError,
  isMarker,
  markerAsUnknown,
  OptionError,
  refuseOptions,
  SENTENCE_END,
  SENTENCE_START,
  SPACE,
  UNKNOWN,
} from "@nlp/plumbing";
import {
  completeNormalization,
  type Normalization,
  normalizeText,
  normalizeToken,
} from "./normalization.js";
import type { Segmenter } from "./segmenter.js";
import { type Merge, subwordSplitter, WORD_END } from "./subwords.js";

/** Text to tokenize, or ready-made tokens. */
export type Sentence = string | readonly string[];

export const BUILT_IN = ["whitespace", "words", "chars", "bpe"] as const;

/** A built-in tokenizer. */
export type TokenizerName = (typeof BUILT_IN)[number];

/** Your own way to split a normalised sentence. A model saves only its name. */
export type CustomTokenizer =
  ((sentence: string) => string[]) | { name: string; tokenize(sentence: string): string[] };

/** How text becomes tokens. */
export interface TextOptions {
  /** `"whitespace"` by default. One from a file may be passed, or a model's, to read text just as it does. */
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
  /** For `sentencepiece`, its `.model` file in base64. For `huggingface`, its `tokenizer.json`. */
  file?: string;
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

/** What a tokenizer may have besides its settings. */
interface TokenizerParts {
  /** A user's function, which sees whole sentences. */
  custom?: (sentence: string) => string[];
  /** Made from `settings.file`. */
  segmenter?: Segmenter;
  /** Throws on text that the model cannot have been meant for. */
  checkText?: (text: string) => void;
}

/** Turns sentences into tokens and back. Every model carries the one that it was trained with. */
export class Tokenizer {
  readonly #splitWord: (word: string) => string[];
  readonly #wordPattern: RegExp;
  /** Whether line breaks are deleted, as by `form: "ccnet"`, so that a whole document is one sentence. */
  readonly joinsLines: boolean;
  /** @internal Whether `splitSpelling` ends each word with a separator, which a sentence's last drops. */
  readonly separates: boolean;
  /** @internal */
  readonly custom: TokenizerParts["custom"];
  /** @internal */
  readonly segmenter: TokenizerParts["segmenter"];
  /** @internal */
  readonly checkText: TokenizerParts["checkText"];

  /** @internal Use `createTokenizer`. */
  constructor(
    readonly settings: TokenizerSettings,
    { custom, segmenter, checkText }: TokenizerParts = {},
  ) {
    this.custom = custom;
    this.segmenter = segmenter;
    this.checkText = checkText;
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
    return !this.custom && !this.segmenter && this.settings.name !== "words";
  }

  /** The tokens of one sentence, without boundary markers. A marker inside it becomes `<unk>`. */
  tokenize(sentence: Sentence, ...surplus: []): string[] {
    refuseOptions(surplus.at(0));
    if (typeof sentence !== "string") {
      checkTokens(sentence);
      const [first, last] = unmarkedRange(sentence);
      return sentence.slice(first, last).flatMap((token) => this.acceptToken(token));
    }
    if (this.segmenter) return this.segmenter.tokenize(sentence);
    const spellings = spellingsOf(sentence, this.joinsLines ? BETWEEN_BLANKS : this.#wordPattern);
    if (spellings.length === 0) return [];
    this.checkText?.(sentence);
    if (this.custom) {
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
    if (this.segmenter) return this.segmenter.detokenize(tokens);
    if (this.separates) return tokens.map((token) => (token === SPACE ? " " : token)).join("");
    if (this.custom || this.settings.name !== "bpe") return tokens.join(" ");
    return tokens
      .map((token) => (token === UNKNOWN ? token + WORD_END : token))
      .map((token) => (token.endsWith(WORD_END) ? `${token.slice(0, -WORD_END.length)} ` : token))
      .join("")
      .trimEnd();
  }

  /** A ready-made token in the model's normal form and case. A tokenizer file's pieces stay as they are. */
  normalize(token: string): string {
    if (typeof token !== "string")
      throw new InputError(`a token must be a string; got ${String(token)}`);
    if (this.segmenter) return token;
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
  return new Tokenizer(
    { name: custom.name || "custom", custom: true, normalization },
    { custom: tokenize },
  );
}

/**
 * A tokenizer to use by itself. Subwords come from a corpus: train or count with
 * `tokenizer: "bpe"`, and take the result's `tokenizer`.
 */
export function createTokenizer(options: TextOptions = {}): Tokenizer {
  const { tokenizer = "whitespace" } = checkOptions(options, ["tokenizer", "normalization"]);
  if (tokenizer instanceof Tokenizer) {
    if (Object.values(options.normalization ?? {}).every((is) => is === undefined))
      return tokenizer;
    throw new OptionError(
      "normalization",
      "cannot be combined with a ready tokenizer, which has its own",
    );
  }
  const normalization = completeNormalization(options.normalization);
  if (typeof tokenizer !== "string") return customTokenizer(tokenizer, normalization);
  return new Tokenizer({ name: checkChoice("tokenizer", tokenizer, BUILT_IN), normalization });
}
