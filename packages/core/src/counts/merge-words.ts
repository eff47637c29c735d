import { findNgram, toOffsets } from "@nlp/plumbing";
import type { CountTable } from "./count-table.js";

/**
 * The tables under a vocabulary of `size` words, in which word `w` has the id `ids[w]`. N-grams that
 * become the same are summed.
 */
export function mergeWords(
  tables: readonly CountTable[],
  ids: Int32Array,
  size: number,
): CountTable[] {
  // The new index of each n-gram of the order below, and how many there now are.
  let lower = Int32Array.of(0);
  let contexts = 1;
  return tables.map((old, level) => {
    // A context and a word as one number, which sorts without a comparator.
    const keys = new Float64Array(old.words.length);
    for (let context = 0, index = 0; context < lower.length; context++) {
      for (; index < old.starts[context + 1]; index++)
        keys[index] = lower[context] * size + ids[old.words[index]];
    }
    const distinct = keys.toSorted().filter((key, index, sorted) => key !== sorted[index - 1]);
    const starts = new Int32Array(contexts + 1);
    for (const key of distinct) starts[Math.floor(key / size)]++;
    contexts = toOffsets(starts);
    const table = {
      starts,
      words: new Int32Array(contexts).map((_zero, index) => distinct[index] % size),
      counts: new Uint32Array(contexts),
      suffixes: new Int32Array(contexts),
    };
    lower = old.words.map((word, index) => {
      const merged = findNgram(table, Math.floor(keys[index] / size), ids[word]);
      table.counts[merged] += old.counts[index];
      table.suffixes[merged] = level === 0 ? merged : lower[old.suffixes[index]];
      return merged;
    });
    return table;
  });
}
