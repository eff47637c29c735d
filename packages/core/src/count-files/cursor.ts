import {
  decodeLines,
  InputError,
  LINE_FEED,
  lineBlocks,
  type Place,
  quote,
  type TextSource,
} from "@nlp/plumbing";
import { Bytes, SPACE, sharedLength, TAB, ZERO } from "./bytes.js";
import { OrderSample } from "./order-sample.js";
import type { CountSettings } from "./settings.js";

const CARRIAGE_RETURN = 13;

/** SRILM's separators. It takes a vertical tab or a form feed as part of a word. */
const isSpace = (byte: number): boolean =>
  byte === SPACE || byte === TAB || byte === CARRIAGE_RETURN;

/** Where the first control character lies, or -1 if a space before it may be needless. */
function plainEnd(view: DataView, start: number): number {
  for (let at = start, afterSpace = 0x80; ; at += 4) {
    const four = view.getInt32(at, true);
    const spaces = ~(((four & 0x7f7f7f7f) + 0x5f5f5f5f) | four) & 0x80808080;
    const controls = ~(((four & 0x7f7f7f7f) + 0x60606060) | four) & 0x80808080;
    if ((spaces & ((spaces << 8) | afterSpace)) !== 0) return -1;
    if (controls !== 0) return at + ((31 - Math.clz32(controls & -controls)) >> 3);
    afterSpace = spaces >>> 24;
  }
}

/**
 * Steps through the rows of a count file. Whatever white space the file has, a row's key is its
 * words with one space between them and a tab at the end.
 *
 * @example while (cursor.next() || (await cursor.refill())) use(cursor);
 */
export class CountCursor {
  readonly text = new Bytes();
  /** Where the key lies in `text`, and its length. */
  start = 0;
  length = 0;
  count = 0;
  /** How many bytes the key shares with the one before. */
  shared = 0;
  /** Whether it sorts before that one. */
  descends = false;
  hasSettings = false;
  readonly sample = new OrderSample();
  private line = 0;
  private at = 0;
  private readonly blocks: AsyncGenerator<Uint8Array>;

  constructor(
    private readonly source: TextSource,
    private readonly settings: CountSettings,
    /** Sees each block of lines, with the place of its first, before it is parsed. */
    private readonly onBlock: (block: Uint8Array, place: Place) => void,
  ) {
    this.blocks = lineBlocks(source);
  }

  get place(): Place {
    return { source: this.source.name, line: this.line };
  }

  /** Moves to the next line. Returns false if that is not a row or is not loaded: then `refill`. */
  next(): boolean {
    const start = this.at;
    if (start >= this.text.length) return false;
    const { array, view } = this.text;
    this.line++;
    const tab = plainEnd(view, start);
    if (tab < 0 || array[tab] !== TAB) return this.nextIrregular();
    let count = 0;
    let at = tab + 1;
    for (; (array[at] - ZERO) >>> 0 <= 9; at++) count = 10 * count + (array[at] - ZERO);
    if (array[at] !== LINE_FEED || at === tab + 1 || at - tab > 16) return this.nextIrregular();
    this.at = at + 1;
    this.accept(start, tab + 1 - start, count);
    return true;
  }

  /** Moves to the next row however far it is. Returns false at the end of the file. */
  async refill(): Promise<boolean> {
    const { text } = this;
    while (!this.next()) {
      if (this.at < text.length) continue;
      const { value: block } = await this.blocks.next();
      if (!block) return false;
      this.onBlock(block, { source: this.source.name, line: this.line + 1 });
      // The last key stays, to be compared with the next.
      text.array.copyWithin(0, this.start, this.start + this.length);
      this.start = 0;
      this.at = this.length;
      text.length = this.length;
      text.appendArray(block);
      if (block.at(-1) !== LINE_FEED) text.array[text.length++] = LINE_FEED;
    }
    return true;
  }

  async close(): Promise<void> {
    await this.blocks.return(undefined);
  }

  private accept(start: number, length: number, count: number): void {
    const { array, view } = this.text;
    const limit = Math.min(length, this.length);
    const shared = sharedLength(view, start, view, this.start, 0, limit);
    this.descends = shared < limit && array[start + shared] < array[this.start + shared];
    this.shared = shared;
    this.start = start;
    this.length = length;
    this.count = count;
    if (!this.sample.isSettled && shared < length) this.sample.add(array, start, start + length);
  }

  /** Reads a line that is spaced in any other way, and closes up its words where they lie. */
  private nextIrregular(): boolean {
    const { array } = this.text;
    const start = this.at;
    let end = start;
    while (array[end] !== LINE_FEED) end++;
    this.at = end + 1;
    while (end > start && isSpace(array[end - 1])) end--;
    if (end === start) return false;
    let digits = end;
    while (digits > start && (array[digits - 1] - ZERO) >>> 0 <= 9) digits--;
    if (digits === start || !isSpace(array[digits - 1])) return this.readOther(start, end);
    let count = 0;
    for (let at = digits; at < end; at++) count = 10 * count + (array[at] - ZERO);
    if (count > Number.MAX_SAFE_INTEGER)
      throw new InputError("this count is above 2^53 − 1, the largest that is exact", this.place);
    let to = start;
    for (let at = start; at < digits; at++) {
      if (!isSpace(array[at])) array[to++] = array[at];
      else if (to > start && array[to - 1] !== SPACE) array[to++] = SPACE;
    }
    if (to === start) return this.readOther(start, end);
    array[to - 1] = TAB;
    this.accept(start, to - start, count);
    return true;
  }

  private readOther(start: number, end: number): false {
    const [line] = decodeLines(this.text.array.subarray(start, end), this.place);
    if (!this.settings.add(line, this.place)) {
      throw new InputError(
        `a line of counts is an n-gram and then a whole number, but this is ${quote(line)}`,
        this.place,
      );
    }
    this.hasSettings = true;
    return false;
  }
}
