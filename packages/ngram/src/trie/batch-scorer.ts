import { START_ID } from "@nlp/core/internal";
import { BATCH, LookUps } from "./look-ups.js";
import { BACKOFF, FIRST_CHILD, PROBABILITY, type Trie } from "./trie.js";

/** Scores runs of token ids by the back-off rule, a window at a time and one order at a time. */
export class BatchScorer {
  /** Tagged by position, the latest first. */
  private readonly lookUps: LookUps;
  // One element a position of the window, and one past it.
  private readonly words = new Int32Array(BATCH + 1);
  private readonly scores = new Float64Array(BATCH + 1);
  private readonly matched = new Uint8Array(BATCH + 1);

  constructor(
    private readonly trie: Trie,
    private readonly hasAllSuffixes: boolean,
  ) {
    this.lookUps = new LookUps(trie[0].slots);
  }

  /** Writes each token's log10 probability, and the order that matched, at its index. */
  score(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    const { trie, lookUps, words, scores, matched } = this;
    const { tags, slots } = lookUps;
    for (let done = 0; done < length; ) {
      // A window starts early enough to hold the context of its first new token.
      const start = Math.max(0, done - trie.length + 1);
      const end = Math.min(length, start + BATCH);
      let count = end - start;
      words[count] = START_ID;
      for (let index = 0; index < count; index++) {
        const position = count - 1 - index;
        const word = ids[start + position];
        words[position] = word;
        tags[index] = position;
        slots[index] = word;
      }
      count = this.take(0, count);
      for (let level = 1; count > 0; level++)
        count = this.take(level, lookUps.run(trie[level], count));
      for (let position = done; position < end; position++)
        log10[position] = scores[position - start];
      orders?.set(matched.subarray(done - start, end - start), done);
      done = end;
    }
  }

  /**
   * Scores the n-grams found at one level, and returns how many look-ups it sets for the next. Each is
   * the next token's context: its back-off weight is added now, to be overwritten if the longer n-gram
   * is found. That token comes earlier in the list, so it is already done with this level.
   */
  private take(level: number, count: number): number {
    const { lookUps, words, scores, matched } = this;
    const { tags, slots } = lookUps;
    const { integers, floats, stride } = this.trie[level];
    // Where every n-gram has its suffix, only a token that matched this level can match the next.
    const orderToBeat = this.hasAllSuffixes ? level : -1;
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
      lookUps.set(pending, next, word, start, end);
      // Keep it if the context has children and the word is not <s>: each term is negative if so.
      pending =
        (pending +
          (((start - end) & (0 - (word ^ START_ID)) & (orderToBeat - matched[next])) >>> 31)) |
        0;
    }
    return pending;
  }
}
