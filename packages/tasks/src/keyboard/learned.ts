import { END_ID, InputError, SENTENCE_END, UNKNOWN, UNKNOWN_ID } from "@nlp/core";
import { History, isMarker, MARKERS, partition } from "@nlp/plumbing";
import { Lexicon } from "../correct/lexicon.js";
import { LONGEST_WORD, lettersOf, partsOf, spellingOf } from "../correct/words.js";

const FORMAT = "nlp-keyboard";
const VERSION = 1;

/**
 * For the caches of 1-grams to 4-grams: the most that each takes of what the longer ones leave, and the
 * votes with which it takes half of that. So a few words, or a match from long ago, count for little.
 */
const MOST_TAKEN = [0.4, 0.18, 0.13, 0.25];
const HALF_VOTES = [2, 0.003, 0.001, 0.0003];

/** Words that were met and not kept are let go when there are this many. */
const SPARE_WORDS = 2000;

/** What the user's own text says of the next word. */
export interface Habits {
  /** What is left for the model. */
  weight: number;
  /** By the ids of `Learned`. They sum to 1 less `weight`. */
  shares: Float64Array;
  /** The part of those that the unigram cache gives. */
  unigramShares: Float64Array;
}

/** The user's latest tokens, as the caches of a `CacheModel`. They are kept by spelling, and so suit any model. */
export class Learned {
  /** Whether the user last opened a sentence with a capital. */
  capitalizes = false;
  /** By id. */
  words: string[] = [];
  private ids = new Map<string, number>();
  private history: History;
  /** The ids in the order of their words, once a lexicon has needed them. */
  private sorted?: number[];
  private madeLexicon?: Lexicon;

  constructor(readonly size: number) {
    this.history = new History(size);
    this.replace([]);
  }

  get lexicon(): Lexicon {
    const { words } = this;
    this.sorted ??= words
      .slice(END_ID + 1)
      .sort()
      .map((word) => this.id(word));
    const { sorted } = this;
    this.madeLexicon ??= new Lexicon({
      length: sorted.length,
      at: (place) => words[sorted[place]],
    });
    return this.madeLexicon;
  }

  /** The id of the word at a place of the lexicon. */
  idAt(place: number): number {
    return (this.sorted as number[])[place];
  }

  id(word: string): number {
    return this.ids.get(word) ?? UNKNOWN_ID;
  }

  /** Whether a word has been learned in just this form. */
  hasForm(word: string): boolean {
    return this.ids.has(word) && this.history.has(this.id(word));
  }

  /** The forms that have been met of a word. */
  forms(word: string): string[] {
    const { lexicon } = this;
    return [...lexicon.near({ letters: lettersOf(word) }).keys()].map(lexicon.prefix);
  }

  has(word: string): boolean {
    return this.forms(word).some((form) => this.hasForm(form));
  }

  /** Each sentence's tokens end with `</s>`. */
  add(tokens: readonly string[]): void {
    for (let start = 0; start < tokens.length; start += SPARE_WORDS) {
      this.makeRoom();
      for (const token of tokens.slice(start, start + SPARE_WORDS)) this.push(token);
      this.history.trim();
    }
  }

  /** Leaves a gap wherever these tokens occur, in any style, or a word does in a possessive or a compound. */
  forget(phrase: readonly string[]): boolean {
    const tokens = this.tokens();
    const spellings = tokens.map(spellingOf);
    const wanted = phrase.map(spellingOf);
    const matches = (spelling: string, at: number): boolean =>
      spellings[at] === spelling || partsOf(spellings[at] ?? "").includes(spelling);
    let isFound = false;
    for (let at = 0; at < tokens.length && !phrase.every(isMarker); at++) {
      if (!wanted.every((spelling, offset) => matches(spelling, at + offset))) continue;
      tokens.fill(UNKNOWN, at, at + wanted.length);
      isFound = true;
    }
    this.replace(tokens);
    return isFound;
  }

  /** After `recent`, which counts as the latest text but is not kept. */
  habits(recent: readonly string[]): Habits {
    this.makeRoom();
    const { history } = this;
    const { length } = history;
    if (this.size > 0) for (const token of recent) this.push(token);
    const weights = [1];
    for (let cache = history.match() - 1; cache >= 0; cache--) {
      const votes = history.totals[cache];
      weights[cache + 1] = (weights[0] * MOST_TAKEN[cache] * votes) / (votes + HALF_VOTES[cache]);
      weights[0] -= weights[cache + 1];
    }
    const unigramShares = new Float64Array(this.words.length);
    history.addShares([0, weights[1], 0, 0, 0], unigramShares);
    const shares = unigramShares.slice();
    history.addShares([0, 0, ...weights.slice(2)], shares);
    history.truncate(length);
    return { weight: weights[0], shares, unigramShares };
  }

  save(): string {
    const lines = this.tokens().join(" ").split(SENTENCE_END);
    const sentences = lines.map((line) => line.trim()).filter(Boolean);
    const { capitalizes } = this;
    return JSON.stringify({ format: FORMAT, version: VERSION, capitalizes, sentences });
  }

  /** If there is more than fits, the latest is kept. */
  restore(saved: string): void {
    let json: unknown;
    try {
      json = JSON.parse(saved.replace(/^\uFEFF/, ""));
    } catch (error) {
      throw new InputError(`\`learned\` is not valid JSON: ${(error as Error).message}`);
    }
    const { format, version, capitalizes, sentences } = Object(json);
    if (format !== FORMAT) throw new InputError("`learned` is not what a keyboard's `save()` gave");
    if (Number.isInteger(version) && version > VERSION) {
      throw new InputError(
        `\`learned\` has format version ${version}, and this release reads up to ${VERSION}: upgrade @nlp`,
      );
    }
    const isSound =
      version === VERSION &&
      typeof capitalizes === "boolean" &&
      Array.isArray(sentences) &&
      sentences.every((sentence) => typeof sentence === "string");
    const text = isSound ? [...sentences, ""].join(` ${SENTENCE_END} `) : "";
    const tokens = text.match(/[^ ]+/g) ?? [];
    this.replace(tokens.slice(Math.max(0, tokens.length - this.size)));
    if (!isSound || this.words.some(({ length }) => length > LONGEST_WORD))
      throw new InputError("`learned` is damaged");
    this.capitalizes = capitalizes;
  }

  private tokens(): string[] {
    const { ids, start, length } = this.history;
    return Array.from(ids.subarray(start, length), (id) => this.words[id]);
  }

  private makeRoom(): void {
    if (this.words.length > this.size + SPARE_WORDS) this.replace(this.tokens());
  }

  private replace(tokens: readonly string[]): void {
    this.words = [...MARKERS];
    this.ids = new Map(MARKERS.map((marker, id) => [marker, id]));
    this.sorted = this.madeLexicon = undefined;
    this.history.truncate(0);
    for (let at = 0; at < tokens.length; at++) this.push(tokens[at]);
  }

  private push(token: string): void {
    let id = this.ids.get(token);
    if (id === undefined) {
      const { sorted, words } = this;
      // A copy, since V8 makes a long slice keep the whole text that it was cut from.
      const word = token.length > 12 ? [...token].join("") : token;
      id = words.push(word) - 1;
      this.ids.set(word, id);
      sorted?.splice(
        partition(0, sorted.length, (place) => words[sorted[place]] < word),
        0,
        id,
      );
      this.madeLexicon = undefined;
    }
    this.history.push(id);
  }
}
