// Scores a window of text an order at a time. Each stage of a look-up has a short loop of its own, in
// which the cache misses of different tokens overlap.
import { START_ID } from "@nlp/core";
import {
  BACKOFF,
  COUNT,
  FEW,
  keyAt,
  nearer,
  type Order,
  openContext,
  probabilityAt,
  START,
  scan,
  toLog10,
  unigramProbability,
} from "./order.js";

const WINDOW = 512;

type Scorer = typeof scoreBatch;

/** The engine compiles the arrays of a closure that is made only once as constants. */
let shared: Scorer | undefined;

/** Writes each token's log10 probability by the back-off rule, and the order that matched, at its index. */
export function scoreBatch(
  orders: readonly Order[],
  ids: Int32Array,
  length: number,
  log10: Float64Array,
  matchedOrders?: Uint8Array,
): void {
  shared ??= createScorer();
  shared(orders, ids, length, log10, matchedOrders);
}

function createScorer(): Scorer {
  // By position in the window, of the longest n-gram found to end there: its order, its probability, its
  // rank and how many n-grams its context has; and the back-off weights of the longer contexts.
  const matched = new Uint8Array(WINDOW);
  const probabilities = new Float64Array(WINDOW);
  const ranks = new Int32Array(WINDOW);
  const candidates = new Int32Array(WINDOW);
  const backoffs = new Float64Array(WINDOW);
  // By look-up: the position of its word, and its context, opened, with a guess at the word's rank.
  const positions = new Int32Array(WINDOW);
  const contexts = new Int32Array(WINDOW);
  const frames = new Int32Array(4 * WINDOW);
  const guesses = new Int32Array(WINDOW);
  const densities = new Float64Array(WINDOW);
  // Lists of look-ups: those that need a search, and those that need another guess.
  const searches = new Int32Array(WINDOW);
  const long = new Int32Array(WINDOW);
  // Whether a position has a word, in this sentence, after it.
  const isFollowed = new Uint8Array(WINDOW);

  function begin(unigrams: Order, ids: Int32Array, start: number, size: number): number {
    let count = 0;
    for (let position = 0; position < size; position++) {
      const word = ids[start + position];
      matched[position] = 1;
      probabilities[position] = unigramProbability(unigrams, word);
      ranks[position] = word;
      candidates[position] = unigrams.size;
      backoffs[position] = 0;
      isFollowed[position] = +(position + 1 < size && ids[start + position + 1] !== START_ID);
      positions[count] = position + 1;
      contexts[count] = word;
      count += isFollowed[position];
    }
    return count;
  }

  /** Adds each context's back-off weight, to be dropped if the n-gram is found. Returns how many may be. */
  function open(order: Order, level: number, count: number): number {
    for (let at = 0; at < count; at++) openContext(order, contexts[at], frames, at << 2);
    let wanted = 0;
    for (let at = 0; at < count; at++) {
      const position = positions[at];
      const size = frames[(at << 2) | COUNT];
      backoffs[position] += order.log10Backoffs[frames[(at << 2) | BACKOFF]];
      searches[wanted] = at;
      wanted += +(matched[position] === level) & +(size > 0) & +(size <= candidates[position]);
    }
    return wanted;
  }

  function guess(order: Order, count: number): void {
    let left = 0;
    for (let entry = 0; entry < count; entry++) {
      const at = searches[entry];
      const size = frames[(at << 2) | COUNT];
      densities[at] = size / candidates[positions[at]];
      guesses[at] = nearer(0, ranks[positions[at]], densities[at], size);
      long[left++] = at;
    }
    for (let least = FEW; left > 0; least *= 8) {
      const pending = left;
      left = 0;
      for (let entry = 0; entry < pending; entry++) {
        const at = long[entry];
        const size = frames[(at << 2) | COUNT];
        const key = keyAt(order, (frames[(at << 2) | START] + guesses[at]) | 0);
        guesses[at] = nearer(guesses[at], (ranks[positions[at]] - key) | 0, densities[at], size);
        long[left] = at;
        left += +(size > least);
      }
    }
  }

  /** Returns how many of the n-grams found are contexts, which become the next order's look-ups. */
  function finish(order: Order, level: number, count: number): number {
    let found = 0;
    for (let entry = 0; entry < count; entry++) {
      const at = searches[entry];
      const start = frames[(at << 2) | START];
      guesses[at] = scan(
        order,
        start,
        frames[(at << 2) | COUNT],
        ranks[positions[at]],
        guesses[at],
      );
      searches[found] = at;
      found += ~guesses[at] >>> 31;
    }
    let next = 0;
    for (let entry = 0; entry < found; entry++) {
      const at = searches[entry];
      const position = positions[at];
      const rank = guesses[at];
      matched[position] = level + 1;
      probabilities[position] = probabilityAt(
        order,
        frames,
        at << 2,
        rank,
        probabilities[position],
      );
      ranks[position] = rank;
      candidates[position] = frames[(at << 2) | COUNT];
      backoffs[position] = 0;
      positions[next] = position + 1;
      contexts[next] = frames[(at << 2) | START] + rank;
      next += isFollowed[position];
    }
    return next;
  }

  return (orders, ids, length, log10, matchedOrders) => {
    for (let done = 0; done < length; ) {
      // A window starts early enough to hold the context of its first new token.
      const start = Math.max(0, done - orders.length + 1);
      const end = Math.min(length, start + WINDOW);
      let count = begin(orders[0], ids, start, end - start);
      for (let level = 1; level < orders.length && count > 0; level++) {
        count = open(orders[level], level, count);
        guess(orders[level], count);
        count = finish(orders[level], level, count);
      }
      matchedOrders?.set(matched.subarray(done - start, end - start), done);
      for (; done < end; done++)
        log10[done] = toLog10(probabilities[done - start]) + backoffs[done - start];
    }
  };
}
