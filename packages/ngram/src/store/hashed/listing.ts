import { damaged, partition, partStart } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import type { NgramVisitor } from "../store.js";
import { BACKOFF, FIRST_CHILD, HOLE, PROBABILITY, type Trie, WORD } from "./records.js";

/** One level without its holes. */
export function tableOf(trie: Trie, level: number): WeightTable {
  const { integers, floats, stride, slots, size } = trie[level];
  const contexts = level > 0 ? trie[level - 1].size : 1;
  const starts = new Int32Array(contexts + 1);
  const log10Backoffs = new Float32Array(contexts);
  const words = new Int32Array(size);
  const log10Probabilities = new Float32Array(size);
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

/** Visits one of `parts` runs of a level's slots. */
export function visitPart(
  trie: Trie,
  level: number,
  part: number,
  parts: number,
  visit: NgramVisitor,
): void {
  const { integers, floats, stride, slots } = trie[level];
  const end = partStart(slots, part + 1, parts);
  // The slot of each prefix of the n-gram, and last its own.
  const path = new Int32Array(level + 1).fill(partStart(slots, part, parts));
  const ids = new Int32Array(level + 1);
  const weights = new Float32Array(2);
  for (let depth = level - 1; depth >= 0; depth--) {
    const { integers: parents, slots } = trie[depth];
    const endsBefore = (slot: number): boolean =>
      parents[4 * slot + 4 + FIRST_CHILD] <= path[depth + 1];
    path[depth] = partition(0, slots, endsBefore);
    ids[depth] = parents[4 * path[depth] + WORD];
  }
  for (let slot = path[level]; slot < end; slot++) {
    const record = slot * stride;
    if (integers[record + WORD] === HOLE) continue;
    ids[level] = integers[record + WORD];
    for (let depth = level - 1, child = slot; depth >= 0; child = path[depth--]) {
      const parents = trie[depth].integers;
      let parent = path[depth];
      while (parents[4 * parent + 4 + FIRST_CHILD] <= child) parent++;
      if (parent === path[depth]) break;
      path[depth] = parent;
      ids[depth] = parents[4 * parent + WORD];
    }
    weights[0] = floats[record + PROBABILITY];
    if (stride > BACKOFF) weights[1] = floats[record + BACKOFF];
    visit(ids, weights);
  }
}
