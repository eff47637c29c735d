import { START_ID } from "@nlp/core";
import { BATCH, lookUps } from "./look-ups.js";
import { BACKOFF, FIRST_CHILD, PROBABILITY, type Records } from "./records.js";

/** Scores the tokens `start..end` of `ids`, and writes the results of those from `done` on. */
type WindowScorer = (
  model: Records,
  ids: Int32Array,
  start: number,
  done: number,
  end: number,
  log10: Float64Array,
  orders?: Uint8Array,
) => void;

/** Made once, for the reason that `lookUps` gives. */
let scoreWindow: WindowScorer | undefined;

/** Writes each token's log10 probability by the back-off rule, and the order that matched, at its index. */
export function scoreBatch(
  model: Records,
  ids: Int32Array,
  length: number,
  log10: Float64Array,
  orders?: Uint8Array,
): void {
  scoreWindow ??= createWindowScorer();
  for (let done = 0; done < length; ) {
    // A window starts early enough to hold the context of its first new token.
    const start = Math.max(0, done - model.trie.length + 1);
    const end = Math.min(length, start + BATCH);
    scoreWindow(model, ids, start, done, end, log10, orders);
    done = end;
  }
}

function createWindowScorer(): WindowScorer {
  // Look-ups are tagged by position, the latest first.
  const { tags, slots, set, run, prefetch } = lookUps();
  // One element a position of the window, and one past it.
  const words = new Int32Array(BATCH + 1);
  const scores = new Float64Array(BATCH + 1);
  const matched = new Uint8Array(BATCH + 1);
  const startId = START_ID;

  /**
   * Scores the n-grams found at one level, and returns how many look-ups it sets for the next. Each is
   * the next token's context: its back-off weight is added now, to be overwritten if the longer n-gram
   * is found. That token comes earlier in the list, so it is already done with this level.
   */
  function take({ trie, hasAllSuffixes }: Records, level: number, count: number): number {
    const { integers, floats, stride } = trie[level];
    // Where every n-gram has its suffix, only a token that matched this level can match the next.
    const orderToBeat = hasAllSuffixes ? level : -1;
    const scale = 1 / trie[0].slots;
    let pending = 0;
    for (let index = 0; index < count; index++) {
      const position = tags[index];
      const record = Math.imul(slots[index], stride);
      scores[position] = floats[(record + PROBABILITY) | 0];
      matched[position] = level + 1;
      if (stride === 2) continue;
      const next = (position + 1) | 0;
      const word = words[next];
      const start = integers[(record + FIRST_CHILD) | 0];
      const end = integers[(record + 4 + FIRST_CHILD) | 0];
      scores[next] += floats[(record + BACKOFF) | 0];
      set(pending, next, word, start, end, scale);
      // Keep it if the context has children and the word is not <s>: each term is negative if so.
      pending =
        (pending +
          (((start - end) & (0 - (word ^ startId)) & (orderToBeat - matched[next])) >>> 31)) |
        0;
    }
    return pending;
  }

  return (model, ids, start, done, end, log10, orders) => {
    let count = end - start;
    words[count] = startId;
    for (let index = 0; index < count; index++) {
      const position = count - 1 - index;
      const word = ids[start + position];
      words[position] = word;
      tags[index] = position;
      slots[index] = word;
    }
    prefetch(model.trie[0], count, 1);
    count = take(model, 0, count);
    for (let level = 1; count > 0; level++)
      count = take(model, level, run(model.trie[level], count));
    for (let position = done; position < end; position++)
      log10[position] = scores[position - start];
    orders?.set(matched.subarray(done - start, end - start), done);
  };
}
