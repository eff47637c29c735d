// A look-up waits on memory, but independent reads overlap. So look-ups go in batches, one order at
// a time, with the reads that miss the cache in a loop of their own.
import { gather, START_ID } from "@nlp/core/internal";
import {
  BACKOFF,
  FIRST_CHILD,
  homeSlot,
  type Level,
  PROBABILITY,
  scanFrom,
  type Trie,
} from "./trie.js";

/** The most look-ups in a batch. Their cache lines must still be there when they are used. */
export const BATCH = 512;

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
      homes[index] = Math.min(homeSlot(words[index], start, end, scale), size - 1) * stride;
    }
    gather(integers, homes, 0, count, slots, 0);
    for (let index = 0; index < count; index++) {
      const start = starts[index];
      const end = ends[index];
      slots[index] =
        start === end
          ? -1
          : scanFrom(
              integers,
              stride,
              words[index],
              homes[index] >> (stride >> 1),
              slots[index],
              start,
              end,
            );
    }
  }
}

/** Scores runs of token ids by the back-off rule. */
export class BatchScorer {
  // One element a pending look-up, latest position first.
  private readonly positions = new Int32Array(BATCH);
  private readonly starts = new Int32Array(BATCH);
  private readonly ends = new Int32Array(BATCH);
  private readonly homes = new Int32Array(BATCH + PREFETCH_OVERRUN);
  // One element a position of the window, and one past it.
  private readonly words = new Int32Array(BATCH + 1);
  private readonly scores = new Float64Array(BATCH);
  private readonly matched = new Uint8Array(BATCH);

  constructor(private readonly trie: Trie) {}

  /** Writes each token's log10 probability, and the order that matched, at its index. */
  score(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    const { trie, words, positions, homes, scores, matched } = this;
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
        positions[index] = position;
        homes[index] = word;
      }
      for (let level = 0; level < trie.length && count > 0; level++) {
        prefetch(trie[level], homes, count);
        count = this.resolve(level, count);
      }
      for (let position = done; position < end; position++)
        log10[position] = scores[position - start];
      orders?.set(matched.subarray(done - start, end - start), done);
      done = end;
    }
  }

  /**
   * Does the pending look-ups of one level, and returns how many it leaves for the next. An n-gram
   * found is the next token's context: its back-off weight is added now, to be overwritten if the
   * longer n-gram is found. That token comes earlier in the list, so it is done with this level.
   */
  private resolve(level: number, count: number): number {
    const { trie, words, positions, starts, ends, homes, scores, matched } = this;
    const { integers, floats, stride } = trie[level];
    const scale = 1 / trie[0].slots;
    let pending = 0;
    for (let index = 0; index < count; index++) {
      const position = positions[index];
      const word = words[position];
      let slot = homes[index];
      const found = integers[slot * stride];
      if (found !== word) {
        slot = scanFrom(integers, stride, word, slot, found, starts[index], ends[index]);
        if (slot < 0) continue;
      }
      const record = slot * stride;
      scores[position] = floats[record + PROBABILITY];
      matched[position] = level + 1;
      const next = words[position + 1];
      if (stride === 2 || next === START_ID) continue;
      scores[position + 1] += floats[record + BACKOFF];
      const start = integers[record + FIRST_CHILD];
      const end = integers[record + 4 + FIRST_CHILD];
      if (start === end) continue;
      positions[pending] = position + 1;
      starts[pending] = start;
      ends[pending] = end;
      homes[pending++] = homeSlot(next, start, end, scale);
    }
    return pending;
  }
}

const PREFETCH_OVERRUN = 4;
/** A cache line, in integers. */
const AHEAD = 16;
const sink = /* @__PURE__ */ new Int32Array(1);

/** Reads the cache line of each home slot and the one after, where a scan or the next record lies. */
function prefetch({ integers, stride }: Level, homes: Int32Array, count: number): void {
  const last = integers.length - 1;
  const limit = (last - AHEAD) | 0;
  if (limit < 0) return;
  homes.fill(0, count, count + PREFETCH_OVERRUN);
  let sum = 0;
  for (let index = 0; index < count; index = (index + 4) | 0) {
    const first = Math.min(Math.imul(homes[index], stride), limit);
    const second = Math.min(Math.imul(homes[(index + 1) | 0], stride), limit);
    const third = Math.min(Math.imul(homes[(index + 2) | 0], stride), limit);
    const fourth = Math.min(Math.imul(homes[(index + 3) | 0], stride), limit);
    sum ^= integers[first] ^ integers[second] ^ integers[third] ^ integers[fourth];
    sum ^=
      integers[(first + AHEAD) | 0] ^
      integers[(second + AHEAD) | 0] ^
      integers[(third + AHEAD) | 0] ^
      integers[(fourth + AHEAD) | 0];
  }
  sink[0] = sum;
}
