import { countNgrams, END_ID, type NgramCounts, type State } from "@nlp/core";
import { type NgramModel, train } from "@nlp/ngram";
import type { Lexicon } from "./lexicon.js";
import { isWord, lettersOf, sample, spellingOf } from "./words.js";

const LETTER_ORDER = 4;
/** The letter model learns no more from a larger sample of spellings. */
const SPELLINGS_SAMPLED = 30_000;
const LONGEST_ENDING = 3;
const SHORTEST_STEM = 3;
const STEMS_SAMPLED = 64;
/** An unseen form of a known word is rarer than the forms that were seen. */
const NEW_FORM_WEIGHT = 0.1;
const LONGEST_ABBREVIATION = 3;
/** The share of new words that are abbreviations of each length, whose letters follow no pattern. */
const ABBREVIATION_SHARE = 0.003;

/** Without it, a segmenter cuts too many names into short words. */
const LOG10_RUN_BONUS = 0.4;

/** Where a spelling may be cut into a stem and a short ending, from this index up to its length. */
const firstCut = ({ length }: string): number => Math.max(SHORTEST_STEM, length - LONGEST_ENDING);

export const countLetters = (spellings: readonly string[]): NgramCounts =>
  countNgrams(
    sample(spellings.length, SPELLINGS_SAMPLED, (at) => [...spellings[at]].join(" ")),
    { order: LETTER_ORDER },
  );

export const smoothLetters = (counts: NgramCounts): NgramModel =>
  train(counts, { onNotice: () => {} });

/** The spellings of a vocabulary's words. */
export interface KnownSpellings {
  /** All of them, or an even sample. */
  spellings: readonly string[];
  /** About how many there are in all. */
  size: number;
  has(spelling: string): boolean;
}

/** Tells a word that the vocabulary lacks from a slip, by what the vocabulary's own words are like. */
export class NewWords {
  private readonly counts: NgramCounts;
  /** A model of the letters of a word, and states for it. Smoothing waits, so that a page pauses less at once. */
  private letters?: [model: NgramModel, opening: State, state: State, unused: State];
  private readonly wordsByEnding = new Map<string, string[]>();
  /** Only pairs of endings that words have, so the vocabulary bounds it. */
  private readonly alternations = new Map<string, number>();

  constructor(
    private readonly known: KnownSpellings,
    private readonly lexicon: Lexicon,
    private readonly keyCount: number,
  ) {
    // A model may know only numbers or marks.
    this.counts = countLetters(known.size > 0 ? known.spellings : ["a"]);
  }

  /** By length: log10 P(the word is just the run of that many from `start`), up to `longest`. */
  private log10Runs(letters: readonly number[], start: number, longest: number): number[] {
    if (!this.letters) {
      const model = smoothLetters(this.counts);
      this.letters = [model, model.state(), model.state(), model.state()];
    }
    const [model, opening, state, unused] = this.letters;
    const prices = [0];
    state.set(opening);
    for (let at = start, log10 = 0; at < start + longest; at++) {
      log10 += model.step(state, model.vocabulary.id(String.fromCodePoint(letters[at])), state);
      prices.push(log10 + model.step(state, END_ID, unused));
    }
    return prices;
  }

  private listEndings(): void {
    for (const spelling of this.known.spellings) {
      for (let cut = firstCut(spelling); cut <= spelling.length; cut++) {
        const ending = spelling.slice(cut);
        const words = this.wordsByEnding.get(ending);
        if (words) words.push(spelling);
        else this.wordsByEnding.set(ending, [spelling]);
      }
    }
  }

  /**
   * How likely the spelling is beside the rarest known word, at most 0: log10 of how often it would
   * turn up among as many new words as there are known ones.
   */
  log10Plausibility(spelling: string): number {
    const { length } = spelling;
    const letters = lettersOf(spelling);
    const asWord = 10 ** this.log10Runs(letters, 0, letters.length)[letters.length];
    const asAbbreviation =
      length <= LONGEST_ABBREVIATION ? ABBREVIATION_SHARE / this.keyCount ** length : 0;
    const expected = this.known.size * (asWord + asAbbreviation);
    if (expected >= 1) return 0;
    return Math.min(0, Math.log10(expected + NEW_FORM_WEIGHT * this.asNewForm(spelling)));
  }

  /** By length: `log10Plausibility`, from the letters alone, of each run of up to `longest` from `start`. */
  log10Prefixes(letters: readonly number[], start: number, longest: number): number[] {
    const bonus = Math.log10(this.known.size || 1) + LOG10_RUN_BONUS;
    return this.log10Runs(letters, start, longest).map((log10) => Math.min(0, log10 + bonus));
  }

  /** The best case for its being another form of a known word, as `whales` is of `whale` or `whaling`. */
  private asNewForm(spelling: string): number {
    if (this.wordsByEnding.size === 0) this.listEndings();
    let best = 0;
    for (let cut = firstCut(spelling); cut <= spelling.length; cut++) {
      const ending = spelling.slice(cut);
      if (!this.wordsByEnding.has(ending)) continue;
      const relatives = this.lexicon.completions(spelling.slice(0, cut), LONGEST_ENDING);
      for (const relative of relatives.filter(isWord).map(spellingOf))
        if (relative[cut] !== spelling[cut])
          best = Math.max(best, this.alternation(relative.slice(cut), ending, best));
    }
    return best;
  }

  /** The share of the words ending in `from` that are also words when they end in `to`, or 0 if it cannot pass `floor`. */
  private alternation(from: string, to: string, floor: number): number {
    const pair = `${from} ${to}`;
    let share = this.alternations.get(pair);
    if (share === undefined) {
      const [sources, targets] = [from, to].map((ending) => this.wordsByEnding.get(ending) ?? []);
      if (targets.length <= floor * sources.length) return 0;
      // The stems that take both are found soonest among those of the rarer ending.
      const [words, own, other] =
        sources.length < targets.length ? [sources, from, to] : [targets, to, from];
      const tried = sample(words.length, STEMS_SAMPLED, (at) => words[at]);
      const both = tried.filter((word) =>
        this.known.has(word.slice(0, word.length - own.length) + other),
      ).length;
      // One such stem may be chance.
      share = both > 1 ? ((both - 1) * words.length) / tried.length / sources.length : 0;
      this.alternations.set(pair, share);
    }
    return share;
  }
}
