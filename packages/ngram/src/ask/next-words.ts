import type { Outlook } from "./outlook.js";
import type { Ranking } from "./rankings.js";

/** The words listed after one suffix of the context, and how far they have been read. */
export interface Source {
  ranking: Ranking;
  /** The suffix's length. */
  readonly length: number;
  /** The log10 back-off weights of the longer suffixes, summed. */
  readonly offset: number;
  at: number;
  end: number;
}

const UNRANKED: Ranking = { places: [], log10: [], isPartial: true };

/**
 * The words that may follow a context, likeliest first. A word takes its probability from the longest
 * suffix that lists it, so this merges the suffixes' rankings and passes over the words that a longer
 * one overrides. It assumes nothing of the weights, nor that an n-gram's suffix is listed.
 */
export class NextWords {
  /** Longest suffix first. */
  readonly sources: Source[] = [];
  /** That of the word that `next` last returned. */
  log10 = 0;

  /**
   * Only the words at the places `from..to` of `outlook.alphabetical` are given. With about how many
   * are `wanted`, the unigrams are ranked only as far as they are read.
   */
  constructor(
    readonly outlook: Outlook,
    readonly from: number,
    readonly to: number,
    private readonly wanted = 0,
  ) {
    let offset = 0;
    for (let length = outlook.longest; length >= 0 && offset > -Infinity; length--) {
      const backoff = length > 0 ? outlook.backoff(length) : 0;
      if (backoff === undefined) continue;
      const ranking = length === 0 && wanted && outlook.head ? UNRANKED : outlook.ranking(length);
      this.sources.push({ ranking, length, offset, at: 0, end: ranking.places.length });
      offset += backoff;
    }
  }

  /** The id of the next word, or -1 when all that are left have probability 0. */
  next(): number {
    const { from, to } = this;
    for (;;) {
      let best: Source | undefined;
      let bestLog10 = -Infinity;
      let bestPlace = -1;
      for (const source of this.sources) {
        if (source.at === source.end && source.ranking.isPartial)
          this.rankFurther(source, bestLog10);
        const { places, log10 } = source.ranking;
        let { at } = source;
        while (at < source.end && (places[at] < from || places[at] >= to)) at++;
        source.at = at;
        if (at >= source.end) continue;
        const score = log10[at] + source.offset;
        if (score > bestLog10 || (score === bestLog10 && places[at] < bestPlace)) {
          best = source;
          bestLog10 = score;
          bestPlace = places[at];
        }
      }
      if (!best) return -1;
      const word = this.wordAt(best, best.at++);
      this.log10 = bestLog10;
      if (word >= 0) return word;
    }
  }

  /** Ranks more of the unigrams, unless none of them could reach a log10 probability. */
  private rankFurther(source: Source, toReach: number): void {
    const { head, likeliestUnigram = 0 } = this.outlook;
    if (!head || source.offset + likeliestUnigram < toReach) return;
    source.ranking = head(this.from, this.to, this.wanted + 4 * source.end);
    source.end = source.ranking.places.length;
  }

  /** The id at an index of a source, or -1 if that word is not wanted or a longer suffix lists it. */
  wordAt({ ranking, length }: Source, index: number): number {
    const { outlook } = this;
    const place = ranking.places[index];
    if (place < this.from || place >= this.to) return -1;
    const word = outlook.alphabetical[place];
    for (let longer = length + 1; longer <= outlook.longest; longer++)
      if (outlook.listed(longer, word) !== undefined) return -1;
    return word;
  }
}

/** Places in `Ranker.alphabetical`. */
export const UNKNOWN_PLACE = 1;
export const FIRST_WORD_PLACE = 2;
