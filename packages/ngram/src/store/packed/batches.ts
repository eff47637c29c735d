// Scores a window of words an order at a time. Each stage of a look-up has a short loop of its own, in
// which the cache misses of different tokens overlap.
import { START_ID } from "@nlp/core";
import type { Store } from "../store.js";
import { BACKOFF, CODES, COUNT, FEW, MANY, type Order, START } from "./layout.js";
import {
  keyAt,
  nearer,
  probabilityAt,
  readBlock,
  readRecord,
  scan,
  toLog10,
  unigramProbability,
} from "./look-up.js";

const WINDOW = 512;

interface Batches {
  scoreIds(orders: readonly Order[], ...rest: Parameters<Store["scoreIds"]>): void;
  stepBatch(orders: readonly Order[], ...rest: Parameters<Store["stepBatch"]>): void;
}

let shared: Batches | undefined;

/** The thread's one set. The engine compiles the arrays of a closure that is made only once as constants. */
export function batches(): Batches {
  shared ??= createBatches();
  return shared;
}

function createBatches(): Batches {
  // By position in the window, of the longest n-gram found to end there: its order, its probability, its
  // index, its rank and how many n-grams its context has; and the back-off weights of the longer contexts.
  const matched = new Uint8Array(WINDOW);
  const probabilities = new Float64Array(WINDOW);
  const ngrams = new Int32Array(WINDOW);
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
  const indices = new Int32Array(WINDOW);
  // Keeps what is prefetched, or the engine would drop the reads.
  const sink = new Int32Array(1);
  // Whether a position has a word, in this sentence, after it.
  const isFollowed = new Uint8Array(WINDOW);

  function begin(unigrams: Order, ids: Int32Array, start: number, size: number): number {
    let count = 0;
    for (let position = 0; position < size; position++) {
      const word = ids[start + position];
      matched[position] = 1;
      probabilities[position] = unigramProbability(unigrams, word);
      ngrams[position] = word;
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

  /** Brings into the cache the fields at the first `count` of `indices`. */
  function prefetch(integers: Int32Array, width: number, count: number): void {
    let bits = 0;
    for (let at = 0; at < count; at++) bits ^= integers[Math.imul(indices[at], width) >>> 5];
    sink[0] = bits;
  }

  function readBlocks({ blocks }: Order, count: number): void {
    let bits = 0;
    for (let at = 0; at < count; at++) bits ^= blocks[((contexts[at] >> 5) << 2) | 1];
    sink[0] = bits;
    for (let at = 0; at < count; at++) {
      readBlock(blocks, contexts[at], frames, at << 2);
      indices[at] = frames[(at << 2) | CODES];
    }
  }

  /** Adds each context's back-off weight, to be dropped if the n-gram is found. Returns how many may be. */
  function open(order: Order, level: number, count: number): number {
    const { log10Backoffs } = order;
    let wanted = 0;
    for (let at = 0; at < count; at++) {
      readRecord(order, frames, at << 2);
      const position = positions[at];
      const size = frames[(at << 2) | COUNT];
      backoffs[position] += log10Backoffs[frames[(at << 2) | BACKOFF]];
      searches[wanted] = at;
      const isSound = (0 - size) & (size - 1 - candidates[position]);
      wanted = (wanted + ((isSound & (level - 1 - matched[position])) >>> 31)) | 0;
    }
    return wanted;
  }

  /** Returns how many searches need another guess. */
  function guess(count: number): number {
    let left = 0;
    for (let entry = 0; entry < count; entry++) {
      const at = searches[entry];
      const size = frames[(at << 2) | COUNT];
      const density = size / candidates[positions[at]];
      densities[at] = density;
      guesses[at] = nearer(0, ranks[positions[at]], density, size);
      indices[entry] = frames[(at << 2) | START] + guesses[at];
      long[left] = at;
      left = (left + ((FEW - size) >>> 31)) | 0;
    }
    return left;
  }

  /** Returns how many of these have many n-grams, and need yet another. */
  function guessAgain(order: Order, count: number): number {
    let left = 0;
    for (let entry = 0; entry < count; entry++) {
      const at = long[entry];
      const start = frames[(at << 2) | START];
      const size = frames[(at << 2) | COUNT];
      const key = keyAt(order, (start + guesses[at]) | 0);
      guesses[at] = nearer(guesses[at], (ranks[positions[at]] - key) | 0, densities[at], size);
      long[left] = at;
      indices[left] = start + guesses[at];
      left = (left + ((MANY - size) >>> 31)) | 0;
    }
    return left;
  }

  /** Keeps the searches that find their n-gram, and returns how many. */
  function settle(order: Order, count: number): number {
    let found = 0;
    for (let entry = 0; entry < count; entry++) {
      const at = searches[entry];
      const start = frames[(at << 2) | START];
      const rank = scan(order, start, frames[(at << 2) | COUNT], ranks[positions[at]], guesses[at]);
      const codes = frames[(at << 2) | CODES];
      guesses[at] = rank;
      searches[found] = at;
      indices[found] = (codes + rank) & ~(codes >> 31);
      found = (found + (~rank >>> 31)) | 0;
    }
    return found;
  }

  /** Returns how many of the n-grams found are contexts, which become the next order's look-ups. */
  function take(order: Order, level: number, count: number): number {
    let next = 0;
    for (let entry = 0; entry < count; entry++) {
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
      ngrams[position] = frames[(at << 2) | START] + rank;
      ranks[position] = rank;
      candidates[position] = frames[(at << 2) | COUNT];
      backoffs[position] = 0;
      positions[next] = position + 1;
      contexts[next] = ngrams[position];
      next = (next + isFollowed[position]) | 0;
    }
    return next;
  }

  function lookUp(order: Order, level: number, count: number): number {
    readBlocks(order, count);
    prefetch(order.records, order.recordWidth, count);
    const wanted = open(order, level, count);
    const some = guess(wanted);
    prefetch(order.keys, order.keyWidth, wanted);
    const many = guessAgain(order, some);
    prefetch(order.keys, order.keyWidth, many);
    guessAgain(order, many);
    const found = settle(order, wanted);
    prefetch(order.valueCodes, order.valueWidth, found);
    return take(order, level, found);
  }

  const scoreIds: Batches["scoreIds"] = (orders, ids, length, log10, matchedOrders) => {
    for (let done = 0; done < length; ) {
      // A window starts early enough to hold the context of its first new token.
      const start = Math.max(0, done - orders.length + 1);
      const end = Math.min(length, start + WINDOW);
      let count = begin(orders[0], ids, start, end - start);
      for (let level = 1; level < orders.length; level++)
        count = lookUp(orders[level], level, count);
      matchedOrders?.set(matched.subarray(done - start, end - start), done);
      for (; done < end; done++)
        log10[done] = toLog10(probabilities[done - start]) + backoffs[done - start];
    }
  };

  const stepBatch: Batches["stepBatch"] = (orders, states, words, count, next, log10) => {
    const width = orders.length;
    for (let first = 0; first < count; first += WINDOW) {
      const size = Math.min(WINDOW, count - first);
      begin(orders[0], words, first, size);
      for (let level = 1; level < width; level++) {
        // The contexts come from the states, and not from the words before.
        let listed = 0;
        for (
          let position = 0, at = first * width + level;
          position < size;
          position++, at += width
        ) {
          positions[listed] = position;
          contexts[listed] = states[at];
          listed += ~states[at] >>> 31;
          next[at] = matched[position] === level ? ngrams[position] : -1;
        }
        lookUp(orders[level], level, listed);
      }
      for (let position = 0; position < size; position++)
        log10[first + position] = toLog10(probabilities[position]) + backoffs[position];
    }
  };

  return { scoreIds, stepBatch };
}
