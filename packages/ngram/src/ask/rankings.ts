// A store keeps a context's words in order of id. Prediction and sampling want them likeliest
// first, so each context is sorted when it is first asked about, and the large ones are kept.
import type { Vocabulary } from "@nlp/core";
import { withRoom } from "@nlp/plumbing";
import type { Successors } from "../store/store.js";

/** The words listed after one context, likeliest first, and then in alphabetical order. */
export interface Ranking {
  /** Each word's place in `Ranker.alphabetical`. */
  readonly places: readonly number[];
  readonly log10: readonly number[];
  /** Whether less likely words were left out. */
  isPartial?: boolean;
  /** Sums that sampling works out from this ranking, kept here to be freed with it. */
  tails?: { temperature: number; log10: number[] };
  masses?: { listed: Masses; replaced: Masses };
}

/** Falling log10 probabilities. `before[i]` is the sum of the first `i` probabilities. */
export interface Masses {
  log10: ArrayLike<number>;
  before: number[];
}

/** At 16 bytes a word, and up to 48 when sampling, this bounds what is kept. */
const MOST_KEPT_WORDS = 1 << 22;

export class Ranker {
  /** As in `Vocabulary`. Whatever may be predicted is a range of it. */
  readonly alphabetical: Int32Array;
  readonly #places: Int32Array;
  readonly #listing?: Successors;
  #keyIntegers = new Int32Array(64);
  #keyFloats = new Float32Array(this.#keyIntegers.buffer);
  #count = 0;
  readonly #kept = new Map<number, Ranking>();
  #keptWords = 0;
  /** A context with fewer words than this is sorted again each time. It rises as room runs out. */
  #leastKept = 16;
  readonly #heads = new Map<number, Ranking>();
  #unigrams?: Float32Array;

  constructor(vocabulary: Vocabulary, listing?: Successors) {
    this.alphabetical = vocabulary.alphabetical;
    this.#places = vocabulary.places;
    this.#listing = listing;
  }

  /** The ranking of the words that `list` visits. Given a context's id, it may be one kept from before. */
  rank(list: (visit: (word: number, log10: number) => void) => void, contextId = -1): Ranking {
    const kept = this.#kept.get(contextId);
    if (kept) return kept;
    this.#count = 0;
    list(this.#addKey);
    const count = this.#count;
    if (count > 1) this.#sort();
    const places = new Array<number>(count);
    const log10 = new Array<number>(count);
    for (let index = 0; index < count; index++) {
      places[index] = this.#keyIntegers[2 * index];
      log10[index] = 0 - this.#keyFloats[2 * index + 1];
    }
    const ranking = { places, log10, isPartial: false };
    if (count < this.#leastKept || contextId < 0) return ranking;
    this.#kept.set(contextId, ranking);
    // The unigrams' ranking stays in any case.
    if (contextId > 0) this.#keptWords += count;
    if (this.#keptWords > Math.min(MOST_KEPT_WORDS, this.#listing?.rankedWords ?? Infinity))
      this.#dropSmallest();
    return ranking;
  }

  /** At least the `count` likeliest unigrams among the places `from..to`, found without sorting the rest. */
  head(from: number, to: number, count: number): Ranking {
    const { alphabetical } = this;
    const key = from * alphabetical.length + to;
    let head = this.#heads.get(key);
    if (head && !(head.isPartial && head.places.length < count)) return head;
    this.#unigrams ??= (this.#listing as Successors).table(0).log10Probabilities;
    const unigrams = this.#unigrams;
    let isPartial = false;
    head = this.rank((visit) => {
      for (let place = from, floor = -Infinity; ; place++) {
        place = firstAbove(floor, unigrams, alphabetical, place, to);
        if (place >= to) return;
        visit(alphabetical[place], unigrams[alphabetical[place]]);
        if (this.#count < 2 * count) continue;
        this.#sort();
        this.#count = count;
        floor = -this.#keyFloats[2 * count - 1];
        isPartial = true;
      }
    });
    head.isPartial = isPartial;
    this.#heads.set(key, head);
    return head;
  }

  #dropSmallest(): void {
    this.#leastKept *= 2;
    for (const [contextId, { places }] of this.#kept) {
      if (contextId === 0 || places.length >= this.#leastKept) continue;
      this.#kept.delete(contextId);
      this.#keptWords -= places.length;
    }
  }

  #sort(): void {
    new BigUint64Array(this.#keyIntegers.buffer, 0, this.#count).sort();
  }

  /** The bits of a positive float, above a place, make a key that sorts without a comparator. */
  readonly #addKey = (word: number, log10: number): void => {
    const at = 2 * this.#count++;
    if (at === this.#keyIntegers.length) {
      this.#keyIntegers = withRoom(this.#keyIntegers, at + 2);
      this.#keyFloats = new Float32Array(this.#keyIntegers.buffer);
    }
    this.#keyIntegers[at] = this.#places[word];
    this.#keyFloats[at + 1] = Math.max(0, -log10);
  };
}

/** A function of its own, so that the engine compiles it soon. */
function firstAbove(
  floor: number,
  log10: Float32Array,
  ids: Int32Array,
  from: number,
  to: number,
): number {
  let place = from;
  while (place < to && log10[ids[place]] <= floor) place++;
  return place;
}
