import { BACKOFF, findChild, PROBABILITY, type Trie } from "./trie.js";

/**
 * All that a model needs of the words so far. Element `k` is the slot of their last `k + 1` words, or
 * -1. Hypotheses with equal states score every continuation alike, so a decoder can merge them.
 */
export type State = Int32Array;

export function emptyState(trie: Trie): State {
  return new Int32Array(trie.length - 1).fill(-1);
}

/** log10 P(word | state) by the back-off rule. Writes the state after the word to `next`, which may be `state`. */
export function step(
  trie: Trie,
  state: State,
  word: number,
  next: State,
  hasAllSuffixes = false,
): number {
  let log10 = trie[0].floats[word * trie[0].stride + PROBABILITY];
  let found = word;
  for (let level = 0; level < trie.length - 1; level++) {
    const context = state[level];
    next[level] = found;
    // Where every n-gram has its suffix, one that is missing has no longer form.
    found =
      context < 0 || (hasAllSuffixes && found < 0) ? -1 : findChild(trie, level, context, word);
    if (found >= 0) log10 = trie[level + 1].floats[found * trie[level + 1].stride + PROBABILITY];
    else if (context >= 0) log10 += trie[level].floats[4 * context + BACKOFF];
  }
  return log10;
}

/** Sets `state` to that after the given ids. */
export function stateAfter(
  trie: Trie,
  ids: readonly number[],
  state: State = emptyState(trie),
): State {
  state.fill(-1);
  for (let index = Math.max(0, ids.length - state.length); index < ids.length; index++) {
    step(trie, state, ids[index], state);
  }
  return state;
}
