import {
  countTooLarge,
  END_ID,
  InputError,
  LimitError,
  MARKERS,
  MAXIMUM_COUNT,
  notUtf8,
  START_ID,
  withRoom,
} from "@nlp/plumbing";
import { SPACE, TAB } from "./bytes.js";
import type { CountCursor } from "./cursor.js";
import { WordList } from "./word-list.js";

/** A table's indices have 31 bits, and an array of rows may double. */
const MAXIMUM_ROWS = 2 ** 30;

/** N-grams of one length as they were read: unsorted, and perhaps repeated. */
export class Rows {
  /** Each one's context, among the rows that are a word shorter. */
  contexts = new Int32Array(16);
  words = new Int32Array(16);
  /** Unsigned. A row that only leads to longer ones has 0. */
  counts = new Int32Array(16);
  size = 0;

  add(context: number, word: number): void {
    if (this.size === this.words.length) {
      if (this.size >= MAXIMUM_ROWS)
        throw new LimitError("the counts have over a billion n-grams of one order; lower `order`");
      this.contexts = withRoom(this.contexts, this.size + 1);
      this.words = withRoom(this.words, this.size + 1);
      this.counts = withRoom(this.counts, this.size + 1);
    }
    this.contexts[this.size] = context;
    this.words[this.size] = word;
    this.counts[this.size++] = 0;
  }

  /** Whether some row does not end a sentence. If none, longer ones are absent because no sentence is that long. */
  get goesOn(): boolean {
    return this.words.subarray(0, this.size).some((word) => word !== END_ID);
  }

  /** Adds each row's count to the sum of its last word. */
  addCountsTo(sums: Float64Array): Float64Array {
    for (let row = 0; row < this.size; row++) sums[this.words[row]] += this.counts[row] >>> 0;
    return sums;
  }
}

/**
 * Collects the lines of count files as a tree. A line reuses the rows of the words that it shares
 * with the line before and adds the rest, so a sorted file takes one row a line and no look-up.
 */
export class RowReader {
  /** Each word, by its number in the rows. */
  readonly spellings = [...MARKERS];
  /** By length, up to the longest read. */
  readonly rows: Rows[] = [];
  private readonly words = new WordList();
  private readonly decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  /** Where each word of the last line ended in its key. Its row is the last of that length. */
  private readonly ends: Int32Array;
  private depth = 0;

  constructor(private readonly order: number) {
    this.ends = new Int32Array(order);
  }

  get size(): number {
    return this.rows.reduce((sum, { size }) => sum + size, 0);
  }

  /** Forgets the rows, and keeps the words' numbers. */
  clear(): void {
    for (const rows of this.rows) rows.size = 0;
    this.depth = 0;
  }

  /** Adds the cursor's row, and those after it that are loaded. */
  addLoaded(cursor: CountCursor): void {
    do {
      if (cursor.count > 0) this.add(cursor);
      else this.depth = 0;
    } while (cursor.next());
  }

  /** Checking each word once costs far less than checking every line. */
  private decode(word: number, cursor: CountCursor): string {
    try {
      return this.decoder.decode(this.words.bytesOf(word));
    } catch {
      throw notUtf8(cursor.place);
    }
  }

  private add(cursor: CountCursor): void {
    const { ends, rows, spellings } = this;
    const { text, start, shared } = cursor;
    const { array } = text;
    let depth = 0;
    while (depth < this.depth && ends[depth] < shared) depth++;
    if (depth < this.depth && ends[depth] === shared) {
      if (array[start + shared] === SPACE || array[start + shared] === TAB) depth++;
    }
    let at = depth === 0 ? start : start + ends[depth - 1] + 1;
    const end = start + cursor.length;
    for (; at < end && depth < this.order; depth++) {
      const wordStart = at;
      while (array[at] !== SPACE && array[at] !== TAB) at++;
      const word = this.words.idOfBytes(text, wordStart, at);
      if (word === spellings.length) spellings.push(this.decode(word, cursor));
      const context = depth === 0 ? 0 : rows[depth - 1].size - 1;
      if (depth > 0 && (word === START_ID || rows[depth - 1].words[context] === END_ID))
        throw new InputError("<s> can only open an n-gram, and </s> only close it", cursor.place);
      if (depth === rows.length) rows.push(new Rows());
      rows[depth].add(context, word);
      ends[depth] = at++ - start;
    }
    this.depth = depth;
    if (at < end) return;
    const { counts, size } = rows[depth - 1];
    const sum = (counts[size - 1] >>> 0) + cursor.count;
    if (sum > MAXIMUM_COUNT) throw countTooLarge();
    counts[size - 1] = sum;
  }
}
