import { gather } from "../memory.js";
import { LINE_FEED } from "./lines.js";
import { MISSING, mix, type SpellingTable } from "./spelling-table.js";

/** Words wait until there are half this many, so a line of up to 255 always fits. */
const CAPACITY = 512;

/**
 * Looks up the words of tabular lines, many at a time. A list of n-grams is full of rare words, whose
 * slots miss the cache; read together, those misses overlap. Fields end at a space, tab, CR or LF.
 */
export interface FieldQueue {
  /**
   * Queues `count` fields of the table's text, from `at` on, for `targets[first]` and after. Returns
   * where they end or, if the line ends first, the number found with its bits inverted.
   */
  push(table: SpellingTable, at: number, count: number, first: number): number;
  isFull(): boolean;
  /** Writes the queued values. `missing` gives that of a spelling that the table lacks. */
  flush(
    table: SpellingTable,
    targets: Int32Array,
    missing: (start: number, end: number) => number,
  ): void;
  clear(): void;
}

let shared: FieldQueue | undefined;

/** The thread's one queue. The engine compiles the arrays of a closure made only once as constants. */
export function fieldQueue(): FieldQueue {
  shared ??= createFieldQueue();
  return shared;
}

function createFieldQueue(): FieldQueue {
  // One element a queued field.
  const starts = new Int32Array(CAPACITY);
  const ends = new Int32Array(CAPACITY);
  const tails = new Int32Array(CAPACITY);
  const lows = new Int32Array(CAPACITY);
  const highs = new Int32Array(CAPACITY);
  const homes = new Int32Array(CAPACITY);
  const places = new Int32Array(CAPACITY);
  const found = new Int32Array(CAPACITY);
  const size = new Int32Array(1);
  const lineFeed = LINE_FEED;
  const step = mix;

  function push(table: SpellingTable, from: number, count: number, first: number): number {
    const { bytes, view } = table;
    const mask = (table.slots.length - 4) | 0;
    let queued = size[0];
    let at = from;
    for (let field = 0; field < count; field++, queued++) {
      for (let byte = bytes[at]; byte === 32 || byte === 9 || byte === 13; ) byte = bytes[++at];
      const start = at;
      // As in `plainRun`, but the masks that give the length also give the table's key.
      let low = view.getInt32(start, true);
      let high = view.getInt32((start + 4) | 0, true);
      const lowFlags = ((low - 0x21212121) | low) & 0x80808080;
      const highFlags = ((high - 0x21212121) | high) & 0x80808080;
      const lowMask = ~lowFlags & (lowFlags - 1);
      const highMask = ~highFlags & (highFlags - 1) & (lowMask >> 31);
      const run = (((32 - Math.clz32(lowMask)) >> 3) + ((32 - Math.clz32(highMask)) >> 3)) | 0;
      low &= lowMask >> 7;
      high &= highMask >> 7;
      let hash = step(step(run, low), high);
      let tail = run;
      at = (start + run) | 0;
      for (let byte = bytes[at]; byte !== 32 && byte !== 9 && byte !== lineFeed && byte !== 13; )
        byte = bytes[++at];
      if (at === start) return ~field;
      if (at !== start + run) {
        low = table.wordAt(start, at);
        high = at - start > 4 ? table.wordAt(start + 4, at) : 0;
        hash = table.hash(start, at, low, high);
        tail = table.tail(start, at);
      }
      starts[queued] = start;
      ends[queued] = at;
      tails[queued] = tail;
      lows[queued] = low;
      highs[queued] = high;
      homes[queued] = (hash << 2) & mask;
      places[queued] = first + field;
    }
    size[0] = queued;
    return at;
  }

  const flush: FieldQueue["flush"] = (table, targets, missing) => {
    // `missing` may grow the table. These slots then only lack its newest words, which `get` has.
    const { slots } = table;
    const count = size[0];
    size[0] = 0;
    gather(slots, homes, 0, count, found, 0);
    for (let index = 0; index < count; index++) {
      const home = homes[index];
      let value = slots[home | 3];
      if (
        ((found[index] ^ lows[index]) |
          (slots[home | 1] ^ highs[index]) |
          (slots[home | 2] ^ tails[index])) !==
        0
      ) {
        value = table.get(starts[index], ends[index]);
        if (value === MISSING) value = missing(starts[index], ends[index]);
      }
      targets[places[index]] = value;
    }
  };

  return { push, flush, isFull: () => 2 * size[0] >= CAPACITY, clear: () => void size.fill(0) };
}
