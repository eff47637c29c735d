// The trie keeps a context's words in order of id. Prediction and sampling want them likeliest
// first, so each context is sorted when it is first asked about, and the large ones are kept.
import type { Vocabulary } from "@nlp/core";
import { END_ID, START_ID, UNKNOWN_ID } from "@nlp/core";
import { FIRST_CHILD, HOLE, PROBABILITY, type Trie, WORD } from "../trie/trie.js";

/** The words listed after one context, likeliest first, and then in alphabetical order. */
export interface Ranking {
  /** Each word's place in `Rankings.alphabetical`. */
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

/** A context with fewer slots than this is sorted again each time. */
const LEAST_KEPT = 16;
/** At 16 bytes a word, and up to 48 when sampling, this bounds what is kept. */
const MOST_KEPT_WORDS = 1 << 22;

export class Rankings {
  /** Ids: `<s>`, `<unk>`, the words by spelling, `</s>`. So whatever may be predicted is a range. */
  readonly alphabetical: Int32Array;
  readonly unigrams: Ranking;
  readonly #places: Int32Array;
  readonly #keys: BigUint64Array;
  readonly #keyIntegers: Int32Array;
  readonly #keyFloats: Float32Array;
  readonly #kept = new Map<number, Ranking>();
  #keptWords = 0;

  constructor(
    readonly trie: Trie,
    vocabulary: Vocabulary,
  ) {
    const words = vocabulary.words.slice(END_ID + 1).sort();
    const ids = words.map((word) => vocabulary.id(word));
    this.alphabetical = Int32Array.from([START_ID, UNKNOWN_ID].concat(ids, END_ID));
    this.#places = new Int32Array(this.alphabetical.length);
    this.alphabetical.forEach((id, place) => {
      this.#places[id] = place;
    });
    this.#keys = new BigUint64Array(trie[0].slots);
    this.#keyIntegers = new Int32Array(this.#keys.buffer);
    this.#keyFloats = new Float32Array(this.#keys.buffer);
    this.unigrams = this.#sort(0, 0, trie[0].slots);
  }

  /** The ranking of the words listed after the context at `slot` of `trie[level]`. */
  after(level: number, slot: number): Ranking {
    const start = this.trie[level].integers[4 * slot + FIRST_CHILD];
    const end = this.trie[level].integers[4 * slot + 4 + FIRST_CHILD];
    if (end - start < LEAST_KEPT) return this.#sort(level + 1, start, end);
    const key = slot * this.trie.length + level;
    let ranking = this.#kept.get(key);
    if (!ranking) {
      ranking = this.#sort(level + 1, start, end);
      this.#keptWords += ranking.places.length;
      if (this.#keptWords > MOST_KEPT_WORDS) {
        this.#kept.clear();
        this.#keptWords = ranking.places.length;
      }
      this.#kept.set(key, ranking);
    }
    return ranking;
  }

  #sort(level: number, start: number, end: number): Ranking {
    const { integers, floats, stride } = this.trie[level];
    let count = 0;
    // The bits of a positive float, above a place, make a key that sorts without a comparator.
    for (let record = start * stride; record < end * stride; record += stride) {
      if (integers[record + WORD] === HOLE) continue;
      this.#keyIntegers[2 * count] = this.#places[integers[record + WORD]];
      this.#keyFloats[2 * count++ + 1] = Math.max(0, -floats[record + PROBABILITY]);
    }
    if (count > 1) this.#keys.subarray(0, count).sort();
    const places = new Array<number>(count);
    const log10 = new Array<number>(count);
    for (let index = 0; index < count; index++) {
      places[index] = this.#keyIntegers[2 * index];
      log10[index] = 0 - this.#keyFloats[2 * index + 1];
    }
    return { places, log10 };
  }
}

const byTrie = /* @__PURE__ */ new WeakMap<Trie, Rankings>();

export function rankingsOf({ trie, vocabulary }: { trie: Trie; vocabulary: Vocabulary }): Rankings {
  let rankings = byTrie.get(trie);
  if (!rankings) {
    rankings = new Rankings(trie, vocabulary);
    byTrie.set(trie, rankings);
  }
  return rankings;
}

/** The first index in `start..end` that fails a test which all those before it pass. */
export function partition(start: number, end: number, passes: (index: number) => boolean): number {
  let low = start;
  for (let high = end; low < high; ) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
