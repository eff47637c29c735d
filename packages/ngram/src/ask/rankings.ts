// A store keeps a context's words in order of id. Prediction and sampling want them likeliest
// first, so each context is sorted when it is first asked about, and the large ones are kept.
import type { Vocabulary } from "@nlp/core";

/** The words listed after one context, likeliest first, and then in alphabetical order. */
export interface Ranking {
  /** Each word's place in `Ranker.alphabetical`. */
  readonly places: readonly number[];
  readonly log10: readonly number[];
  /** Sums that sampling works out from this ranking, kept here to be freed with it. */
  tails?: { temperature: number; log10: number[] };
  masses?: { listed: Masses; replaced: Masses };
}

/** Falling log10 probabilities. `before[i]` is the sum of the first `i` probabilities. */
export interface Masses {
  log10: ArrayLike<number>;
  before: number[];
}

/** A context with fewer words than this is sorted again each time. */
const LEAST_KEPT = 16;
/** At 16 bytes a word, and up to 48 when sampling, this bounds what is kept. */
const MOST_KEPT_WORDS = 1 << 22;

export class Ranker {
  /** Ids: `<s>`, `<unk>`, the words by spelling, `</s>`. So whatever may be predicted is a range. */
  readonly alphabetical: Int32Array;
  readonly #places: Int32Array;
  readonly #keys: BigUint64Array;
  readonly #keyIntegers: Int32Array;
  readonly #keyFloats: Float32Array;
  #count = 0;
  readonly #kept = new Map<number, Ranking>();
  #keptWords = 0;

  constructor(vocabulary: Vocabulary) {
    this.alphabetical = vocabulary.alphabetical;
    this.#places = vocabulary.places;
    this.#keys = new BigUint64Array(this.alphabetical.length);
    this.#keyIntegers = new Int32Array(this.#keys.buffer);
    this.#keyFloats = new Float32Array(this.#keys.buffer);
  }

  /** The ranking of the words that `list` visits. Given a context's id, it may be one kept from before. */
  rank(list: (visit: (word: number, log10: number) => void) => void, contextId = -1): Ranking {
    const kept = this.#kept.get(contextId);
    if (kept) return kept;
    this.#count = 0;
    list(this.#addKey);
    const count = this.#count;
    if (count > 1) this.#keys.subarray(0, count).sort();
    const places = new Array<number>(count);
    const log10 = new Array<number>(count);
    for (let index = 0; index < count; index++) {
      places[index] = this.#keyIntegers[2 * index];
      log10[index] = 0 - this.#keyFloats[2 * index + 1];
    }
    const ranking = { places, log10 };
    if (count < LEAST_KEPT || contextId < 0) return ranking;
    if (this.#keptWords > MOST_KEPT_WORDS + this.alphabetical.length) {
      this.#kept.clear();
      this.#keptWords = 0;
    }
    this.#kept.set(contextId, ranking);
    this.#keptWords += count;
    return ranking;
  }

  /** The bits of a positive float, above a place, make a key that sorts without a comparator. */
  readonly #addKey = (word: number, log10: number): void => {
    this.#keyIntegers[2 * this.#count] = this.#places[word];
    this.#keyFloats[2 * this.#count++ + 1] = Math.max(0, -log10);
  };
}
