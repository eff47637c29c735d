import { SENTENCE_END, UNKNOWN } from "@nlp/core";
import { hasCapital } from "../correct/words.js";
import type { Blocklist } from "./blocklist.js";
import type { Learned } from "./learned.js";
import type { Context, Speller } from "./speller.js";
import { sentencesOf, tokensOf } from "./typed.js";

/** A word is a name if its capital makes it five times as likely. */
const LOG10_NAME_LEAD = 0.7;

const hasCase = (token: string): boolean => token.toLowerCase() !== token.toUpperCase();
const isShouted = (word: string): boolean => word.length > 1 && word === word.toUpperCase();

/** Some text as it is learned, and how its writer uses capitals. */
interface Passage {
  tokens: string[];
  /** Whether the last sentence with a word opens with a capital. */
  capitalizes?: boolean;
  /** Whether the last two words are all capitals. */
  shouts: boolean;
}

/** All that a keyboard knows of what its user may write: the model, what was learned and what is blocked. */
export class Writer {
  private midSentence?: Context;

  constructor(
    readonly speller: Speller,
    readonly learned: Learned,
    readonly blocked: Blocklist,
    readonly repeats: boolean,
  ) {}

  /** The model's log10 P(word), in a context that tells it nothing. */
  log10Anywhere(word: string): number {
    this.midSentence ??= this.speller.context(`${UNKNOWN} `);
    return this.speller.log10(this.midSentence, word);
  }

  /** A sentence's first word as it would be written later in one. */
  uncapitalized(word: string): string {
    const { speller, learned } = this;
    const small = word.toLowerCase();
    if (word === small || hasCapital(word.slice(1))) return word;
    if (learned.hasForm(small)) return small;
    if (learned.hasForm(word) || !speller.knows(small)) return word;
    if (!speller.isCased) return small;
    return speller.has(small) &&
      this.log10Anywhere(word) - this.log10Anywhere(small) < LOG10_NAME_LEAD
      ? small
      : word;
  }

  /** `sentences` are as `sentencesOf` gives them: all but the last are finished. */
  read(sentences: readonly string[]): Passage {
    const passage: Passage = { tokens: [], shouts: false };
    sentences.forEach((sentence, index) => {
      const tokens = tokensOf(sentence);
      const places = [...tokens.keys()].filter((at) => hasCase(tokens[at][0]));
      if (places.length > 0) {
        const shouted = places.map((at) => isShouted(tokens[at]));
        passage.capitalizes = hasCapital(tokens[places[0]]);
        passage.shouts = shouted.at(-1) === true && shouted.at(-2) === true;
        places.forEach((at, order) => {
          // An acronym stands alone.
          if (shouted[order] && (shouted[order - 1] || shouted[order + 1]))
            tokens[at] = tokens[at].toLowerCase();
          else if (order === 0) tokens[at] = this.uncapitalized(tokens[at]);
        });
      }
      if (tokens.length > 0 && index < sentences.length - 1) tokens.push(SENTENCE_END);
      for (const token of tokens) passage.tokens.push(token);
    });
    return passage;
  }

  learn(text: string): void {
    if (this.learned.size === 0) return;
    const { tokens, capitalizes } = this.read([...sentencesOf(text), ""]);
    this.learned.add(tokens);
    this.learned.capitalizes = capitalizes ?? this.learned.capitalizes;
  }
}
