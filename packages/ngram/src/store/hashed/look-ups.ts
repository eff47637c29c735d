// A look-up waits on memory, but independent reads overlap. So look-ups go in batches, and the reads
// that miss the cache have a loop of their own. The other loops avoid branches whose outcome is a coin
// toss: on English at order 5, that alone takes a fifth off the time of scoring.
import { homeSlot, type Level, scanFrom } from "./records.js";

/** The most look-ups in a batch. Their cache lines must still be there when they are used. */
export const BATCH = 512;

/** A cache line, in integers. */
const LINE = 16;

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
  // Each word's home, at first. `prefetch` may read three past the last.
  const slots = new Int32Array(BATCH + 3);
  const words = new Int32Array(BATCH);
  const starts = new Int32Array(BATCH);
  const ends = new Int32Array(BATCH);
  // The look-ups that two probes did not settle, each with the slot that it reached.
  const unsettled = new Int32Array(2 * BATCH);
  // Keeps what `prefetch` reads, or the engine would drop the reads.
  const sink = new Int32Array(1);

  /** The direction from a slot that holds `key` to where `word` would be: 1, -1, or 0 if it is there or a hole. */
  const towards = (word: number, key: number): number =>
    (((key - word) >>> 31) - ((word - key) >>> 31)) & ~(key >> 31);

  /** All bits set if `slot` is from `first` to `last`, and else none. */
  const inside = (slot: number, first: number, last: number): number =>
    ~(((slot - first) | (last - slot)) >> 31);

  function set(
    index: number,
    tag: number,
    word: number,
    start: number,
    end: number,
    scale: number,
  ): void {
    tags[index] = tag;
    words[index] = word;
    starts[index] = start;
    ends[index] = end;
    slots[index] = homeSlot(word, start, end, scale);
  }

  function run(level: Level, count: number): number {
    prefetch(level, count);
    probe(level, count);
    let found = 0;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      slots[found] = slot;
      tags[found] = tags[index];
      found = (found + (~slot >>> 31)) | 0;
    }
    return found;
  }

  /** Reads each home's cache line and the next, where a scan or the following record lies. */
  function prefetch({ integers, stride }: Level, count: number): void {
    const limit = (integers.length - 1 - LINE) | 0;
    if (limit < 0) return;
    slots[count] = slots[count + 1] = slots[count + 2] = 0;
    let bits = 0;
    for (let index = 0; index < count; index = (index + 4) | 0) {
      const first = Math.min(Math.imul(slots[index], stride), limit);
      const second = Math.min(Math.imul(slots[(index + 1) | 0], stride), limit);
      const third = Math.min(Math.imul(slots[(index + 2) | 0], stride), limit);
      const fourth = Math.min(Math.imul(slots[(index + 3) | 0], stride), limit);
      bits ^= integers[first] ^ integers[second] ^ integers[third] ^ integers[fourth];
      bits ^= integers[(first + LINE) | 0] ^ integers[(second + LINE) | 0];
      bits ^= integers[(third + LINE) | 0] ^ integers[(fourth + LINE) | 0];
    }
    sink[0] = bits;
  }

  /** Tries each home and one neighbour, which settles most look-ups, and scans for the rest. */
  function probe({ integers, stride }: Level, count: number): void {
    let left = 0;
    for (let index = 0; index < count; index++) {
      const word = words[index];
      const first = starts[index];
      const last = (ends[index] - 1) | 0;
      const home = slots[index];
      const step = towards(word, integers[Math.imul(home, stride)]);
      const slot = (home + (step & inside((home + step) | 0, first, last))) | 0;
      const key = integers[Math.imul(slot, stride)];
      const difference = key ^ word;
      slots[index] = slot | ((difference | (0 - difference)) >> 31);
      unsettled[left] = index;
      unsettled[(left + 1) | 0] = slot;
      // The product is 1 only if the word lies further on in the same direction.
      left =
        (left +
          ((Math.imul(step, towards(word, key)) + 1) &
            2 &
            inside((slot + step) | 0, first, last))) |
        0;
    }
    for (let at = 0; at < left; at += 2) {
      const index = unsettled[at];
      slots[index] = scanFrom(
        integers,
        stride,
        words[index],
        unsettled[at + 1],
        starts[index],
        ends[index],
      );
    }
  }

  return { tags, slots, set, run };
}
