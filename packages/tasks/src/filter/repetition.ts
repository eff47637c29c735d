import { END_ID, START_ID, type Tokenizer } from "@nlp/core";
import { withRoom } from "@nlp/plumbing";
import { readsWords } from "../documents.js";

/** About four words, which prose seldom says twice. */
function repeatLength(tokenizer: Tokenizer): number {
  if (readsWords(tokenizer)) return 4;
  return tokenizer.settings.name === "chars" ? 20 : 6;
}

const BASE = 0x9e3779b1 | 0;

/**
 * The share of the n-grams of `length` tokens that came earlier too. They run on across sentences, so
 * that short repeated lines count, and are told apart by a rolling 32-bit hash.
 */
export class RepeatFinder {
  private readonly length: number;
  /** What the token that leaves the n-gram has been multiplied by. */
  private leavingFactor = 1;
  private words = new Int32Array(0);
  /** Open-addressed, with 0 for a free slot. With a Set, filtering takes a tenth longer. */
  private seen = new Int32Array(0);

  constructor(tokenizer: Tokenizer) {
    this.length = repeatLength(tokenizer);
    for (let power = 0; power < this.length; power++)
      this.leavingFactor = Math.imul(this.leavingFactor, BASE);
  }

  share(ids: Int32Array, start: number, end: number): number {
    const { length, leavingFactor } = this;
    const shift = Math.clz32(end - start) - 2;
    const mask = -1 >>> shift;
    this.words = withRoom(this.words, end - start);
    this.seen = withRoom(this.seen, mask + 1).fill(0, 0, mask + 1);
    const { words, seen } = this;
    let count = 0;
    let repeats = 0;
    for (let position = start, rolling = 0; position < end; position++) {
      const id = ids[position];
      if (id === START_ID || id === END_ID) continue;
      const leaving = count < length ? 0 : Math.imul(words[count - length], leavingFactor);
      rolling = Math.imul((rolling + id - leaving) | 0, BASE);
      words[count++] = id;
      if (count < length) continue;
      const hash = rolling || 1;
      let slot = hash >>> shift;
      while (seen[slot] !== 0 && seen[slot] !== hash) slot = (slot + 1) & mask;
      if (seen[slot] === hash) repeats++;
      seen[slot] = hash;
    }
    return repeats > 0 ? repeats / (count - length + 1) : 0;
  }
}
