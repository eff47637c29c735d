import type { State } from "@nlp/core";
import { MAXIMUM_ORDER } from "@nlp/plumbing";
import { BACKOFF, FIRST_CHILD, homeSlot, PROBABILITY, type Records, scanFrom } from "./records.js";

type Step = (records: Records, state: State, word: number, next: State) => number;

/** log10 P(word | state) by the back-off rule. Writes the state after the word to `next`, which may be `state`. */
export const step: Step = /* @__PURE__ */ createStep();

/** Made once, for the reason that `lookUps` gives. */
function createStep(): Step {
  // For each level: the start and the end of the context's children, and the word's home among them.
  const searches = new Int32Array(4 * MAXIMUM_ORDER);
  // A function too large to be inlined would allocate the number that it returned.
  const result = new Float64Array(1);

  function advance(
    { trie, hasAllSuffixes }: Records,
    state: State,
    word: number,
    next: State,
  ): void {
    const order = trie.length;
    const unigrams = trie[0];
    const scale = 1 / unigrams.slots;
    // Every level's cache miss starts here, so that they overlap. The first read is for the next step.
    let parents = unigrams.integers;
    let ahead = order > 1 ? parents[((word << 2) + 4 + FIRST_CHILD) | 0] : 0;
    let longest = 0;
    for (let level = 1; level < order; level = (level + 1) | 0) {
      const context = state[level] << 2;
      if (context < 0 && hasAllSuffixes) break;
      const { integers, stride } = trie[level];
      const start = context < 0 ? 0 : parents[(context + FIRST_CHILD) | 0];
      const end = context < 0 ? 0 : parents[(context + 4 + FIRST_CHILD) | 0];
      const home = homeSlot(word, start, end, scale);
      searches[level << 2] = start;
      searches[(level << 2) | 1] = end;
      searches[(level << 2) | 2] = home;
      if (start < end) ahead ^= integers[Math.imul(home, stride)];
      parents = integers;
      longest = level;
    }
    // Kept, or the engine would drop the reads.
    searches[0] = ahead;
    let log10 = unigrams.floats[(Math.imul(word, unigrams.stride) + PROBABILITY) | 0];
    let found = word;
    let level = 1;
    for (; level <= longest; level = (level + 1) | 0) {
      const context = state[level];
      const start = searches[level << 2];
      const end = searches[(level << 2) | 1];
      const { integers, floats, stride } = trie[level];
      next[level] = found;
      // Where every n-gram has its suffix, one that is missing has no longer form.
      found =
        start === end || (found < 0 && hasAllSuffixes)
          ? -1
          : scanFrom(integers, stride, word, searches[(level << 2) | 2], start, end);
      if (found >= 0) log10 = floats[(Math.imul(found, stride) + PROBABILITY) | 0];
      else if (context >= 0) log10 += trie[(level - 1) | 0].floats[((context << 2) + BACKOFF) | 0];
    }
    for (; level < order; level++, found = -1) next[level] = found;
    result[0] = log10;
  }

  return (records, state, word, next) => {
    advance(records, state, word, next);
    return result[0];
  };
}
