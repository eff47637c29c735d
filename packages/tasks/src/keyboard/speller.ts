import {
  type CompleteModel,
  completeModel,
  type LanguageModel,
  SENTENCE_START,
  type State,
  type Tokenizer,
} from "@nlp/core";
import { NgramModel } from "@nlp/ngram";
import { type Reading, withoutZeros } from "../correct/decode.js";
import type { Lexicon } from "../correct/lexicon.js";
import type { Slips, Typing } from "../correct/slips.js";
import { lettersOf } from "../correct/words.js";

/** A word that the letters so far may begin, in the model's own style. */
export interface Completion {
  word: string;
  /** P(word | context). */
  probability: number;
  /** P(the letters | word). */
  typing: number;
}

/** What is asked of `Speller.completions`. */
export interface Request {
  /** In the model's normal form. */
  typed: string;
  /** At least this many of the best are wanted. */
  top: number;
  accepts(word: string): boolean;
}

/** A word that a finished one may stand for, and what to add to `Speller.log10` for it. */
export interface Meaning {
  word: string;
  log10: number;
}

/** A run of text without its spaces, in which words are sought. */
export interface Unspaced {
  /** A character for each position, in the model's normal form. */
  characters: readonly string[];
  /** The same, from `letterOf`. */
  letters: readonly number[];
  /** The spans from a position that have the shape of a word, a number or a mark, shortest first. */
  shapes(position: number): number[];
  /** Whether only the model's own words need be sought. */
  isKnown?: boolean;
}

/** A model seen as one of whole words, whatever its tokens are. */
export interface Speller {
  readonly tokenizer: Tokenizer;
  readonly slips: Slips;
  /** Whether the model's capitals say anything about a word. */
  readonly isCased: boolean;
  /** What the first unknown word would otherwise set off all at once. */
  readonly chores: readonly (() => unknown)[];
  /** After the sentence so far. */
  context(sentence: string): Context;
  /** Whether the model can score a word, in some style. */
  knows(word: string): boolean;
  /** The same, in just this style. */
  has(word: string): boolean;
  /** log10 P(word | context), or that of `<unk>`. */
  log10(context: Context, word: string): number;
  completions(context: Context, request: Request): Completion[];
  /** A finished word as written, and then the others that it may stand for. */
  meanings(context: Context, written: string, isOpening: boolean): Meaning[];
  /** What to add to `log10` for a spelling: 0 if the model knows it. */
  log10Unknown(word: string): number;
  /** The words that may start at a position. */
  readings(text: Unspaced, position: number, isOpening: boolean): Reading[];
}

/** No slip is sought that would be this much less likely than the best word. There are dozens. */
export const LEAST_SLIP = 0.03;

/** One letter shows nothing if it is wrong. */
export const editsAllowed = (typed: string): number => (typed.length < 2 ? 0 : 1);

/** A slip could have fallen anywhere in the word, whose length is not known yet. */
const SHORTEST_MEANT = 4;

/** P(the letters so far | a word that they begin), beside that of typing it right. */
export const typingOf = (slips: Slips, typing: Typing, typed: string): number =>
  10 ** slips.log10Typing(typing, Math.max(typed.length, SHORTEST_MEANT));

/** The nodes of a lexicon that the letters so far may stand for, the likeliest first. */
export function prefixesOf(
  lexicon: Lexicon,
  slips: Slips,
  typed: string,
): { node: number; typing: number }[] {
  const walk = {
    letters: lettersOf(typed),
    slips,
    maximumEdits: editsAllowed(typed),
    isPrefix: true,
  };
  return Array.from(lexicon.near(walk), ([node, typing]) => ({
    node,
    typing: typingOf(slips, typing, typed),
  })).sort((left, right) => right.typing - left.typing);
}

/** One of the model's own tokens, in some context. */
export interface Token {
  word: string;
  probability: number;
}

/** No model is given more tokens than this. */
const LONGEST_CONTEXT = 64;

/** A model after some tokens. */
export class Context {
  readonly model: CompleteModel;
  readonly tokens: readonly string[];
  readonly state: State;
  /** Kept by a speller: the likeliest of all tokens. */
  leaders?: Token[];
  private readonly plain: CompleteModel;
  private readonly unused: State;
  private row?: Float64Array;

  /** `lead` is the space that the next word's first piece must have. */
  constructor(
    private readonly source: LanguageModel,
    tokens: readonly string[],
    readonly lead = "",
  ) {
    this.plain = completeModel(source);
    this.model = withoutZeros(source, this.plain);
    this.tokens = tokens.slice(-LONGEST_CONTEXT);
    this.state = this.model.state(this.tokens);
    this.unused = this.state.slice();
  }

  static opening(source: LanguageModel, tokens: readonly string[], lead?: string): Context {
    return new Context(source, [SENTENCE_START, ...tokens], lead);
  }

  after(tokens: readonly string[]): Context {
    return new Context(this.source, [...this.tokens, ...tokens]);
  }

  /** As `withoutZeros` gives it. */
  log10(id: number): number {
    return this.model.step(this.state, id, this.unused);
  }

  /** 0 where the model gives that. */
  probability(id: number): number {
    return this.row?.[id] ?? 10 ** this.plain.step(this.state, id, this.unused);
  }

  /** The likeliest tokens that start with `prefix`, but for those of probability 0. */
  likeliest(top: number, prefix = ""): Token[] {
    const { source, tokens } = this;
    const { vocabulary } = source;
    if (source instanceof NgramModel) {
      return source.predict(tokens, { top, prefix });
    }
    this.row ??= this.model.distribution(tokens);
    const { row } = this;
    const best: Token[] = [];
    const byProbability = (left: Token, right: Token): number =>
      right.probability - left.probability;
    for (let id = 1, floor = 0; id < row.length; id++) {
      if (row[id] <= floor || !vocabulary.word(id).startsWith(prefix)) continue;
      if (best.push({ word: vocabulary.word(id), probability: row[id] }) < 2 * top) continue;
      best.sort(byProbability).length = top;
      floor = best[top - 1].probability;
    }
    return best.sort(byProbability).slice(0, top);
  }
}
