import { START_ID } from "@nlp/core";

export function hashPair(first: number, second: number): number {
  let hash = Math.imul(first, 0x85ebca77) + Math.imul(second, 0xc2b2ae3d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
  return hash ^ (hash >>> 16);
}

/** Numbers distinct pairs of integers from 0. A Map holds only 2^24, and makes `leakage` 40% slower. */
export class PairTable {
  size = 0;
  /** Open-addressed. A slot is the pair and its number plus one. */
  private slots = new Int32Array(3 * 1024);
  private mask = 1023;

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.locate(first, second) + 2] - 1;
  }

  add(first: number, second: number): number {
    const at = this.locate(first, second);
    if (this.slots[at + 2] > 0) return this.slots[at + 2] - 1;
    this.store(at, first, second, ++this.size);
    if (this.size * 3 > this.mask * 2) this.grow();
    return this.size - 1;
  }

  private locate(first: number, second: number): number {
    const { slots, mask } = this;
    for (let slot = hashPair(first, second) & mask; ; slot = (slot + 1) & mask) {
      const at = 3 * slot;
      if (slots[at + 2] === 0 || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  private store(at: number, first: number, second: number, value: number): void {
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = value;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] > 0)
        this.store(this.locate(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}

/**
 * `ngrams` numbers the n-gram that ends at each position of `ids`, or holds -1; at order 1 it is a
 * copy of `ids`. This makes each one word longer. N-grams that end before `from` get no number of
 * their own: they keep one only if they occur later too. Returns how many numbers there are.
 */
export function lengthenNgrams(ids: Int32Array, ngrams: Int32Array, from = 0): number {
  const table = new PairTable();
  for (let position = ids.length - 1; position >= 0; position--) {
    const word = ids[position];
    if (word === START_ID || ngrams[position - 1] < 0) ngrams[position] = -1;
    else if (position >= from) ngrams[position] = table.add(ngrams[position - 1], word);
    // An n-gram cannot occur later if its suffix does not.
    else if (ngrams[position] >= 0) ngrams[position] = table.find(ngrams[position - 1], word);
  }
  return table.size;
}
