import { withRoom } from "@nlp/plumbing";

/**
 * Maps words to ids. A `Map` is slow to find a word that was just cut from a text, by about 6% of
 * a whole command, and its keys would keep that text alive.
 */
export class WordIndex {
  /** Open addressing, at most half full. A slot is a hash, then where its record starts, or 0. */
  private readonly slots: Int32Array;
  /** A record is a word's id, its length and its UTF-16 units. */
  private records: Int32Array;
  private used = 1;
  /** Random, so that no text can be slow every time. */
  private readonly seed = (Math.random() * 2 ** 30) | 0;

  /** It can hold `capacity` words. */
  constructor(capacity: number) {
    this.slots = new Int32Array(4 << (32 - Math.clz32(capacity)));
    this.records = new Int32Array(12 * capacity);
  }

  private hash(word: string): number {
    let hash = this.seed;
    for (let index = 0; index < word.length; index++) {
      hash = Math.imul(hash ^ word.charCodeAt(index), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  /** The word's id, or -1. */
  get(word: string): number {
    const { slots, records } = this;
    const { length } = word;
    const hash = this.hash(word);
    const mask = slots.length - 2;
    for (let slot = hash & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const record = slots[slot + 1];
      if (slots[slot] !== hash || records[record + 1] !== length) continue;
      let index = 0;
      while (index < length && records[record + 2 + index] === word.charCodeAt(index)) index++;
      if (index === length) return records[record];
    }
    return -1;
  }

  /** Adds a word that is not there yet. */
  add(word: string, id: number): void {
    const { slots, used: record } = this;
    const hash = this.hash(word);
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = record;
    this.used += 2 + word.length;
    if (this.used > this.records.length) this.records = withRoom(this.records, this.used);
    const { records } = this;
    records[record] = id;
    records[record + 1] = word.length;
    for (let index = 0; index < word.length; index++)
      records[record + 2 + index] = word.charCodeAt(index);
  }

  clear(): void {
    this.slots.fill(0);
    this.used = 1;
  }
}
