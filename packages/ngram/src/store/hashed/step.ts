import type { State } from "@nlp/core";
import { BACKOFF, findChild, PROBABILITY, type Records } from "./records.js";

/** log10 P(word | state) by the back-off rule. Writes the state after the word to `next`, which may be `state`. */
export function step(
  { trie, hasAllSuffixes }: Records,
  state: State,
  word: number,
  next: State,
): number {
  let log10 = trie[0].floats[word * trie[0].stride + PROBABILITY];
  let found = word;
  for (let level = 1; level < trie.length; level++) {
    const context = state[level];
    next[level] = found;
    // Where every n-gram has its suffix, one that is missing has no longer form.
    found =
      context < 0 || (hasAllSuffixes && found < 0) ? -1 : findChild(trie, level - 1, context, word);
    if (found >= 0) log10 = trie[level].floats[found * trie[level].stride + PROBABILITY];
    else if (context >= 0) log10 += trie[level - 1].floats[4 * context + BACKOFF];
  }
  return log10;
}
