import { InputError } from "@nlp/core";
import { LINE_FEED, MISSING, quote, SpellingTable, withRoom } from "@nlp/plumbing";
import type { Rows } from "../rows/sort-rows.js";
import { endsField, isBlank, WordReader } from "./word-reader.js";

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

/** Like `maskOfRun`, for four bytes from which the code of "0" has been taken: it stops at one above 9. */
function maskOfDigits(values: number): number {
  const flags = ((values + 0x76767676) | values) & 0x80808080;
  return ~flags & (flags - 1);
}

/** Joins four digits, the first in the lowest byte: into pairs (10 · 2^8 + 1), then the pairs (100 · 2^16 + 1). */
function joinDigits(values: number): number {
  return Math.imul((Math.imul(values, 2561) >>> 8) & 0x00ff00ff, 6553601) >>> 16;
}

/** Parses n-gram lines from bytes, with no strings. */
export class RowParser {
  private readonly table = new SpellingTable();
  private rows = new Int32Array(1024);
  private floats = new Float32Array(this.rows.buffer);
  private length = 0;
  private spare: Int32Array = new Int32Array(0);
  private readonly reader = new WordReader(this.table);
  /** A place on the line that a fault would be about. */
  private position = 0;

  /** Without a lexicon: the words that unigram lines brought, which their rows number in this sequence. */
  readonly spellings: string[] = [];

  constructor({ spellings, ids }: Lexicon = { spellings: [], ids: [] }) {
    const { table } = this;
    const encoder = new TextEncoder();
    table.expect(spellings.length);
    for (const [index, spelling] of spellings.entries()) {
      table.reserve(3 * spelling.length);
      const { written } = encoder.encodeInto(spelling, table.bytes);
      if (table.get(0, written) === MISSING) table.add(0, written, ids[index]);
    }
  }

  parse({ order, bytes }: Piece): ParsedPiece {
    this.table.load(bytes);
    this.length = 0;
    if (order === 0)
      return { rows: new Int32Array(0), lines: 1, directive: this.text(0, bytes.length).trim() };
    const { reader } = this;
    const addWord = (start: number, end: number): number => this.addWord(start, end, order);
    let lines = 0;
    reader.clear();
    try {
      for (let at = 0; at < bytes.length; lines++) {
        this.position = at;
        at = this.parseLine(at, order) + 1;
        if (reader.isFull || at >= bytes.length) reader.flush(this.rows, addWord);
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
    const rows = withRoom(this.spare, this.length).subarray(0, this.length);
    rows.set(this.rows.subarray(0, this.length));
    this.spare = new Int32Array(0);
    return { rows, lines };
  }

  /** Takes back rows that are done with. New ones for every piece would keep the garbage collector busy. */
  recycle(rows: Rows): void {
    this.spare = new Int32Array(rows.buffer);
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
    at = this.reader.read(at, order, rows, row);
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
    // One whole digit and no exponent is nearly every number; the rest go through a string.
    let value = bytes[first] - 48;
    if (value >>> 0 > 9) return this.parseRareNumber(start, target);
    let at = first + 1;
    if (bytes[at] === 0x2e) {
      // Eight decimals at once, with no loop whose end the processor must guess.
      const high = view.getInt32((at + 1) | 0, true) ^ 0x30303030;
      const low = view.getInt32((at + 5) | 0, true) ^ 0x30303030;
      const highMask = maskOfDigits(high);
      const lowMask = maskOfDigits(low) & (highMask >> 31);
      at = (at + 1 + ((64 - Math.clz32(highMask) - Math.clz32(lowMask)) >> 3)) | 0;
      value += joinDigits(high & (highMask >> 7)) * 1e-4 + joinDigits(low & (lowMask >> 7)) * 1e-8;
      for (let unit = 1e-9; (bytes[at] - 48) >>> 0 < 10; unit *= 0.1)
        value += (bytes[at++] - 48) * unit;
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
        'the file is not valid UTF-8; name its encoding, as in `encoding: "latin1"`',
      );
    }
    this.table.add(start, end, this.spellings.length);
    return this.spellings.push(word) - 1;
  }

  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  private text(start: number, end: number): string {
    return this.decoder.decode(this.table.bytes.subarray(start, end));
  }
}

/** The words that longer n-grams may have, and the id of each. A spelling's first entry counts. */
export interface Lexicon {
  spellings: string[];
  ids: number[];
}

/** The work of a worker on the orders above 1. */
export function parseTask(lexicon: Lexicon): (piece: Piece) => ParsedPiece {
  const parser = new RowParser(lexicon);
  return (piece) => parser.parse(piece);
}
