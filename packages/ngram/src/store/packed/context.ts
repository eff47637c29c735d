import type { State } from "@nlp/core";
import { damaged } from "@nlp/plumbing";
import { COUNT, type Order, START } from "./layout.js";
import { keyAt, openContext, probabilityAt, unigramProbability } from "./look-up.js";

export const outOfOrder = (): Error => damaged("its n-grams are out of order");

/** Lists the n-grams of a context of one length. Their words are found through its suffixes. */
export class Context {
  /** The index of its first n-gram, and how many it has. */
  start = 0;
  count = 0;
  /** The state after the n-gram last followed. Element 1 is its word. */
  readonly next: State;
  private readonly frames: Int32Array;

  constructor(
    private readonly orders: readonly Order[],
    private readonly length: number,
  ) {
    this.next = new Int32Array(length + 2);
    this.frames = new Int32Array(4 * (length + 1));
    this.frames[COUNT] = orders[0].size;
  }

  open(state: State): void {
    const { orders, frames, length } = this;
    for (let suffix = 1; suffix <= length; suffix++) {
      openContext(orders[suffix], state[suffix], frames, 4 * suffix);
      if (frames[4 * suffix + COUNT] >>> 0 > frames[4 * suffix - 4 + COUNT]) throw outOfOrder();
    }
    this.start = frames[4 * length + START];
    this.count = frames[4 * length + COUNT];
  }

  /** Returns the probability of the n-gram at a rank, and sets `next`. */
  follow(rank: number): number {
    const { orders, frames, length, next } = this;
    let key = rank;
    for (let suffix = length; suffix > 0; suffix--) {
      next[suffix + 1] = frames[4 * suffix + START] + key;
      key = keyAt(orders[suffix], next[suffix + 1]);
      if (key >= frames[4 * suffix - 4 + COUNT]) throw outOfOrder();
    }
    next[1] = key;
    let probability = unigramProbability(orders[0], key);
    for (let suffix = 1, at = 4; suffix <= length; suffix++, at += 4) {
      const suffixRank = next[suffix + 1] - frames[at + START];
      probability = probabilityAt(orders[suffix], frames, at, suffixRank, probability);
    }
    return probability;
  }
}
