import { START_ID } from "@nlp/core";
import { fromLog10 } from "../from-log10.js";
import type { State } from "../trie/step.js";
import { BACKOFF, FIRST_CHILD, HOLE, PROBABILITY, type Trie, WORD } from "../trie/trie.js";

const unigramsByTrie = /* @__PURE__ */ new WeakMap<Trie, Float64Array>();

function unigramProbabilities(trie: Trie): Float64Array {
  const { floats, stride, slots } = trie[0];
  const row = new Float64Array(slots).map((_zero, id) =>
    fromLog10(floats[id * stride + PROBABILITY]),
  );
  unigramsByTrie.set(trie, row);
  return row;
}

/** P(word | state) by word id. Each suffix of the context overwrites what the shorter ones gave. */
export function distribution(trie: Trie, state: State): Float64Array {
  const offsets = new Array<number>(trie.length).fill(0);
  for (let level = state.length - 1; level >= 0; level--) {
    const backoff = state[level] < 0 ? 0 : trie[level].floats[4 * state[level] + BACKOFF];
    offsets[level] = offsets[level + 1] + backoff;
  }
  const row = (unigramsByTrie.get(trie) ?? unigramProbabilities(trie)).slice();
  // A file may hold any back-off weight, and a zero times Infinity is NaN.
  const weight = Math.min(fromLog10(offsets[0]), Number.MAX_VALUE);
  for (let id = 0; id < row.length; id++) row[id] *= weight;
  for (let level = 0; level < state.length; level++) {
    if (state[level] < 0) continue;
    const { integers, floats, stride } = trie[level + 1];
    const start = trie[level].integers[4 * state[level] + FIRST_CHILD];
    const end = trie[level].integers[4 * state[level] + 4 + FIRST_CHILD];
    for (let record = start * stride; record < end * stride; record += stride) {
      const word = integers[record + WORD];
      if (word !== HOLE) row[word] = fromLog10(floats[record + PROBABILITY] + offsets[level + 1]);
    }
  }
  row[START_ID] = 0;
  return row;
}
