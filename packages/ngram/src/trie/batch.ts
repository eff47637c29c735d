// A look-up waits on memory, but independent reads overlap. So look-ups go in batches, one order at
// a time, with the reads that miss the cache in a loop of their own.
import { START_ID } from "@nlp/core/internal";
import { BACKOFF, FIRST_CHILD, homeSlot, PROBABILITY, scanFrom, type Trie } from "./trie.js";

/** The most look-ups in a batch. Their cache lines must still be there when they are used. */
export const BATCH = 1024;

/** A batch of look-ups among the children of nodes of one level. */
export class ChildFinder {
  /** In: the parents' slots. Out: the children's, or -1. */
  readonly slots = new Int32Array(BATCH);
  readonly words = new Int32Array(BATCH);
  private readonly starts = new Int32Array(BATCH);
  private readonly ends = new Int32Array(BATCH);
  private readonly homes = new Int32Array(BATCH);

  /** Looks the first `count` words up under their slots of `trie[level]`. */
  find(trie: Trie, level: number, count: number): void {
    const { slots, words, starts, ends, homes } = this;
    const parents = trie[level].integers;
    const { integers, stride, slots: size } = trie[level + 1];
    if (size === 0) {
      slots.fill(-1, 0, count);
      return;
    }
    const scale = 1 / trie[0].slots;
    for (let index = 0; index < count; index++) {
      const start = parents[4 * slots[index] + FIRST_CHILD];
      const end = parents[4 * slots[index] + 4 + FIRST_CHILD];
      starts[index] = start;
      ends[index] = end;
      // A parent with no children can point one past the last slot.
      homes[index] = Math.min(homeSlot(words[index], start, end, scale), size - 1);
    }
    for (let index = 0; index < count; index++) slots[index] = integers[homes[index] * stride];
    for (let index = 0; index < count; index++) {
      const start = starts[index];
      const end = ends[index];
      slots[index] =
        start === end
          ? -1
          : scanFrom(integers, stride, words[index], homes[index], slots[index], start, end);
    }
  }
}

/** Scores runs of token ids by the back-off rule. */
export class BatchScorer {
  private readonly finder = new ChildFinder();
  /** The position that each look-up is for. */
  private readonly positions = new Int32Array(BATCH);
  private readonly scores = new Float64Array(BATCH);
  private readonly matched = new Uint8Array(BATCH);

  constructor(private readonly trie: Trie) {}

  /** Writes each token's log10 probability, and the order that matched, at its index. */
  score(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    const { scores, matched } = this;
    for (let done = 0; done < length; ) {
      // A window starts early enough to hold the context of its first new token.
      const start = Math.max(0, done - this.trie.length + 1);
      const end = Math.min(length, start + BATCH);
      this.scoreWindow(ids, start, end - start);
      for (let position = done; position < end; position++)
        log10[position] = scores[position - start];
      orders?.set(matched.subarray(done - start, end - start), done);
      done = end;
    }
  }

  private scoreWindow(ids: Int32Array, offset: number, length: number): void {
    const { trie, finder, positions, scores, matched } = this;
    const { slots, words } = finder;
    let count = length;
    for (let index = 0; index < length; index++) {
      slots[index] = ids[offset + index];
      positions[index] = index;
    }
    for (let level = 0; level < trie.length && count > 0; level++) {
      if (level > 0) finder.find(trie, level - 1, count);
      const { floats, stride } = trie[level];
      const isTop = level === trie.length - 1;
      // Keep what was found, without a branch: whether it was is a coin toss.
      let found = 0;
      for (let index = 0; index < count; index++) {
        const slot = slots[index];
        slots[found] = slot;
        positions[found] = positions[index];
        found += ~slot >>> 31;
      }
      for (let index = 0; index < found; index++) {
        scores[positions[index]] = floats[slots[index] * stride + PROBABILITY];
        matched[positions[index]] = level + 1;
      }
      // Each n-gram found is the next token's context. Its back-off weight is added now, and
      // overwritten if the longer n-gram is found.
      count = 0;
      for (let index = 0; index < found && !isTop; index++) {
        const next = positions[index] + 1;
        if (next === length || ids[offset + next] === START_ID) continue;
        scores[next] += floats[slots[index] * stride + BACKOFF];
        slots[count] = slots[index];
        words[count] = ids[offset + next];
        positions[count++] = next;
      }
    }
  }
}
