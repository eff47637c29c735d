import { withRoom } from "../memory.js";
import { LINE_FEED } from "./lines.js";

/** What `SpellingTable.get` returns for bytes that it has not been given. */
export const MISSING = -0x40000000;

/** The bytes in a slot's first two integers. */
const HEAD_BYTES = 8;
/** Spellings of up to this many bytes lie wholly in their slot: 98% of English tokens. */
const SLOT_BYTES = 11;
/** The tail of no slot. */
const TOO_LONG = 15;
const LOW_MASKS = Int32Array.of(0, 0xff, 0xffff, 0xffffff, -1, -1, -1, -1, -1);
const HIGH_MASKS = Int32Array.of(0, 0, 0, 0, 0, 0xff, 0xffff, 0xffffff, -1);

/**
 * How many of the 8 bytes at `at` come before the first that is a space, a control or not ASCII.
 * It has no branch, since a loop over a word's bytes mispredicts once a word.
 */
export function plainRun(view: DataView, at: number): number {
  const low = view.getInt32(at, true);
  const high = view.getInt32(at + 4, true);
  const lowFlags = ((low - 0x21212121) | low) & 0x80808080;
  const highFlags = ((high - 0x21212121) | high) & 0x80808080;
  const lowRun = (32 - Math.clz32(~lowFlags & (lowFlags - 1))) >> 3;
  const highRun = (32 - Math.clz32(~highFlags & (highFlags - 1))) >> 3;
  return lowRun + (highRun & -(lowRun >> 2));
}

/**
 * Maps runs of bytes in the loaded text to integers, without making strings. It is open-addressed.
 * A slot holds the first 8 bytes, then the tail (or, negated, where a longer spelling lies in the
 * pool), then the value, so most look-ups touch one cache line.
 */
export class SpellingTable {
  /** The loaded text, then a line feed and room to read 8 bytes past it. */
  bytes = new Uint8Array(256);
  view = new DataView(this.bytes.buffer);
  /** The hash of the spelling last looked up. */
  readonly lastHash = new Int32Array(1);
  size = 0;
  slots = new Int32Array(4 * 256);
  /** For each long spelling: its hash, its length, and its bytes past the eighth in words of four. */
  private pool = new Int32Array(256);
  private poolLength = 1;
  private lastSlot = 0;

  /** Makes room for a text of `length` bytes, which the caller then writes into `bytes`. */
  reserve(length: number): void {
    if (length + 16 <= this.bytes.length) return;
    this.bytes = new Uint8Array(Math.max(length + 16, 2 * this.bytes.length));
    this.view = new DataView(this.bytes.buffer);
  }

  /** Makes room for this many spellings, so that none moves from the slot that it first gets. */
  expect(size: number): void {
    while (size * 8 > this.slots.length) this.grow();
  }

  load(text: Uint8Array): void {
    this.reserve(text.length);
    this.bytes.set(text);
    this.bytes[text.length] = LINE_FEED;
  }

  get(start: number, end: number): number {
    const { view, slots } = this;
    const length = end - start;
    const inline = Math.min(length, HEAD_BYTES);
    const low = view.getInt32(start, true) & LOW_MASKS[inline];
    const high = view.getInt32(start + 4, true) & HIGH_MASKS[inline];
    if (length > SLOT_BYTES) return this.getLong(start, end, low, high);
    const wanted = this.tail(start, end);
    const hash = hashSlot(low, high, wanted);
    const mask = slots.length - 4;
    this.lastHash[0] = hash;
    for (let slot = (hash << 2) & mask; ; slot = (slot + 4) & mask) {
      const tail = slots[slot + 2];
      if (((slots[slot] ^ low) | (slots[slot + 1] ^ high) | (tail ^ wanted)) === 0)
        return slots[slot + 3];
      if (tail === 0) {
        this.lastSlot = slot;
        return MISSING;
      }
    }
  }

  /** Stores a value for the spelling that `get` has just missed. */
  add(start: number, end: number, value: number): void {
    const { view, slots, lastSlot } = this;
    const length = end - start;
    const inline = Math.min(length, HEAD_BYTES);
    slots[lastSlot] = view.getInt32(start, true) & LOW_MASKS[inline];
    slots[lastSlot + 1] = view.getInt32(start + 4, true) & HIGH_MASKS[inline];
    slots[lastSlot + 2] = length > SLOT_BYTES ? -this.poolLength : this.tail(start, end);
    slots[lastSlot + 3] = value;
    if (length > SLOT_BYTES) {
      this.pool = withRoom(this.pool, this.poolLength + 2 + (length >> 2));
      this.pool[this.poolLength++] = this.lastHash[0];
      this.pool[this.poolLength++] = length;
      for (let at = start + HEAD_BYTES; at < end; at += 4)
        this.pool[this.poolLength++] = this.wordAt(at, end);
    }
    if (++this.size * 8 > slots.length) this.grow();
  }

  clear(): void {
    this.slots.fill(0);
    this.size = 0;
    this.poolLength = 1;
  }

  wordAt(at: number, end: number): number {
    return this.view.getInt32(at, true) & LOW_MASKS[Math.min(end - at, 4)];
  }

  /** A spelling's length, in four bits, under any bytes past the eighth. */
  tail(start: number, end: number): number {
    const length = end - start;
    if (length <= HEAD_BYTES) return length;
    return length > SLOT_BYTES ? TOO_LONG : (this.wordAt(start + HEAD_BYTES, end) << 4) | length;
  }

  hash(start: number, end: number, low: number, high: number): number {
    let hash = mix(mix(end - start, low), high);
    for (let at = start + HEAD_BYTES; at < end; at += 4) hash = mix(hash, this.wordAt(at, end));
    return hash;
  }

  private getLong(start: number, end: number, low: number, high: number): number {
    const { slots, pool } = this;
    const hash = this.hash(start, end, low, high);
    const mask = slots.length - 4;
    this.lastHash[0] = hash;
    let slot = (hash << 2) & mask;
    for (; slots[slot + 2] !== 0; slot = (slot + 4) & mask) {
      let entry = -slots[slot + 2];
      if (entry < 0 || slots[slot] !== low || slots[slot + 1] !== high) continue;
      if (pool[++entry] !== end - start) continue;
      let at = start + HEAD_BYTES;
      while (at < end && pool[++entry] === this.wordAt(at, end)) at += 4;
      if (at >= end) return slots[slot + 3];
    }
    this.lastSlot = slot;
    return MISSING;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 4;
    for (let from = 0; from < old.length; from += 4) {
      const tail = old[from + 2];
      if (tail === 0) continue;
      const hash = tail < 0 ? this.pool[-tail] : hashSlot(old[from], old[from + 1], tail);
      let slot = (hash << 2) & mask;
      while (slots[slot + 2] !== 0) slot = (slot + 4) & mask;
      for (let field = 0; field < 4; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}

/** What `SpellingTable.hash` gives a spelling that lies wholly in its slot. */
function hashSlot(low: number, high: number, tail: number): number {
  const hash = mix(mix(tail & 15, low), high);
  return tail > HEAD_BYTES ? mix(hash, tail >> 4) : hash;
}

export function mix(hash: number, word: number): number {
  const product = Math.imul(Math.imul(hash, 0x85ebca77) ^ word, 0x9e3779b1);
  return product ^ (product >>> 16);
}

/** The hash that `SpellingTable` gives the UTF-8 of a spelling. */
export function hashSpelling(spelling: string, scratch: SpellingTable): number {
  scratch.reserve(spelling.length * 3);
  scratch.get(0, new TextEncoder().encodeInto(spelling, scratch.bytes).written);
  return scratch.lastHash[0];
}
