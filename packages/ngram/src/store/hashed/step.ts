import type { State } from "@nlp/core";
import { MAXIMUM_ORDER } from "@nlp/plumbing";
import {
  BACKOFF,
  FIRST_CHILD,
  HOLE,
  homeSlot,
  PROBABILITY,
  type Records,
  scanFrom,
} from "./records.js";

/** For each level: the word's home among the context's children, and the key there. */
const homes = /* @__PURE__ */ new Int32Array(2 * MAXIMUM_ORDER);
/** A function too large to be inlined would allocate the number that it returned. */
const result = /* @__PURE__ */ new Float64Array(1);

function advance({ trie, hasAllSuffixes }: Records, state: State, word: number, next: State): void {
  const order = trie.length;
  const unigrams = trie[0];
  const scale = 1 / unigrams.slots;
  // Every level's cache miss starts here, so that they overlap.
  let longest = 0;
  for (let level = 1, parents = unigrams.integers; level < order; level = (level + 1) | 0) {
    const context = state[level] << 2;
    const { integers, stride } = trie[level];
    if (context >= 0) {
      const start = parents[(context + FIRST_CHILD) | 0];
      const end = parents[(context + 4 + FIRST_CHILD) | 0];
      const home = homeSlot(word, start, end, scale) | 0;
      homes[level << 1] = home;
      homes[(level << 1) | 1] = start < end ? integers[Math.imul(home, stride)] : HOLE;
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
    const key = context < 0 || (hasAllSuffixes && found < 0) ? HOLE : homes[(level << 1) | 1];
    // A hole at the home ends the search. So does a missing suffix, where every n-gram has its own.
    found = key === HOLE ? -1 : homes[level << 1];
    if (key !== word && key !== HOLE) {
      const start = parents.integers[(context + FIRST_CHILD) | 0];
      const end = parents.integers[(context + 4 + FIRST_CHILD) | 0];
      found = scanFrom(current.integers, current.stride, word, found, start, end);
    }
    if (found >= 0) log10 = current.floats[(Math.imul(found, current.stride) + PROBABILITY) | 0];
    else if (context >= 0) log10 += parents.floats[(context + BACKOFF) | 0];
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
