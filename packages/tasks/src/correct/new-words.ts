import { train } from "@nlp/ngram";
import type { Lexicon } from "./lexicon.js";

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

/** At most `count` items, evenly spaced. */
function sample(items: readonly string[], count: number): string[] {
  const size = Math.min(count, items.length);
  return Array.from({ length: size }, (_item, at) => items[Math.floor((at * items.length) / size)]);
}

/** Where a spelling may be cut into a stem and a short ending, from this index up to its length. */
const firstCut = ({ length }: string): number => Math.max(SHORTEST_STEM, length - LONGEST_ENDING);

/** Tells a word that the vocabulary lacks from a slip, by what the vocabulary's own words are like. */
export class NewWords {
  private readonly log10Letters: (spelling: string) => number;
  private readonly wordsByEnding = new Map<string, string[]>();
  /** Only pairs of endings that words have, so the vocabulary bounds it. */
  private readonly alternations = new Map<string, number>();

  constructor(
    private readonly known: ReadonlyMap<string, unknown>,
    private readonly lexicon: Lexicon,
    private readonly keyCount: number,
  ) {
    const spellings = [...known.keys()];
    const letters = train(
      sample(spellings, SPELLINGS_SAMPLED).map((spelling) => [...spelling]),
      { order: LETTER_ORDER, onNotice: () => {} },
    );
    this.log10Letters = (spelling) => letters.score([...spelling]).log10;
    for (const spelling of spellings) {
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
    const asWord = 10 ** this.log10Letters(spelling);
    const asAbbreviation =
      length <= LONGEST_ABBREVIATION ? ABBREVIATION_SHARE / this.keyCount ** length : 0;
    const expected =
      this.known.size * (asWord + asAbbreviation) + NEW_FORM_WEIGHT * this.asNewForm(spelling);
    return Math.min(0, Math.log10(expected));
  }

  /** The best case for its being another form of a known word, as `whales` is of `whale` or `whaling`. */
  private asNewForm(spelling: string): number {
    let best = 0;
    for (let cut = firstCut(spelling); cut <= spelling.length; cut++) {
      const ending = spelling.slice(cut);
      if (!this.wordsByEnding.has(ending)) continue;
      for (const relative of this.lexicon.completions(spelling.slice(0, cut), LONGEST_ENDING))
        if (relative[cut] !== spelling[cut])
          best = Math.max(best, this.alternation(relative.slice(cut), ending));
    }
    return best;
  }

  /** The share of the words ending in `from` that are also words when they end in `to`. */
  private alternation(from: string, to: string): number {
    const pair = `${from} ${to}`;
    let share = this.alternations.get(pair);
    if (share === undefined) {
      const [sources, targets] = [from, to].map((ending) => this.wordsByEnding.get(ending) ?? []);
      // The stems that take both are found soonest among those of the rarer ending.
      const [words, own, other] =
        sources.length < targets.length ? [sources, from, to] : [targets, to, from];
      const tried = sample(words, STEMS_SAMPLED);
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
