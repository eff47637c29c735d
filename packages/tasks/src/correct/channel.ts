import { type LanguageModel, log10UnknownShare, UNKNOWN_ID, Vocabulary } from "@nlp/core";
import { MARKERS } from "@nlp/plumbing";
import type { Reading } from "./decode.js";
import { Lexicon } from "./lexicon.js";
import { type KnownSpellings, NewWords } from "./new-words.js";
import { Slips, type Typing } from "./slips.js";
import { hasCapital, isWord, lettersOf, sample, spellingOf } from "./words.js";

export interface ChannelSettings {
  errorRate: number;
  maximumEdits: number;
  /** The rows of keys, for a keyboard, which must also start at once and stay small. */
  layout?: readonly string[];
}

/** How many words show what the vocabulary is like, and at what size the trie and the cache start afresh. */
const LIMITS = { sampled: Infinity, nodes: Infinity, readings: 1 << 19 };
const KEYBOARD_LIMITS = { sampled: 1000, nodes: 60_000, readings: 1 << 10 };

const RAREST_SAMPLED = 200;
/** Two edits turn a shorter spelling into too many words to choose from. */
const SHORTEST_FOR_TWO_EDITS = 5;
/** A known word gives way only to one about three times as likely, since a model overrates what it saw. */
const LOG10_KNOWN_WORD_MARGIN = 0.5;
/** An unknown word that opens a sentence may be a name, and names keep to no language's spelling. */
export const LOG10_NAME_BONUS = 2;

/** The noisy channel: which words a spelling may stand for, and how likely each is to be typed so. */
export class Channel {
  readonly lexicon: Lexicon;
  readonly known: KnownSpellings;
  readonly slips: Slips;
  /** Whether the words have both capitals and small letters. Many models for speech are all capitals. */
  readonly isCased: boolean;
  private readonly isAllCapitals: boolean;
  private readonly vocabulary: Vocabulary;
  private readonly alphabetical: Int32Array;
  private readonly limits: typeof LIMITS;
  private share?: number;
  private madeNewWords?: NewWords;
  private readonly cache = new Map<string, Reading[]>();
  private cachedReadings = 0;

  constructor(
    private readonly model: LanguageModel,
    private readonly settings: ChannelSettings,
  ) {
    const { vocabulary } = model;
    this.vocabulary = vocabulary;
    this.limits = settings.layout ? KEYBOARD_LIMITS : LIMITS;
    const alphabetical = vocabulary.alphabetical.subarray(...vocabulary.prefixRange(""));
    this.alphabetical = alphabetical;
    const { length } = alphabetical;
    const at = (place: number): string => vocabulary.word(alphabetical[place]);
    this.lexicon = new Lexicon({ length, at }, this.limits.nodes);
    const tokens = sample(length, this.limits.sampled, (index) =>
      vocabulary.word(MARKERS.length + index),
    );
    const words = tokens.filter(isWord);
    const spellings = new Set(words.map(spellingOf));
    this.known = {
      spellings: [...spellings],
      size: (spellings.size * length) / (tokens.length || 1),
      has: (spelling) =>
        spellings.has(spelling) || (tokens.length < length && vocabulary.has(spelling)),
    };
    this.slips = new Slips(this.known.spellings, settings.errorRate, settings.layout);
    this.isAllCapitals = !words.some((word) => word !== word.toUpperCase());
    this.isCased = !this.isAllCapitals && words.filter(hasCapital).length > words.length / 100;
  }

  /** Made when an unknown word first needs it. */
  get newWords(): NewWords {
    this.madeNewWords ??= new NewWords(this.known, this.lexicon, this.slips.keyCount);
    return this.madeNewWords;
  }

  /** A keyboard has no time to scan the unigrams, and so many words are the rarest that a sample has one. */
  get log10UnknownShare(): number {
    const { model, vocabulary } = this;
    this.share ??= log10UnknownShare(
      this.limits.sampled >= vocabulary.length
        ? model
        : {
            vocabulary: Vocabulary.from(
              sample(vocabulary.length, RAREST_SAMPLED, (id) => vocabulary.word(id)),
              { closed: vocabulary.closed },
            ),
            probability: (word) => model.probability(word, []),
            normalized: model.normalized,
          },
    );
    return this.share;
  }

  /** The id of the word at a place of the lexicon. */
  idAt(place: number): number {
    return this.alphabetical[place];
  }

