import { InputError } from "@nlp/core";
import { fieldQueue, LINE_FEED, MISSING, quote, SpellingTable, withRoom } from "@nlp/core/internal";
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

/** Given four bytes less "0", keeps those before the first that is not a digit. */
function digitMask(word: number): number {
  const flags = ((word + 0x76767676) | word) & 0x80808080;
  return (~flags & (flags - 1)) >> 7;
}

/** The number that four digits spell, the first in the lowest byte. */
function fourDigits(word: number): number {
  const pairs = (Math.imul(word, 10) + (word >>> 8)) & 0x00ff00ff;
  return Math.imul(pairs, 100 * 0x10000 + 1) >>> 16;
}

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
  constructor(readonly words: string[]) {
    const { table } = this;
    const encoder = new TextEncoder();
    words.forEach((word, id) => {
      table.reserve(3 * word.length);
      const { written } = encoder.encodeInto(word, table.bytes);
      if (table.get(0, written) === MISSING) table.add(0, written, id);
    });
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
    const { bytes, view } = this.table;
    const first = bytes[start] === 0x2d ? start + 1 : start;
    const whole = bytes[first] - 48;
    // One digit, alone or with decimals, is nearly every number; the rest go through a string.
    if (whole >>> 0 > 9) return this.parseRareNumber(start, target);
    let at = first + 1;
    let value = whole;
    if (bytes[at] === 0x2e) {
      // Eight decimals at once, since a loop over them mispredicts where they end.
      const low = view.getInt32(at + 1, true) ^ 0x30303030;
      const high = view.getInt32(at + 5, true) ^ 0x30303030;
      const lowMask = digitMask(low);
      const highMask = digitMask(high) & (lowMask >> 31);
      value += (fourDigits(low & lowMask) * 10_000 + fourDigits(high & highMask)) * 1e-8;
      at += 9 - ((Math.clz32(lowMask) + Math.clz32(highMask)) >> 3);
      for (let place = 1e-9; (bytes[at] - 48) >>> 0 <= 9; place *= 0.1)
        value += (bytes[at++] - 48) * place;
    }
    if (!endsField(bytes[at])) return this.parseRareNumber(start, target);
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

/** The work of one thread on the orders above 1. */
export function parseTask(words: string[]): (piece: Piece) => ParsedPiece {
  const parser = new RowParser(words);
  return (piece) => parser.parse(piece);
}
