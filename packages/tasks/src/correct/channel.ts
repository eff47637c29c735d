import { InputError, UNKNOWN_ID } from "@nlp/core";
import { type NgramModel, train } from "@nlp/ngram";
import { otherApostrophes } from "@nlp/plumbing";
import { wittenBell } from "@nlp/smoothing";
import { Lexicon } from "./lexicon.js";

/** Something that the writer may have meant. */
export interface Reading {
  id: number;
  /** log10 P(what was typed | this word). For `<unk>`, times that spelling's share of it. */
  log10: number;
  /** 0 for the word as typed. */
  edits: number;
}

export const WORD = /\p{L}[\p{L}\p{M}]*(?:['’-][\p{L}\p{M}]+)*/gu;

export const APOSTROPHES = /['’]/g;

export const isWord = (token: string): boolean => token.match(WORD)?.[0] === token;

/** Past this many spellings the cache starts afresh, so that endless input takes constant memory. */
const CACHED_SPELLINGS = 1 << 16;
/** Two edits turn a shorter spelling into too many words to choose from. */
const SHORTEST_FOR_TWO_EDITS = 5;
const LETTERS = 26;

/** The noisy channel: which words a spelling may stand for, and how likely each is to be typed so. */
export class Channel {
  private readonly lexicon: Lexicon;
  private readonly ids: number[];
  /** How words are spelled, which tells a plausible new word from a slip. */
  private readonly spelling: NgramModel;
  private readonly log10UnknownBoost: number;
  private readonly cache = new Map<string, Reading[]>();

  constructor(
    private readonly model: NgramModel,
    private readonly errorRate: number,
    private readonly maximumEdits: number,
  ) {
    const { vocabulary } = model;
    const words = vocabulary.words.filter(isWord);
    if (words.length === 0) throw new InputError("the model knows no words made of letters");
    this.ids = words.map((word) => vocabulary.id(word));
    this.lexicon = new Lexicon(words);
    this.spelling = train(
      words.map((word) => [...word.toLowerCase()]),
      { order: 4, smoothing: wittenBell() },
    );
    // Where training text has no <unk>, smoothing gives it just one word's part of the mass set aside
    // for unseen words. All of that mass, the least unigram's times |V|, is the chance of a new word.
    const empty = model.state([]);
    const next = empty.slice();
    const unknown = model.step(empty, UNKNOWN_ID, next);
    const least = this.ids.reduce((low, id) => Math.min(low, model.step(empty, id, next)), unknown);
    this.log10UnknownBoost = Math.max(0, least + Math.log10(vocabulary.size) - unknown || 0);
  }

  /** The word as typed, and then the others. */
  readings(token: string): Reading[] {
    let readings = this.cache.get(token);
    if (!readings) {
      if (this.cache.size >= CACHED_SPELLINGS) this.cache.clear();
      readings = this.findReadings(token);
      this.cache.set(token, readings);
    }
    return readings;
  }

  private findReadings(token: string): Reading[] {
    const { vocabulary } = this.model;
    const lower = token.toLowerCase();
    const spellings = [
      ...new Set([token, lower, otherApostrophes(token), otherApostrophes(lower)]),
    ];
    const id = vocabulary.id(spellings.find((spelling) => vocabulary.has(spelling)) ?? token);
    const typed: Reading = { id, log10: Math.log10(1 - this.errorRate), edits: 0 };
    if (!isWord(token)) return [typed];
    const letters = [...lower];
    if (id === UNKNOWN_ID)
      typed.log10 += this.log10UnknownBoost + this.spelling.score(letters).log10;
    // A corpus that splits "don't" knows only its parts, and dropping one would change the meaning.
    const apostrophe = id === UNKNOWN_ID ? lower.search(APOSTROPHES) : -1;
    if (apostrophe > 0 && spellings.some((word) => this.hasKnownParts(word))) return [typed];
    const isOther = (word: string): boolean =>
      !spellings.includes(word.toLowerCase()) && (apostrophe < 0 || word.search(APOSTROPHES) >= 0);
    const search = (edits: number): Reading[] =>
      spellings
        .flatMap((spelling) => this.lexicon.neighbours(spelling, edits))
        .map(({ index, edits }) => ({
          id: this.ids[index],
          log10: this.log10Typing(vocabulary.words[this.ids[index]], lower, edits),
          edits,
        }))
        .filter((reading) => isOther(vocabulary.words[reading.id]));
    let others = search(1);
    const mayGoFurther = id === UNKNOWN_ID && letters.length >= SHORTEST_FOR_TWO_EDITS;
    if (others.length === 0 && mayGoFurther && this.maximumEdits > 1) others = search(2);
    return [typed, ...others];
  }

  /** Whether a word is two known ones, as `do n't`, `it 's`, `l' eau` or `l eau`. */
  private hasKnownParts(word: string): boolean {
    const { vocabulary } = this.model;
    const at = word.search(APOSTROPHES);
    return [
      [at - 1, at - 1],
      [at, at],
      [at + 1, at + 1],
      [at, at + 1],
    ].some(
      ([end, start]) => vocabulary.has(word.slice(0, end)) && vocabulary.has(word.slice(start)),
    );
  }

  /** The four kinds of edit are equally likely, and so are each kind's places and letters. */
  private log10Typing(meant: string, typed: string, edits: number): number {
    const [before, after] = [meant.toLowerCase(), typed].map((word) =>
      [...word.replaceAll("’", "'")].sort(),
    );
    // A deletion or a swap brings in no letter, so there are far fewer of them.
    const newLetters =
      after.length === before.length && after.join("") === before.join("")
        ? 0
        : edits - Math.max(0, before.length - after.length);
    return (
      edits * Math.log10(this.errorRate / 4 / before.length) - newLetters * Math.log10(LETTERS)
    );
  }
}
