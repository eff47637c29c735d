import { damaged, sharedArray } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import { BACKOFF, FIRST_CHILD, HOLE, PROBABILITY, type Trie, WORD } from "./records.js";

/** One level without its holes. */
export function tableOf(trie: Trie, level: number): WeightTable {
  const { integers, floats, stride, slots, size } = trie[level];
  const contexts = level > 0 ? trie[level - 1].size : 1;
  const starts = sharedArray(Int32Array, contexts + 1);
  const log10Backoffs = sharedArray(Float32Array, contexts);
  const words = sharedArray(Int32Array, size);
  const log10Probabilities = sharedArray(Float32Array, size);
  // The unigrams are the children of one record, the empty context's.
  const parents = level > 0 ? trie[level - 1].integers : Int32Array.of(0, 0, 0, 0, 0, 0, 0, slots);
  const parentFloats = new Float32Array(parents.buffer, parents.byteOffset, parents.length);
  for (let record = 0, context = 0, index = 0; context < contexts; record += 4) {
    if (parents[record + WORD] === HOLE) continue;
    const end = parents[record + 4 + FIRST_CHILD];
    for (let slot = parents[record + FIRST_CHILD], previous = -1; slot < end; slot++) {
      const word = integers[slot * stride + WORD];
      if (word === HOLE) continue;
      if (word <= previous) throw damaged("its n-grams are out of order");
      previous = word;
      words[index] = word;
      log10Probabilities[index++] = floats[slot * stride + PROBABILITY];
    }
    log10Backoffs[context] = parentFloats[record + BACKOFF];
    starts[++context] = index;
  }
  return { starts, log10Backoffs, words, log10Probabilities };
}
