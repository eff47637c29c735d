import { gather, MISSING, type SpellingTable } from "@nlp/plumbing";

export function isBlank(byte: number): boolean {
  return byte === 32 || byte === 9 || byte === 13;
}

export function endsField(byte: number): boolean {
  return byte <= 32 && (byte === 10 || isBlank(byte));
}

/** A quarter of a megabyte, which holds seven in eight of a file's words. */
const CACHE_BITS = 14;
/** An entry is a spelling of up to 12 bytes, padded with zeros, and then its id. */
const ENTRY = 4;
/** The last four bytes of a spelling that an entry cannot hold. They are not UTF-8. */
const UNCACHED = -1;
/** Words wait until there are half this many, so a line of up to 255 always fits. */
const CAPACITY = 512;
/** A waiting word: its spelling as in an entry, its entry, its start and end, and its place in the rows. */
const WAITING = 7;

/** The bits of four bytes that lie below the top bit of the first space or control among them. */
function maskOfRun(bytes: number): number {
  const flags = (bytes - 0x21212121) & ~bytes & 0x80808080;
  return ~flags & (flags - 1);
}

/**
 * Turns the words of n-gram lines into ids. A large vocabulary's table is beyond the processor's
 * cache, so recent words are kept in a small one. The rest wait to be looked up together, which lets
 * their cache misses overlap. Each of the two saves a fifth or more of the time that parsing takes.
 */
export class WordReader {
  private readonly cache = new Int32Array(ENTRY << CACHE_BITS);
  private readonly waiting = new Int32Array(WAITING * CAPACITY);
  private readonly homes = new Int32Array(CAPACITY);
  private size = 0;

  constructor(private readonly table: SpellingTable) {}

  get isFull(): boolean {
    return 2 * this.size >= CAPACITY;
  }

  /**
   * Reads `count` words of the table's text, for `rows[first]` and after, which are right after `flush`.
   * Returns where they end or, if the line ends first, the number found with its bits inverted.
   */
  read(from: number, count: number, rows: Int32Array, first: number): number {
    const { cache, waiting } = this;
    const { bytes, view } = this.table;
    const shift = 32 - CACHE_BITS;
    let at = from;
    for (let field = 0; field < count; field++) {
      while (isBlank(bytes[at])) at++;
      const start = at;
      // Without a loop over the word's bytes, whose end the processor would have to guess.
      let low = view.getInt32(start, true);
      let middle = view.getInt32((start + 4) | 0, true);
      let high = view.getInt32((start + 8) | 0, true);
      const lowMask = maskOfRun(low);
      const middleMask = maskOfRun(middle) & (lowMask >> 31);
      const highMask = maskOfRun(high) & (middleMask >> 31);
      const bits = (96 - Math.clz32(lowMask) - Math.clz32(middleMask) - Math.clz32(highMask)) | 0;
      low &= lowMask >> 7;
      middle &= middleMask >> 7;
      high &= highMask >> 7;
      for (at = (start + (bits >> 3)) | 0; !endsField(bytes[at]); at++) high = UNCACHED;
      if (at === start) return ~field;
      const hash =
        Math.imul(low, 0x9e3779b1) ^ Math.imul(middle, 0x85ebca77) ^ Math.imul(high, 0xc2b2ae3d);
      const entry = (hash >>> shift) << 2;
      rows[(first + field) | 0] = cache[entry | 3];
      if (((cache[entry] ^ low) | (cache[entry | 1] ^ middle) | (cache[entry | 2] ^ high)) === 0)
        continue;
      const place = WAITING * this.size++;
      waiting[place] = low;
      waiting[place + 1] = middle;
      waiting[place + 2] = high;
      waiting[place + 3] = entry;
      waiting[place + 4] = start;
      waiting[place + 5] = at;
      waiting[place + 6] = first + field;
    }
    return at;
  }

  /** Looks up the waiting words. `missing` gives the id of a spelling that the table lacks. */
  flush(rows: Int32Array, missing: (start: number, end: number) => number): void {
    const { table, cache, waiting, homes, size } = this;
    this.size = 0;
    for (let index = 0, at = 0; index < size; index++, at += WAITING) {
      const hash = table.hash(waiting[at + 4], waiting[at + 5], waiting[at], waiting[at + 1]);
      homes[index] = (hash << 2) & (table.slots.length - 4);
    }
    // Only to bring the slots into the processor's cache.
    gather(table.slots, homes, 0, size, homes, 0);
    for (let at = 0; at < WAITING * size; at += WAITING) {
      let id = table.get(waiting[at + 4], waiting[at + 5]);
      if (id === MISSING) id = missing(waiting[at + 4], waiting[at + 5]);
      rows[waiting[at + 6]] = id;
      if (waiting[at + 2] === UNCACHED) continue;
      const entry = waiting[at + 3];
      cache[entry] = waiting[at];
      cache[entry | 1] = waiting[at + 1];
      cache[entry | 2] = waiting[at + 2];
      cache[entry | 3] = id;
    }
  }

  clear(): void {
    this.size = 0;
  }
}
