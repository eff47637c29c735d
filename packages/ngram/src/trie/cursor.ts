import { FIRST_CHILD, type Trie, WORD } from "../store/hashed/records.js";

/** Walks the slots of one level in rising order, and knows the whole n-gram at each. */
export class Cursor {
  /** The slot of each prefix of the n-gram, and last its own. */
  readonly path: Int32Array;

  constructor(
    private readonly trie: Trie,
    private readonly level: number,
    firstSlot = 0,
  ) {
    this.path = new Int32Array(level + 1);
    this.path[level] = firstSlot;
    for (let depth = level - 1; depth >= 0; depth--) {
      const { integers, slots } = trie[depth];
      let low = 0;
      for (let high = slots - 1; low < high; ) {
        const middle = (low + high + 1) >>> 1;
        if (integers[4 * middle + FIRST_CHILD] <= this.path[depth + 1]) low = middle;
        else high = middle - 1;
      }
      this.path[depth] = low;
    }
  }

  /** Moves to a slot no earlier than the last. Returns how many leading words stayed the same. */
  moveTo(slot: number): number {
    const { path, trie } = this;
    let depth = this.level;
    path[depth] = slot;
    for (; depth > 0; depth--) {
      const { integers } = trie[depth - 1];
      let parent = path[depth - 1];
      while (integers[4 * parent + 4 + FIRST_CHILD] <= path[depth]) parent++;
      if (parent === path[depth - 1]) break;
      path[depth - 1] = parent;
    }
    return depth;
  }

  word(depth: number): number {
    const { integers, stride } = this.trie[depth];
    return integers[this.path[depth] * stride + WORD];
  }

  ids(): number[] {
    return Array.from(this.path, (_slot, depth) => this.word(depth));
  }
}
