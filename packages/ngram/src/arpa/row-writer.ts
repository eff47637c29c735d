import { UNKNOWN_ID, type Vocabulary } from "@nlp/core";
import { LINE_FEED, sharedArray, withRoom } from "@nlp/plumbing";
import { visitPart } from "../store/hashed/listing.js";
import type { Trie } from "../store/hashed/records.js";
import type { NgramVisitor } from "../store/store.js";
import { LOG10_ZERO } from "./row-parser.js";

/** One of `parts` runs of a level's n-grams. */
export interface Span {
  level: number;
  part: number;
  parts: number;
}

/** What the writer needs of a model, in arrays that threads can share. */
export interface Lettering {
  order: number;
  /** A closed vocabulary leaves out `<unk>`. */
  closed: boolean;
  /** A slot for each word, and then the long ones whole. */
  spellings: Int32Array;
  longest: number;
  /** The four ASCII digits of each number below 10,000. */
  digits: Int32Array;
}

/**
 * A slot is the length of a word and a space, and then their bytes, so one read of memory finds all.
 * Beyond `SLOT_BYTES`, its last integer says where they lie instead.
 */
export const SLOT = 4;
const SLOT_BYTES = 12;

const TAB = 9;
/** Two numbers, three separators, and what copying in words of four bytes may overrun. */
const LINE_OVERHEAD = 128;

export function letteringOf({
  order,
  vocabulary,
}: {
  order: number;
  vocabulary: Vocabulary;
}): Lettering {
  const { words, closed } = vocabulary;
  const encoder = new TextEncoder();
  const room = words.reduce((sum, word) => sum + word.length + 1, SLOT * words.length);
  const bytes = new Uint8Array(4 * room);
  const slots = new Int32Array(bytes.buffer);
  let longest = 0;
  let tail = SLOT * words.length;
  for (let id = 0; id < words.length; id++) {
    const { written } = encoder.encodeInto(`${words[id]} `, bytes.subarray(4 * tail));
    const isLong = written > SLOT_BYTES;
    slots[SLOT * id] = written;
    for (let part = 1; part < SLOT; part++) slots[SLOT * id + part] = slots[tail + part - 1];
    if (isLong) {
      slots[SLOT * id + 3] = tail;
      tail += (written + 3) >> 2;
    }
    longest = Math.max(longest, written);
  }
  const share = (text: Uint8Array, length: number): Int32Array => {
    const integers = sharedArray(Int32Array, length);
    integers.set(new Int32Array(text.buffer, 0, length));
    return integers;
  };
  const numbers = Array.from({ length: 10_000 }, (_item, value) => String(value).padStart(4, "0"));
  const digits = share(encoder.encode(numbers.join("")), numbers.length);
  return { order, closed, spellings: share(bytes, tail), longest, digits };
}

/** Formats n-gram lines as bytes, with no strings. */
export class RowWriter {
  private readonly order: number;
  private readonly closed: boolean;
  private readonly spellings: Int32Array;
  private readonly longest: number;
  private readonly digits: Int32Array;
  private view: DataView;
  private length = 0;
  private readonly encoder = new TextEncoder();

  constructor(
    lettering: Lettering,
    private bytes: Uint8Array = new Uint8Array(1 << 16),
  ) {
    this.order = lettering.order;
    this.closed = lettering.closed;
    this.spellings = lettering.spellings;
    this.longest = lettering.longest;
    this.digits = lettering.digits;
    this.view = new DataView(bytes.buffer, bytes.byteOffset);
  }

  /** The lines so far, which the next will overwrite. */
  take(): Uint8Array {
    const lines = this.bytes.subarray(0, this.length);
    this.length = 0;
    return lines;
  }

  /** An `NgramVisitor`. */
  writeLine(ids: Int32Array, weights: Float32Array): void {
    const order = ids.length;
    if (order === 1 && ids[0] === UNKNOWN_ID && this.closed) return;
    const room = this.length + order * this.longest + LINE_OVERHEAD;
    if (room > this.bytes.length) {
      this.bytes = withRoom(this.bytes, room);
      this.view = new DataView(this.bytes.buffer);
    }
    const { bytes } = this;
    let at = this.writeNumber(weights, 0, this.length);
    bytes[at++] = TAB;
    for (let index = 0; index < order; index++) at = this.writeWord(ids[index], at);
    // Some readers drop a unigram that has no back-off column.
    if (order < this.order || order === 1) {
      bytes[at - 1] = TAB;
      at = this.writeNumber(weights, 1, at) + 1;
    }
    bytes[at - 1] = LINE_FEED;
    this.length = at;
  }

  private writeWord(id: number, at: number): number {
    const { view, spellings } = this;
    const slot = SLOT * id;
    const length = spellings[slot];
    const last = spellings[slot + 3];
    view.setInt32(at, spellings[slot + 1], true);
    view.setInt32(at + 4, spellings[slot + 2], true);
    view.setInt32(at + 8, last, true);
    for (let offset = 8; length > SLOT_BYTES && offset < length; offset += 4)
      view.setInt32(at + offset, spellings[last + (offset >> 2)], true);
    return at + length;
  }

  /** Seven decimals tell apart all 32-bit floats of size 1 or more, and are within 5e-8 of the rest. */
  private writeNumber(weights: Float32Array, index: number, from: number): number {
    const { view, digits } = this;
    const value = weights[index];
    if (!(Math.abs(value) < 9.9999999)) {
      const text = String(value === -Infinity ? LOG10_ZERO : Number(value.toPrecision(9)));
      return from + this.encoder.encodeInto(text, this.bytes.subarray(from)).written;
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
export function writeTask(model: {
  store: { trie: Trie };
  lettering: Lettering;
}): (span: Span) => Uint8Array {
  const writer = new RowWriter(model.lettering);
  const visit: NgramVisitor = (ids, weights) => writer.writeLine(ids, weights);
  return ({ level, part, parts }) => {
    visitPart(model.store.trie, level, part, parts, visit);
    return writer.take().slice();
  };
}
