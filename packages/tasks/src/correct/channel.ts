import { InputError, UNKNOWN_ID, type Vocabulary } from "@nlp/core";
import { otherApostrophes } from "@nlp/plumbing";
import { Lexicon } from "./lexicon.js";
import { NewWords } from "./new-words.js";
import { hasCapital, isWord, keysOf, spellingOf } from "./words.js";

/** Something that the writer may have meant. */
export interface Reading {
  id: number;
  /** log10 P(what was typed | this word). For `<unk>`, times that spelling's share of it. */
  log10: number;
}

interface ChannelSettings {
  errorRate: number;
  maximumEdits: number;
  log10UnknownShare: number;
}

/** Past this many readings the cache starts afresh, so that endless input takes constant memory. */
const CACHED_READINGS = 1 << 19;
/** Two edits turn a shorter spelling into too many words to choose from. */
const SHORTEST_FOR_TWO_EDITS = 5;
/** A known word gives way only to one about three times as likely, since a model overrates what it saw. */
const LOG10_KNOWN_WORD_MARGIN = 0.5;

/** The noisy channel: which words a spelling may stand for, and how likely each is to be typed so. */
export class Channel {
  /** The ids of each spelling, one for each use of capitals. One without any comes first. */
  private readonly ids = new Map<string, number[]>();
  /** As in many models for speech. Capitals then say nothing about a word. */
  private readonly isAllCapitals: boolean;
  private readonly keyCount: number;
  private readonly lexicon: Lexicon;
  /** Made when an unknown word first needs it. */
  private newWords?: NewWords;
  private readonly cache = new Map<string, Reading[]>();
  private cachedReadings = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly settings: ChannelSettings,
  ) {
    vocabulary.words.forEach((word, id) => {
      if (!isWord(word)) return;
      const spelling = spellingOf(word);
      const ids = this.ids.get(spelling);
      if (!ids) this.ids.set(spelling, [id]);
      else if (hasCapital(word)) ids.push(id);
      else ids.unshift(id);
    });
    if (this.ids.size === 0) throw new InputError("the model knows no words made of letters");
    this.isAllCapitals = !vocabulary.words.some((word) => /\p{Ll}/u.test(word) && isWord(word));
    const spellings = [...this.ids.keys()];
    const keys = keysOf(spellings);
    this.keyCount = keys.size;
    this.lexicon = new Lexicon(spellings, keys);
  }

  /** A token's id, or failing that the id of the same word in another style. */
  id(token: string): number {
    return this.vocabulary.id(token) || (this.ids.get(spellingOf(token))?.[0] ?? UNKNOWN_ID);
  }

  /** Whether a word has capitals that set it apart, as a name's or an acronym's do. */
  isCapitalized(word: string): boolean {
    return !this.isAllCapitals && hasCapital(word);
  }

  /** The word as typed, and then the others. */
  readings(word: string): Reading[] {
    let readings = this.cache.get(word);
    if (!readings) {
      if (this.cachedReadings > CACHED_READINGS) {
        this.cache.clear();
        this.cachedReadings = 0;
      }
      readings = this.findReadings(word);
      this.cache.set(word, readings);
      this.cachedReadings += readings.length;
    }
    return readings;
  }

  private findReadings(word: string): Reading[] {
    const typed: Reading = { id: this.id(word), log10: Math.log10(1 - this.settings.errorRate) };
    const readings = [typed];
    const spelling = spellingOf(word);
    const isKnown = typed.id !== UNKNOWN_ID;
    // A lone letter is a variable, an initial or a label as often as a word.
    if (spelling.length < 2 || (!isKnown && this.hasKnownParts(spelling))) return readings;
    for (const [meant, edits] of this.neighbours(spelling)) {
      if (edits === 0) continue;
      // Taking one of two letters away leaves too little to show what was meant.
      if (spelling.length === 2 && ![...spelling].every((letter) => meant.includes(letter)))
        continue;
      const log10 =
        this.log10Typing(meant, spelling, edits) - (isKnown ? LOG10_KNOWN_WORD_MARGIN : 0);
      for (const id of this.ids.get(meant) as number[])
        if (hasCapital(word) || !this.isCapitalized(this.vocabulary.words[id]))
          readings.push({ id, log10 });
    }
    if (!isKnown && readings.length > 1) {
      this.newWords ??= new NewWords(this.ids, this.lexicon, this.keyCount);
      typed.log10 += this.settings.log10UnknownShare + this.newWords.log10Plausibility(spelling);
    }
    return readings;
  }

  private neighbours(spelling: string): Map<string, number> {
    const nearest = this.lexicon.neighbours(spelling, 1);
    const mayGoFurther =
      this.settings.maximumEdits > 1 && spelling.length >= SHORTEST_FOR_TWO_EDITS;
    return nearest.size === 0 && mayGoFurther ? this.lexicon.neighbours(spelling, 2) : nearest;
  }

  /** Whether a word is two known ones, as `well known`, `do n't`, `it 's`, `l' eau` or `l eau`. */
  private hasKnownParts(spelling: string): boolean {
    const isKnown = (part: string): boolean =>
      this.id(part) !== UNKNOWN_ID || this.vocabulary.has(otherApostrophes(part));
    const at = spelling.search(/['-]/);
    if (at < 0) return false;
    return [
      [at - 1, at - 1],
      [at, at],
      [at + 1, at + 1],
      [at, at + 1],
    ].some(([end, start]) => isKnown(spelling.slice(0, end)) && isKnown(spelling.slice(start)));
  }

  /** The four kinds of edit are equally likely, and so are each kind's places and keys. */
  private log10Typing(meant: string, typed: string, edits: number): number {
    const sorted = (spelling: string): string => [...spelling].sort().join("");
    // A deletion or a swap brings in no letter, so there are far fewer of them.
    const isSwap = meant.length === typed.length && sorted(meant) === sorted(typed);
    const newLetters = isSwap ? 0 : edits - Math.max(0, meant.length - typed.length);
    const perPlace = this.settings.errorRate / 4 / meant.length;
    return edits * Math.log10(perPlace) - newLetters * Math.log10(this.keyCount);
  }
}