  /** A token's id, or failing that the id of the same word in another style, without capitals if it can be. */
  id(token: string): number {
    const id = this.vocabulary.id(token) || this.vocabulary.id(token.toLowerCase());
    if (id >= MARKERS.length) return id;
    const { lexicon } = this;
    const nodes = [...lexicon.near({ letters: lettersOf(token) }).keys()];
    const node = nodes.find((other) => !hasCapital(lexicon.prefix(other))) ?? nodes.at(-1);
    return node === undefined ? UNKNOWN_ID : this.idAt(lexicon.from(node));
  }

  /** Whether a word has capitals that set it apart, as a name's or an acronym's do. */
  isCapitalized(word: string): boolean {
    return !this.isAllCapitals && hasCapital(word);
  }

  /** The word as typed, and then the others. */
  readings(word: string): Reading[] {
    let readings = this.cache.get(word);
    if (!readings) {
      if (this.cachedReadings > this.limits.readings) {
        this.cache.clear();
        this.cachedReadings = 0;
      }
      readings = this.findReadings(word);
      this.cache.set(word, readings);
      this.cachedReadings += readings.length;
    }
    return readings;
  }

  /** `readings`, but a word written with capitals has no other, unless it is unknown and opens a sentence. */
  readingsAsWritten(token: string, written: string, isOpening: boolean): Reading[] {
    if (!this.isCapitalized(written)) return this.readings(token);
    const id = this.id(token);
    if (id !== UNKNOWN_ID || !isOpening || hasCapital(written.slice(1))) return [{ id, log10: 0 }];
    const [typed, ...others] = this.readings(token);
    return [{ id, log10: typed.log10 + LOG10_NAME_BONUS }, ...others];
  }

  /** What to add to the log10 probability of `<unk>` for one spelling. */
  log10Unknown(word: string): number {
    return this.log10UnknownShare + this.newWords.log10Plausibility(spellingOf(word));
  }

  private findReadings(word: string): Reading[] {
    const typed: Reading = { id: this.id(word), log10: Math.log10(1 - this.settings.errorRate) };
    const readings = [typed];
    const { lexicon, slips } = this;
    const spelling = spellingOf(word);
    const isKnown = typed.id !== UNKNOWN_ID;
    // A lone letter is a variable, an initial or a label as often as a word.
    if (spelling.length < 2 || (!isKnown && this.hasKnownParts(spelling))) return readings;
    for (const [node, typing] of this.neighbours(spelling)) {
      const meant = lexicon.prefix(node);
      if (typing.edits === 0 && typing.log10 === 0) continue;
      if (!isWord(meant) || (!hasCapital(word) && this.isCapitalized(meant))) continue;
      // Taking one of two letters away leaves too little to show what was meant, but for the key's place.
      const losesHalf =
        spelling.length === 2 && ![...spelling].every((one) => spellingOf(meant).includes(one));
      if (losesHalf && !(slips.forgives && meant.length === 2)) continue;
      const log10 =
        slips.log10Typing(typing, meant.length) - (isKnown ? LOG10_KNOWN_WORD_MARGIN : 0);
      readings.push({ id: this.idAt(lexicon.from(node)), log10 });
    }
    if (!isKnown && readings.length > 1) typed.log10 += this.log10Unknown(spelling);
    return readings;
  }

  private neighbours(spelling: string): Map<number, Typing> {
    const { lexicon, slips } = this;
    const letters = lettersOf(spelling);
    const hasKeys = letters.some((letter) => slips.added(letter) > -Infinity);
    if (!hasKeys) return new Map();
    const nearest = lexicon.near({ letters, slips, maximumEdits: 1 });
    const mayGoFurther =
      this.settings.maximumEdits > 1 && spelling.length >= SHORTEST_FOR_TWO_EDITS;
    return nearest.size === 0 && mayGoFurther
      ? lexicon.near({ letters, slips, maximumEdits: 2 })
      : nearest;
  }

  /** Whether a word is two known ones, as `well known`, `do n't`, `it 's`, `l' eau` or `l eau`. */
  private hasKnownParts(spelling: string): boolean {
    const isKnown = (part: string): boolean => this.id(part) !== UNKNOWN_ID;
    return cutsOf(spelling).some(
      ([end, start]) => isKnown(spelling.slice(0, end)) && isKnown(spelling.slice(start)),
    );
  }
}

/** The ways that tokenizers cut a word at its apostrophe or hyphen: where one part ends and the next starts. */
export function cutsOf(word: string): [end: number, start: number][] {
  const at = word.search(/['’-]/);
  if (at < 0) return [];
  return [
    [at - 1, at - 1],
    [at, at],
    [at + 1, at + 1],
    [at, at + 1],
  ];
}
