import type { WorkOptions } from "@nlp/core";
import { checkpoint, damaged } from "@nlp/plumbing";
import { writeLog10 } from "@nlp/smoothing/internal";
import { fromLog10 } from "../from-log10.js";
import { addLevel } from "../trie/builder.js";
import {
  BACKOFF,
  FIRST_CHILD,
  HOLE,
  type Level,
  PROBABILITY,
  type Trie,
  WORD,
} from "../trie/trie.js";
import { linkSuffixes } from "./suffixes.js";
import { emptyTable, type Table, unigramTable } from "./table.js";

/** No real back-off weight comes near this, and sums of such weights stay finite. */
export const MAXIMUM_LOG10_BACKOFF = 100;

function tableOf(parents: Level, { integers, floats, stride, size }: Level): Table {
  const table = emptyTable(parents.size, size);
  const { starts, backoffs, words, probabilities } = table;
  const { integers: parentIntegers, floats: parentFloats } = parents;
  for (let record = 0, context = 0, index = 0; record < 4 * parents.slots; record += 4) {
    if (parentIntegers[record + WORD] === HOLE) continue;
    const end = parentIntegers[record + 4 + FIRST_CHILD];
    for (let slot = parentIntegers[record + FIRST_CHILD], previous = -1; slot < end; slot++) {
      const word = integers[slot * stride + WORD];
      if (word === HOLE) continue;
      if (word <= previous) throw damaged("its n-grams are out of order");
      previous = word;
      words[index] = word;
      probabilities[index++] = fromLog10(floats[slot * stride + PROBABILITY]);
    }
    backoffs[context] = fromLog10(Math.min(MAXIMUM_LOG10_BACKOFF, parentFloats[record + BACKOFF]));
    starts[++context] = index;
  }
  return table;
}

/** A trie's n-grams, and any suffixes of them that it lacks. They give the same scores. */
export function tablesOf(trie: Trie, work: WorkOptions): Table[] {
  const { floats, stride, size } = trie[0];
  const tables = [unigramTable(size)];
  for (let id = 0; id < size; id++)
    tables[0].probabilities[id] = fromLog10(floats[id * stride + PROBABILITY]);
  for (let level = 1; level < trie.length; level++)
    tables.push(tableOf(trie[level - 1], trie[level]));
  for (let level = 1; level < trie.length; level++) {
    checkpoint(work, "Linking n-grams", level, trie.length);
    linkSuffixes(tables, level);
  }
  return tables;
}

/** Overwrites `values`: fresh memory would cost as much as the logarithms. */
function toLog10(values: Float64Array, maximum: number): Float32Array {
  const log10 = new Float32Array(values.buffer, values.byteOffset, values.length);
  const greatest = 10 ** maximum;
  for (let index = 0; index < values.length; index++)
    if (values[index] > greatest) values[index] = greatest;
  writeLog10(values, values.length, log10, 0);
  return log10;
}

/** It uses the tables up. `memory` is the most bytes that the trie may take. */
export function trieOf(tables: readonly Table[], memory?: number): Trie {
  const trie: Level[] = [];
  for (const { starts, words, probabilities, backoffs } of tables) {
    const log10Probabilities = toLog10(probabilities, 0);
    const log10Backoffs = toLog10(backoffs, MAXIMUM_LOG10_BACKOFF);
    addLevel(trie, tables.length, { starts, words, log10Probabilities, log10Backoffs }, memory);
  }
  return trie;
}
