import { END_ID, START_ID, type Tokenizer } from "@nlp/core";
import { withRoom } from "@nlp/plumbing";
import { readsWords } from "../documents.js";

/** About four words, which prose seldom says twice. */
export function repeatLength(tokenizer: Tokenizer): number {
  if (readsWords(tokenizer)) return 4;
  return tokenizer.settings.name === "chars" ? 20 : 6;
}

const BASE = 0x9e3779b1;

/**
 * For each document, the share of its n-grams of `length` tokens that came earlier in it too. They run
 * on across sentences, so that short repeated lines count. N-grams are told apart by a 32-bit hash.
 */
export function repeatedShares(ids: Int32Array, ends: Int32Array, length: number): Float64Array {
  const shares = new Float64Array(ends.length);
  let leavingFactor = 1;
  for (let power = 0; power < length; power++) leavingFactor = Math.imul(leavingFactor, BASE);
  let words = new Int32Array(0);
  // Open-addressed, with 0 for a free slot. With a Set, filtering takes half as long again.
  let seen = new Int32Array(0);
  for (let document = 0, position = 0; document < ends.length; document++) {
    const end = ends[document];
    const shift = Math.clz32(end - position + 1) - 2;
    const mask = -1 >>> shift;
    words = withRoom(words, end - position);
    seen = withRoom(seen, mask + 1).fill(0, 0, mask + 1);
    let count = 0;
    let repeats = 0;
    for (let rolling = 0; position < end; position++) {
      const id = ids[position];
      if (id === START_ID || id === END_ID) continue;
      const leaving = count < length ? 0 : Math.imul(words[count - length], leavingFactor);
      rolling = Math.imul((rolling + id - leaving) | 0, BASE);
      words[count++] = id;
      if (count < length) continue;
      const hash = rolling || 1;
      let slot = hash >>> shift;
      while (seen[slot] !== 0 && seen[slot] !== hash) slot = (slot + 1) & mask;
      if (seen[slot] === hash) repeats++;
      seen[slot] = hash;
    }
    if (repeats > 0) shares[document] = repeats / (count - length + 1);
  }
  return shares;
}
