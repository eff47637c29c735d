import type { State } from "@nlp/core";
import { BACKOFF, FIRST_CHILD, homeSlot, PROBABILITY, type Records, scanFrom } from "./records.js";

/**
 * log10 P(word | state) by the back-off rule. Writes the state after the word to `next`, which may be
 * `state`. It must stay short enough for the engine to inline, which is worth a sixth of its time. The
 * processor guesses that each n-gram is found, and so overlaps the levels' cache misses unaided.
 */
export function step(
  { trie, hasAllSuffixes }: Records,
  state: State,
  word: number,
  next: State,
): number {
  let parents = trie[0];
  let found = word;
  let log10 = parents.floats[(Math.imul(word, parents.stride) + PROBABILITY) | 0];
  const scale = 1 / parents.slots;
  for (let level = 1; level < trie.length; level++) {
    const context = state[level] << 2;
    const children = trie[level];
    next[level] = found;
    if (context < 0) found = -1;
    else {
      // Where every n-gram has its suffix, one that is missing has no longer form.
      if (found >= 0 || !hasAllSuffixes) {
        const start = parents.integers[(context + FIRST_CHILD) | 0];
        const end = parents.integers[(context + 4 + FIRST_CHILD) | 0];
        const home = homeSlot(word, start, end, scale);
        found =
          start === end ? -1 : scanFrom(children.integers, children.stride, word, home, start, end);
      }
      log10 =
        found < 0
          ? log10 + parents.floats[(context + BACKOFF) | 0]
          : children.floats[(Math.imul(found, children.stride) + PROBABILITY) | 0];
    }
    parents = children;
  }
  return log10;
}
