import { LINE_FEED } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import { Cursor } from "../tables/cursor.js";
import { LOG10_ZERO } from "./row-parser.js";

/** The n-grams `start..end` of one level, after a heading. */
export interface Span {
  heading: string;
  level: number;
  start: number;
  end: number;
}

/** What the writer needs of a model. */
export interface Writable {
  tables: readonly WeightTable[];
  words: readonly string[];
  /** The first word to write: a closed vocabulary leaves out `<unk>`. */
  firstId: number;
}

const TAB = 9;
/** Two numbers, three separators, and what copying in words of four bytes may overrun. */
const LINE_OVERHEAD = 128;

/** Formats n-gram lines as bytes, with no strings. */
class RowWriter {
  /** Each word and a space, padded to a multiple of four bytes. */
  private readonly pool: Int32Array;
  /** For each word: where it lies in `pool`, and its length with the space. */
  private readonly entries: Int32Array;
  private readonly longest: number;
  /** The four ASCII digits of each number below 10,000. */
  private readonly digits = new Int32Array(10_000);
  private view = new DataView(new ArrayBuffer(1 << 16));
  private readonly encoder = new TextEncoder();

  constructor(private readonly model: Writable) {
    const { words } = model;
    const bytes = new Uint8Array(4 * words.reduce((sum, word) => sum + word.length + 1, 0));
    this.pool = new Int32Array(bytes.buffer);
    this.entries = new Int32Array(2 * words.length);
    let longest = 0;
    for (let id = 0, at = 0; id < words.length; id++) {
      const { written } = this.encoder.encodeInto(`${words[id]} `, bytes.subarray(4 * at));
      this.entries[2 * id] = at;
      this.entries[2 * id + 1] = written;
      at += (written + 3) >> 2;
      longest = Math.max(longest, written);
    }
    this.longest = longest;
    const text = Array.from(this.digits.keys(), (value) => String(value).padStart(4, "0")).join("");
    this.encoder.encodeInto(text, new Uint8Array(this.digits.buffer));
  }

  write({ heading, level, start, end }: Span): Uint8Array {
    const { tables, firstId } = this.model;
    const { log10Probabilities } = tables[level];
    const log10Backoffs = tables.at(level + 1)?.log10Backoffs;
    const cursor = new Cursor(tables, level, start);
    // Where the line before has its words, and how far into them each one starts.
    const wordStarts = new Int32Array(level + 1);
    let previous = -1;
    const room = (level + 1) * this.longest + LINE_OVERHEAD;
    let at = this.encoder.encodeInto(heading, new Uint8Array(this.view.buffer)).written;
    for (let index = level === 0 ? Math.max(start, firstId) : start; index < end; index++) {
      if (at + room > this.view.byteLength) this.grow(at + room);
      const { view } = this;
      at = this.writeNumber(log10Probabilities, index, at);
      view.setUint8(at++, TAB);
      const unchanged = cursor.moveTo(index);
      const kept = previous < 0 ? 0 : unchanged;
      for (let offset = 0; offset < wordStarts[kept]; offset += 4) {
        view.setInt32(at + offset, view.getInt32(previous + offset, true), true);
      }
      previous = at;
      at += wordStarts[kept];
      for (let depth = kept; depth <= level; depth++) {
        wordStarts[depth] = at - previous;
        at = this.writeWord(cursor.word(depth), at);
      }
      // Some readers drop a unigram that has no back-off column.
      if (log10Backoffs || level === 0) {
        view.setUint8(at - 1, TAB);
        if (log10Backoffs) at = this.writeNumber(log10Backoffs, index, at);
        else view.setUint8(at++, 0x30);
        at++;
      }
      view.setUint8(at - 1, LINE_FEED);
    }
    return new Uint8Array(this.view.buffer.slice(0, at));
  }

  private grow(length: number): void {
    const bytes = new Uint8Array(2 * length);
    bytes.set(new Uint8Array(this.view.buffer));
    this.view = new DataView(bytes.buffer);
  }

  private writeWord(id: number, at: number): number {
    const { view, pool } = this;
    const from = this.entries[2 * id];
    const length = this.entries[2 * id + 1];
    for (let offset = 0; offset < length; offset += 4)
      view.setInt32(at + offset, pool[from + (offset >> 2)], true);
    return at + length;
  }

  /** Seven decimals tell apart all 32-bit floats of size 1 or more, and are within 5e-8 of the rest. */
  private writeNumber(floats: Float32Array, index: number, from: number): number {
    const { view, digits } = this;
    const value = floats[index];
    if (!(Math.abs(value) < 9.9999999)) {
      const text = String(value === -Infinity ? LOG10_ZERO : Number(value.toPrecision(9)));
      return from + this.encoder.encodeInto(text, new Uint8Array(view.buffer, from)).written;
    }
    const scaled = (Math.abs(value) * 1e7 + 0.5) | 0;
    if (scaled === 0) {
      view.setUint8(from, 0x30);
      return from + 1;
    }
    view.setUint8(from, 0x2d);
    const at = value < 0 ? from + 1 : from;
    const high = (scaled / 10_000) | 0;
    view.setInt32(at + 1, digits[high], true);
    view.setUint16(at, (digits[high] & 0xff) | 0x2e00, true);
    view.setInt32(at + 5, digits[scaled - high * 10_000], true);
    return at + 9;
  }
}

/** The work of one thread. */
export function writeTask(model: Writable): (span: Span) => Uint8Array {
  const writer = new RowWriter(model);
  return (span) => writer.write(span);
}
