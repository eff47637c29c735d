import { InputError } from "@nlp/core";
import { fieldQueue, LINE_FEED, MISSING, quote, SpellingTable, withRoom } from "@nlp/plumbing";
import type { Rows } from "../trie/buckets.js";

/** Whole lines of an ARPA file: n-grams of one order or, under order 0, one line that opens with a backslash. */
export interface Piece {
  order: number;
  bytes: Uint8Array;
}

export interface ParsedPiece {
  rows: Rows;
  /** How many lines there were or, if there is a fault, how many came before it. */
  lines: number;
  fault?: string;
  /** The text of a line that opens with a backslash. */
  directive?: string;
}

/** ARPA files write this for the logarithm of zero. */
export const LOG10_ZERO = -99;

const POWERS_OF_TEN = /* @__PURE__ */ Float64Array.from(
  { length: 10 },
  (_value, power) => 10 ** power,
);

export const isBlank = (byte: number): boolean => byte === 32 || byte === 9 || byte === 13;
const endsField = (byte: number): boolean => byte <= 32 && (byte === LINE_FEED || isBlank(byte));

/** Parses n-gram lines from bytes, with no strings. */
export class RowParser {
  private readonly table = new SpellingTable();
  private rows = new Int32Array(1024);
  private floats = new Float32Array(this.rows.buffer);
  private length = 0;
  private readonly queue = fieldQueue();
  /** A place on the line that a fault would be about. */
  private position = 0;

  /** `words` are the spellings by id. Unigram lines add to them. */
  constructor(
    readonly words: string[],
    commonestFirst: Iterable<number> = [],
  ) {
    const { table } = this;
    const encoder = new TextEncoder();
    table.expect(words.length);
    // Words that come first get their home slots, which are the quick ones to find.
    for (const id of commonestFirst) {
      table.reserve(3 * words[id].length);
      const { written } = encoder.encodeInto(words[id], table.bytes);
      if (table.get(0, written) === MISSING) table.add(0, written, id);
    }
  }

  parse({ order, bytes }: Piece): ParsedPiece {
    this.table.load(bytes);
    this.length = 0;
    if (order === 0)
      return { rows: new Int32Array(0), lines: 1, directive: this.text(0, bytes.length).trim() };
    const { queue } = this;
    const addWord = (start: number, end: number): number => this.addWord(start, end, order);
    let lines = 0;
    queue.clear();
    try {
      for (let at = 0; at < bytes.length; lines++) {
        this.position = at;
        const known = this.words.length;
        const { length } = this;
        at = this.parseLine(at, order) + 1;
        if (order === 1 || queue.isFull() || at >= bytes.length)
          queue.flush(this.table, this.rows, addWord);
        if (order === 1 && this.length > length && this.words.length === known) {
          throw new InputError(
            `the unigram ${quote(this.words[this.rows[length]])} is listed twice`,
          );
        }
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lines = bytes.subarray(0, this.position).filter((byte) => byte === LINE_FEED).length;
      const isCut = !bytes.includes(LINE_FEED, this.position);
      return {
        rows: new Int32Array(0),
        lines,
        fault: isCut ? "the file is cut off" : error.reason,
      };
    }
    return { rows: this.rows.slice(0, this.length), lines };
  }

  /** Returns where the line ends. */
  private parseLine(from: number, order: number): number {
    const { bytes } = this.table;
    let at = from;
    while (isBlank(bytes[at])) at++;
    if (bytes[at] === LINE_FEED) return at;
    const row = this.length;
    this.length += order + 2;
    if (this.length > this.rows.length) {
      this.rows = withRoom(this.rows, this.length);
      this.floats = new Float32Array(this.rows.buffer);
    }
    const { rows } = this;
    const first = at;
    at = this.parseNumber(at, row + order);
    if (this.floats[row + order] > 0) {
      throw new InputError(
        `the log10 probability ${this.text(first, at)} is positive, which means a probability above 1`,
      );
    }
    at = this.queue.push(this.table, at, order, row);
    if (at < 0)
      throw new InputError(
        `a ${order}-gram needs a probability and ${order} words, and this line has ${~at}`,
      );
    while (isBlank(bytes[at])) at++;
    rows[row + order + 1] = 0;
    if (bytes[at] === LINE_FEED) return at;
    at = this.parseNumber(at, row + order + 1);
    while (isBlank(bytes[at])) at++;
    if (bytes[at] !== LINE_FEED)
      throw new InputError(`this line has too many fields for a ${order}-gram`);
    return at;
  }

  /** Stores the number at `start` in `floats[target]`, and returns where it ends. */
  private parseNumber(start: number, target: number): number {
    const { bytes } = this.table;
    const first = bytes[start] === 0x2d ? start + 1 : start;
    let at = first;
    let whole = 0;
    for (; (bytes[at] - 48) >>> 0 < 10; at++) whole = (Math.imul(whole, 10) + bytes[at] - 48) | 0;
    const point = at;
    let fraction = 0;
    if (bytes[at] === 0x2e) {
      for (at++; (bytes[at] - 48) >>> 0 < 10; at++)
        fraction = (Math.imul(fraction, 10) + bytes[at] - 48) | 0;
    }
    // One whole digit and up to nine decimals is nearly every number; the rest go through a string.
    if (point !== first + 1 || at - point > 10 || !endsField(bytes[at]))
      return this.parseRareNumber(start, target);
    const value = whole + fraction / POWERS_OF_TEN[Math.max(0, at - point - 1)];
    this.floats[target] = first > start ? -value : value;
    return at;
  }

  private parseRareNumber(start: number, target: number): number {
    let end = start;
    while (!endsField(this.table.bytes[end])) end++;
    const text = this.text(start, end);
    const isDecimal = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text);
    const value = /^-inf(inity)?$/i.test(text)
      ? -Infinity
      : Math.fround(isDecimal ? Number(text) : Number.NaN);
    if (!(value < Infinity)) {
      const hint = /^-?\d+,\d+/.test(text)
        ? ": it has a decimal comma, and ARPA needs a point"
        : "";
      throw new InputError(`${quote(text)} should be a number${hint}`);
    }
    this.floats[target] = value === LOG10_ZERO ? -Infinity : value;
    return end;
  }

  private addWord(start: number, end: number, order: number): number {
    this.position = start;
    const word = this.text(start, end);
    if (order > 1)
      throw new InputError(`${quote(word)} is not among the unigrams, or this line lacks a word`);
    if (
      word.includes("\ufffd") &&
      new TextEncoder().encode(word).join() !== this.table.bytes.subarray(start, end).join()
    ) {
      throw new InputError(
        "the file is not valid UTF-8; convert it first, as in nlp convert --encoding latin1",
      );
    }
    this.table.add(start, end, this.words.length);
    return this.words.push(word) - 1;
  }

  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  private text(start: number, end: number): string {
    return this.decoder.decode(this.table.bytes.subarray(start, end));
  }
}

/** Each id's spelling in the file, and the ids in order of probability. */
export interface Lexicon {
  spellings: string[];
  commonestFirst: Int32Array;
}

/** The work of one thread on the orders above 1. */
export function parseTask({ spellings, commonestFirst }: Lexicon): (piece: Piece) => ParsedPiece {
  const parser = new RowParser(spellings, commonestFirst);
  return (piece) => parser.parse(piece);
}
