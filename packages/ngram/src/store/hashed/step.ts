import type { State } from "@nlp/core";
import { MAXIMUM_ORDER } from "@nlp/plumbing";
import { BACKOFF, FIRST_CHILD, PROBABILITY, type Records } from "./records.js";

/** For each level: the record of the word's home among the context's children, and the key there. */
const homes = /* @__PURE__ */ new Int32Array(2 * MAXIMUM_ORDER);
/** A function too large to be inlined would allocate the number that it returned. */
const result = /* @__PURE__ */ new Float64Array(1);

function advance({ trie, hasAllSuffixes }: Records, state: State, word: number, next: State): void {
  const order = trie.length;
  const unigrams = trie[0];
  const share = (word + 0.5) * (1 / unigrams.slots);
  // Every level's cache miss starts here, so that they overlap.
  let longest = 0;
  for (let level = 1, parents = unigrams.integers; level < order; level = (level + 1) | 0) {
    const context = state[level] << 2;
    const { integers, stride } = trie[level];
    if (context >= 0) {
      const start = parents[(context + FIRST_CHILD) | 0];
      const size = (parents[(context + 4 + FIRST_CHILD) | 0] - start) | 0;
      const home = Math.imul(start + ((share * size) | 0), stride);
      homes[level << 1] = home;
      homes[(level << 1) | 1] = size > 0 ? integers[home] : -1;
      longest = level;
    } else if (hasAllSuffixes) break;
    parents = integers;
  }
  let log10 = unigrams.floats[(Math.imul(word, unigrams.stride) + PROBABILITY) | 0];
  let found = word;
  let level = 1;
  for (let parents = unigrams; level <= longest; level = (level + 1) | 0) {
    const context = state[level] << 2;
    const current = trie[level];
    next[level] = found;
    let record = homes[level << 1];
    let key = context < 0 || (hasAllSuffixes && found < 0) ? -1 : homes[(level << 1) | 1];
    const { integers, stride } = current;
    if (key > word) {
      const first = Math.imul(parents.integers[(context + FIRST_CHILD) | 0], stride);
      while (key > word && record > first) key = integers[(record = (record - stride) | 0)];
    } else if (key >>> 0 < word) {
      const last = Math.imul(parents.integers[(context + 4 + FIRST_CHILD) | 0] - 1, stride);
      while (key >>> 0 < word && record < last) key = integers[(record = (record + stride) | 0)];
    }
    if (key === word) {
      found = record >> 2;
      log10 = current.floats[(record + PROBABILITY) | 0];
    } else {
      found = -1;
      if (context >= 0) log10 += parents.floats[(context + BACKOFF) | 0];
    }
    parents = current;
  }
  for (; level < order; level++, found = -1) next[level] = found;
  result[0] = log10;
}

/** log10 P(word | state) by the back-off rule. Writes the state after the word to `next`, which may be `state`. */
export function step(records: Records, state: State, word: number, next: State): number {
  advance(records, state, word, next);
  return result[0];
}
