import { END_ID, START_ID, type Tokenizer } from "@nlp/core";
import { withRoom } from "@nlp/plumbing";
import { readsWords } from "../documents.js";

/** About four words, which prose seldom says twice. */
function repeatLength(tokenizer: Tokenizer): number {
  if (readsWords(tokenizer)) return 4;
  return tokenizer.settings.name === "chars" ? 20 : 6;
}

const BASE = 0x9e3779b1 | 0;

const isWord = (id: number): boolean => id !== START_ID && id !== END_ID;

/**
 * The function that gives the share of a document's tokens that lie in an n-gram which came earlier in it
 * too. So a phrase said k times has (k - 1) / k, where a count of the n-grams would miss a short loop. They
 * run on across sentences, so that short repeated lines count, and are told apart by a rolling 32-bit hash.
 */
export function repeatFinder(tokenizer: Tokenizer): (ids: Int32Array) => number {
  const length = repeatLength(tokenizer);
  // What the token that leaves the n-gram has been multiplied by.
  const leavingFactor = Number(BigInt.asIntN(32, BigInt(BASE) ** BigInt(length)));
  // Open-addressed, with 0 for a free slot. With a Set, filtering takes a tenth longer.
  let table = new Int32Array(0);
  return (ids) => {
    const shift = Math.clz32(ids.length) - 2;
    const mask = -1 >>> shift;
    table = withRoom(table, mask + 1).fill(0, 0, mask + 1);
    const seen = table;
    let count = 0;
    let repeated = 0;
    let lastRepeated = 0;
    for (let position = 0, oldest = 0, rolling = 0; position < ids.length; position++) {
      if (!isWord(ids[position])) continue;
      while (!isWord(ids[oldest])) oldest++;
      const leaving = count++ < length ? 0 : Math.imul(ids[oldest++], leavingFactor);
      rolling = Math.imul((rolling + ids[position] - leaving) | 0, BASE);
      if (count < length) continue;
      const hash = rolling || 1;
      let slot = hash >>> shift;
      while (seen[slot] !== 0 && seen[slot] !== hash) slot = (slot + 1) & mask;
      if (seen[slot] === hash) {
        repeated += Math.min(length, count - lastRepeated);
        lastRepeated = count;
      }
      seen[slot] = hash;
    }
    return repeated > 0 ? repeated / count : 0;
  };
}
