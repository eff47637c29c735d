import { InputError, type LanguageModel } from "@nlp/core";
import { MARKERS, quote } from "@nlp/plumbing";
import type { Alphabet } from "../alphabet.js";
import { hasBytes } from "../bytes.js";
import { codePoints, fold, PUNCTUATION, UNSPACED_LETTER } from "../letters.js";
import { SpellingModel } from "./spelling-model.js";
import { SpellingTrie } from "./spelling-trie.js";
import { TokenScores } from "./token-scores.js";
import { CUT, sampleWords, type TokenStyle, tokenStyle } from "./token-style.js";

/** A letter as the trie and the spelling model know it. */
export interface Letter {
  code: number;
  kind: number;
  logShare: number;
}

/** Labels that spell less than this share of a model's running words were not meant for it. */
const LEAST_SPELLED = 0.05;

/** A few names in a lower-case model, or a few stray words in an upper-case one, do not count. */
function hasBothCases(texts: readonly string[]): boolean {
  const [lower, upper] = [/\p{Ll}/u, /\p{Lu}/u].map(
    (pattern) => texts.filter((text) => pattern.test(text)).length,
  );
  return Math.min(lower, upper) > 0.02 * Math.max(lower, upper);
}

const anyOf = (letters: string): string =>
  [...new Set(codePoints(letters))].map((code) => `\\u{${code.toString(16)}}`).join("");

/** A model whose tokens are reached a letter at a time, from one alphabet's labels. */
export class SpelledModel {
  readonly scores: TokenScores;
  /** Its words' indices are the model's ids. */
  readonly trie: SpellingTrie;
  readonly spellings: SpellingModel;
  /** The logarithm of the number of words. About as many again are yet to be seen. */
  readonly logWords: number;
  readonly between: Letter[];
  readonly opening: Letter[];
  readonly closing: Letter[];
  readonly joint: Letter[];
  /** Where a token may end with no space to show it. */
  readonly cuts: "nowhere" | "unspaced" | "anywhere";
  private readonly style: TokenStyle;
  private readonly ignoresCase: boolean;
  /** How each punctuation mark is spelled, if it is not simply a letter of words. */
  private readonly marks = new Map<string, string>();

  constructor(model: LanguageModel, { texts, ordinary }: Alphabet) {
    this.scores = new TokenScores(model);
    const { logUnigrams, model: complete } = this.scores;
    const style = tokenStyle(complete);
    this.style = style;
    this.ignoresCase = !(hasBothCases(ordinary) && hasBothCases(sampleWords(complete)));
    const byBytes = texts.some(hasBytes) ? new Set(complete.vocabulary.words.join("")) : [];
    const written = [...texts.filter((text) => !hasBytes(text)), ...byBytes]
      .map((text) => this.key(text))
      .join("");
    const keys = this.spellableKeys(written);
    this.findMarks(written, keys);
    const spellable = keys.filter(Boolean);
    this.trie = new SpellingTrie(keys, logUnigrams);
    this.spellings = new SpellingModel(spellable);
    this.logWords = Math.log(spellable.length + 1);
    this.between = this.lettersOf(style.between);
    this.opening = this.lettersOf(style.opening);
    this.closing = this.lettersOf(style.closing);
    this.joint = this.lettersOf(style.joint);
    if (style.unit === "character") this.cuts = "nowhere";
    else if (style.unit === "piece" || !texts.some((text) => text.includes(" ")))
      this.cuts = "anywhere";
    else this.cuts = UNSPACED_LETTER.test(written) ? "unspaced" : "nowhere";
  }

  private key(text: string): string {
    return fold(this.scores.model.tokenizer.normalize(text), this.ignoresCase);
  }

  /** Each word as labels spell it, or nothing if they cannot. */
  private spellableKeys(written: string): string[] {
    const { logUnigrams, model } = this.scores;
    const { words } = model.vocabulary;
    const { between, opening, closing, joint } = this.style;
    const [space, start, end, middle] = [between, opening, closing, joint].map((part) =>
      part.replace(CUT, "").replace("|", "\\|"),
    );
    const pattern = new RegExp(
      `^(?:${space}|(?:${start}|${middle})?[${anyOf(written)}]*(?:${end})?)$`,
      "u",
    );
    let [all, spelled, likeliest] = [0, 0, 0];
    const keys = words.map((word, id) => {
      if (id < MARKERS.length) return "";
      const key = fold(word, this.ignoresCase);
      const isSpelled = pattern.test(key);
      // Any alphabet may have the punctuation.
      if (word !== space && /[\p{L}\p{N}]/u.test(word)) {
        const probability = Math.exp(logUnigrams[id]);
        all += probability;
        if (isSpelled) spelled += probability;
        else if (!likeliest || logUnigrams[id] > logUnigrams[likeliest]) likeliest = id;
      }
      return isSpelled ? key : "";
    });
    if (spelled >= LEAST_SPELLED * all) return keys;
    throw new InputError(
      `the labels can spell almost none of the model's words, such as ${quote(words[likeliest])}; they must be for the same script`,
    );
  }

  /** A mark is a letter if the model has it mostly inside words. Otherwise it is a token, or is passed over. */
  private findMarks(written: string, keys: readonly string[]): void {
    const marks = [...new Set(written)].filter((letter) => PUNCTUATION.test(letter));
    const shares = new Map(marks.map((mark) => [mark, { alone: 0, inside: 0 }]));
    const pattern = new RegExp(`[${anyOf(marks.join(""))}]`, "gu");
    for (let id = 0; id < keys.length; id++) {
      const key = keys[id];
      if (key.search(pattern) < 0) continue;
      for (const mark of key.match(pattern) ?? []) {
        const share = shares.get(mark) as { alone: number; inside: number };
        share[key === mark ? "alone" : "inside"] += Math.exp(this.scores.logUnigrams[id]);
      }
    }
    const isWords = this.style.unit === "word";
    for (const [mark, { alone, inside }] of shares) {
      if (alone + inside === 0) this.marks.set(mark, isWords ? CUT : "");
      // Quotation marks may outnumber apostrophes, which still belong to their words.
      else if (isWords && alone > inside && !(mark === "'" && inside > 0))
        this.marks.set(mark, CUT + mark + CUT);
    }
  }

  private lettersOf(spelling: string): Letter[] {
    return codePoints(spelling).map((code) => ({ code, ...this.spellings.classOf(code) }));
  }

  /** What the model reads for a label's text, which has no spaces. */
  spell(text: string): Letter[] {
    const after = this.style.unit === "character" ? CUT : "";
    const letters = Array.from(text, (letter) => {
      const key = this.key(letter);
      return this.marks.get(key) ?? key + after;
    });
    return this.lettersOf(letters.join(""));
  }
}
