// A look-up waits on memory, but independent reads overlap. So look-ups go in batches, and the reads
// that miss the cache have a loop of their own. The other loops avoid branches whose outcome is a coin
// toss: `x >> 31` is all bits if x is negative and else none, and `x >>> 31` is 1 or 0.
import { homeSlot, type Level, scanFrom } from "./records.js";

/** The most look-ups in a batch. Their cache lines must still be there when they are used. */
export const BATCH = 512;

/** A batch of searches in one level, each for a word among a range of slots that is not empty. */
interface LookUps {
  /** What the caller knows each look-up by. */
  tags: Int32Array;
  /** The slots of those found. */
  slots: Int32Array;
  /** `scale` is 1 / the number of words. */
  set(index: number, tag: number, word: number, start: number, end: number, scale: number): void;
  /** Does the first `count` look-ups. Moves the tags and slots of those found to the front, and returns how many. */
  run(level: Level, count: number): number;
  /** Brings into the cache the first `count` of `slots`, and the `reach` slots after each. */
  prefetch(level: Level, count: number, reach: number): void;
}

let shared: LookUps | undefined;

/**
 * The thread's one batch. The engine compiles the arrays of a closure that is made only once as
 * constants, which makes scoring 1.4 times as fast as it is with the fields of a class.
 */
export function lookUps(): LookUps {
  shared ??= createLookUps();
  return shared;
}

function createLookUps(): LookUps {
  const tags = new Int32Array(BATCH);
  // At first, the start of each window: four slots around the home, which settle nearly every search.
  const slots = new Int32Array(BATCH + 3);
  const words = new Int32Array(BATCH);
  const starts = new Int32Array(BATCH);
  const ends = new Int32Array(BATCH);
  // Keeps what `prefetch` reads, or the engine would drop the reads.
  const sink = new Int32Array(1);

  const set: LookUps["set"] = (index, tag, word, start, end, scale) => {
    tags[index] = tag;
    words[index] = word;
    starts[index] = start;
    ends[index] = end;
    // The slot before the home, unless the window holds the whole range.
    const offset = (homeSlot(word, 0, (end - start) | 0, scale) - 1) | 0;
    slots[index] = start + (offset & ~(offset >> 31) & ((start + 4 - end) >> 31));
  };

  const prefetch: LookUps["prefetch"] = ({ integers, stride }, count, reach) => {
    const span = Math.imul(reach, stride);
    const limit = (integers.length - span) | 0;
    let bits = 0;
    // Four at a turn keep more reads in flight, which saves a tenth of the time that scoring takes.
    slots[count] = slots[count + 1] = slots[count + 2] = 0;
    for (let index = 0; index < count; index = (index + 4) | 0) {
      const first = Math.imul(slots[index], stride);
      const second = Math.imul(slots[index | 1], stride);
      const third = Math.imul(slots[index | 2], stride);
      const fourth = Math.imul(slots[index | 3], stride);
      if (((first - limit) & (second - limit) & (third - limit) & (fourth - limit)) >= 0) continue;
      bits ^= integers[first] ^ integers[(first + span) | 0];
      bits ^= integers[second] ^ integers[(second + span) | 0];
      bits ^= integers[third] ^ integers[(third + span) | 0];
      bits ^= integers[fourth] ^ integers[(fourth + span) | 0];
    }
    sink[0] = bits;
  };

  const run: LookUps["run"] = (level, count) => {
    prefetch(level, count, 4);
    const { integers, stride } = level;
    let found = 0;
    for (let index = 0; index < count; index = (index + 1) | 0) {
      const word = words[index];
      const last = (ends[index] - 1) | 0;
      // Past the end of the range, its last slot is read again.
      const first = slots[index];
      const second = (first + ((first - last) >>> 31)) | 0;
      const third = (second + ((second - last) >>> 31)) | 0;
      const fourth = (third + ((third - last) >>> 31)) | 0;
      const firstKey = integers[Math.imul(first, stride)];
      const fourthKey = integers[Math.imul(fourth, stride)];
      const offset = Math.clz32(
        (+(firstKey === word) << 31) |
          (+(integers[Math.imul(second, stride)] === word) << 30) |
          (+(integers[Math.imul(third, stride)] === word) << 29) |
          (+(fourthKey === word) << 28),
      );
      let slot = (first + offset) | (0 - (offset >> 5));
      const mayLieBefore = (word - firstKey) & (starts[index] - first);
      const mayLieAfter = (fourthKey - word) & ~fourthKey & (fourth - last);
      if ((mayLieBefore | mayLieAfter) < 0) {
        const from = mayLieBefore < 0 ? first : fourth;
        slot = scanFrom(integers, stride, word, from, starts[index], last + 1);
      }
      slots[found] = slot;
      tags[found] = tags[index];
      found = (found + (~slot >>> 31)) | 0;
    }
    return found;
  };

  return { tags, slots, set, run, prefetch };
}
