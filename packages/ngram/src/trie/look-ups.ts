// A look-up waits on memory, but independent reads overlap. So look-ups go in batches, and the reads
// that miss the cache have a loop of their own. The other loops avoid branches whose outcome is a coin
// toss: on English at order 5, that alone takes a fifth off the time of scoring.
import { homeSlot, type Level, scanFrom } from "./trie.js";

/** The most look-ups in a batch. Their cache lines must still be there when they are used. */
export const BATCH = 512;

/** A cache line, in integers. */
const LINE = 16;

/** A batch of searches in one level, each for a word among a range of slots that is not empty. */
export class LookUps {
  /** What the caller knows each look-up by. */
  readonly tags = new Int32Array(BATCH);
  /** In: each word's home. Out: the slots of those found. `prefetch` may read three past the last. */
  readonly slots = new Int32Array(BATCH + 3);
  private readonly words = new Int32Array(BATCH);
  private readonly starts = new Int32Array(BATCH);
  private readonly ends = new Int32Array(BATCH);
  /** The look-ups that two probes did not settle, each with the slot that it reached. */
  private readonly unsettled = new Int32Array(2 * BATCH);
  /** 1 / the number of words. It also keeps what `prefetch` reads, or the engine would drop the reads. */
  private readonly numbers = new Float64Array(2);

  constructor(vocabularySize: number) {
    this.numbers[0] = 1 / vocabularySize;
  }

  set(index: number, tag: number, word: number, start: number, end: number): void {
    this.tags[index] = tag;
    this.words[index] = word;
    this.starts[index] = start;
    this.ends[index] = end;
    this.slots[index] = homeSlot(word, start, end, this.numbers[0]);
  }

  /** Does the first `count` look-ups. Moves the tags and slots of those found to the front, and returns how many. */
  run(level: Level, count: number): number {
    const { tags, slots } = this;
    this.prefetch(level, count);
    this.probe(level, count);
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
  private prefetch({ integers, stride }: Level, count: number): void {
    const { slots } = this;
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
    this.numbers[1] = bits;
  }

  /** Tries each home and one neighbour, which settles most look-ups, and scans for the rest. */
  private probe({ integers, stride }: Level, count: number): void {
    const { words, starts, ends, slots, unsettled } = this;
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
}

/** The direction from a slot that holds `key` to where `word` would be: 1, -1, or 0 if it is there or a hole. */
const towards = (word: number, key: number): number =>
  (((key - word) >>> 31) - ((word - key) >>> 31)) & ~(key >> 31);

/** All bits set if `slot` is from `first` to `last`, and else none. */
const inside = (slot: number, first: number, last: number): number =>
  ~(((slot - first) | (last - slot)) >> 31);
