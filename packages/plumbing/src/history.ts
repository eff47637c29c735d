import { END_ID, UNKNOWN } from "./markers.js";
import { withRoom } from "./memory.js";

/** The most tokens of context that the cache matches: it holds unigrams to 4-grams. */
export const CACHE_DEPTH = 3;

/** A token's vote falls as 1 / (distance + this), for the unigram cache and for the longer ones. */
const UNIGRAM_OFFSET = 15;
const NGRAM_OFFSET = 50;

const unigramVote = (distance: number): number => 1 / (distance + UNIGRAM_OFFSET);
const ngramVote = (distance: number): number => 1 / (distance + NGRAM_OFFSET);

/**
 * The recent tokens. Each votes for its word in cache `n` if the `n` tokens before it are the last
 * `n`. Occurrences of a word are chained, so a query visits only those of two words.
 */
export class History {
  /** Sentences end with `</s>`, which stands for the next one's `<s>` too. */
  ids = new Int32Array(64);
  length = 0;
  /** By position: the spelling of an unknown word, if it was given. */
  readonly spellings: (string | undefined)[] = [];
  /** After `match`: each cache's votes in all, and those for the word asked about. */
  readonly totals = new Float64Array(CACHE_DEPTH + 1);
  readonly votes = new Float64Array(CACHE_DEPTH + 1);
  /** By the number of tokens that vote. */
  readonly #unigramTotals = [0];
  /** For each position, the one before with the same word; for each word, its last. Or -1. */
  #previous = new Int32Array(64);
  #last = new Int32Array(0);

  constructor(readonly window: number) {}

  /** The oldest position that votes. */
  get start(): number {
    return Math.max(0, this.length - this.window);
  }

  push(id: number, spelling?: string): void {
    if (this.length === this.ids.length) {
      this.ids = withRoom(this.ids, this.length + 1);
      this.#previous = withRoom(this.#previous, this.length + 1);
    }
    const words = this.#last.length;
    if (id >= words) this.#last = withRoom(this.#last, id + 1).fill(-1, words);
    this.ids[this.length] = id;
    this.spellings[this.length] = spelling;
    this.#previous[this.length] = this.#last[id];
    this.#last[id] = this.length++;
  }

  /** Whether a word is in the window. */
  has(id: number): boolean {
    return id < this.#last.length && this.#last[id] >= this.start;
  }

  /** Takes back the tokens from this position on. */
  truncate(length: number): void {
    for (; this.length > length; this.length--)
      this.#last[this.ids[this.length - 1]] = this.#previous[this.length - 1];
  }

  /** Now and then frees what has left the window. */
  trim(): void {
    const dropped = this.start - CACHE_DEPTH;
    if (dropped < this.window) return;
    const kept = this.ids.slice(dropped, this.length);
    this.truncate(0);
    for (let index = 0; index < kept.length; index++)
      this.push(kept[index], this.spellings[dropped + index]);
  }

  /** How many of the tokens before a position, up to `CACHE_DEPTH`, are the last ones. */
  #matchAt(position: number): number {
    const { ids, length } = this;
    let depth = 0;
    while (
      depth < CACHE_DEPTH &&
      depth < position &&
      ids[position - 1 - depth] === ids[length - 1 - depth]
    )
      depth++;
    return depth;
  }

  /** Counts the votes for what comes next. Returns how many caches have any: the shortest ones. */
  match(word: number = END_ID): number {
    const { ids, length, start, totals, votes } = this;
    const previous = this.#previous;
    if (length === 0) return 0;
    for (let cache = 0; cache <= CACHE_DEPTH; cache++) totals[cache] = votes[cache] = 0;
    const sums = this.#unigramTotals;
    while (sums.length <= length - start)
      sums.push(sums[sums.length - 1] + unigramVote(sums.length));
    totals[0] = sums[length - start];
    // Most occurrences add to these two alone, so that the walks store nothing.
    let unigramVotes = 0;
    let bigramTotal = 0;
    for (let at = word < this.#last.length ? this.#last[word] : -1; at >= start; at = previous[at])
      unigramVotes += unigramVote(length - at);
    let deepest = 0;
    const oldest = Math.max(0, start - 1);
    const beforeLast = length > 1 ? ids[length - 2] : -1;
    for (let at = previous[length - 1]; at >= oldest; at = previous[at]) {
      const depth = at > 0 && ids[at - 1] === beforeLast ? this.#matchAt(at + 1) : 1;
      const vote = ngramVote(length - at - 1);
      if (depth === 1) bigramTotal += vote;
      else totals[depth] += vote;
      if (ids[at + 1] === word) votes[depth] += vote;
      deepest = Math.max(deepest, depth);
    }
    votes[0] = unigramVotes;
    totals[1] = bigramTotal;
    for (let cache = deepest - 1; cache > 0; cache--) {
      totals[cache] += totals[cache + 1];
      votes[cache] += votes[cache + 1];
    }
    return deepest + 1;
  }

  /**
   * After `match`: adds to `row` the probability that each position of the window gives its word, but to
   * `strangers` that of an unknown word whose spelling was kept. `weights[n + 1]` is cache `n`'s weight.
   */
  addShares(weights: readonly number[], row: Float64Array, strangers?: Map<string, number>): void {
    const { ids, start, length, totals, spellings } = this;
    if (length === 0) return;
    const add = (position: number, share: number): void => {
      const spelling = strangers && spellings[position];
      if (spelling && spelling !== UNKNOWN)
        strangers.set(spelling, (strangers.get(spelling) ?? 0) + share);
      else row[ids[position]] += share;
    };
    const unigramWeight = weights[1] / totals[0];
    for (let position = start; unigramWeight > 0 && position < length; position++)
      add(position, unigramWeight * unigramVote(length - position));
    const previous = this.#previous;
    for (let at = previous[length - 1]; at >= Math.max(0, start - 1); at = previous[at]) {
      let weight = 0;
      for (let cache = this.#matchAt(at + 1); cache > 0; cache--)
        weight += weights[cache + 1] / totals[cache];
      add(at + 1, weight * ngramVote(length - at - 1));
    }
  }
}
