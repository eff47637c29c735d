import { LimitError } from "@nlp/core";
import { damaged, sharedArray } from "@nlp/plumbing";
import type { ModelParts } from "../model.js";
import {
  BACKOFF,
  hashTableOf,
  KEY_HIGH,
  KEY_LOW,
  PROBABILITY,
  type TableData,
  UNIGRAM_STRIDE,
} from "../store/probing/hash-table.js";
import { ProbingStore } from "../store/probing/probing-store.js";
import { checkVersion, type Header } from "./header.js";
import type { Input, Reading } from "./input.js";
import { areWeights, badWeight, type KenlmOptions, readWords } from "./words.js";

/** Searches index a table's integers with 31 bits. */
const MOST_TABLE_BYTES = 2 ** 33 - 4;

/** KenLM multiplies in single precision. */
function bucketsFor(entries: number, multiplier: number): number {
  return Math.max(entries + 1, Math.floor(Math.fround(multiplier * Math.fround(entries))));
}

/** Makes sure that every search ends, and that every score is a number. */
function checkTable(table: TableData, level: number, entries: number): void {
  const { integers, stride, buckets } = hashTableOf(table);
  const backoffMask = stride > BACKOFF ? -1 : 0;
  const backoffField = Math.min(BACKOFF, stride - 1);
  let used = 0;
  for (let record = 0; record < integers.length; record += stride) {
    used += +((integers[record + KEY_LOW] | integers[record + KEY_HIGH]) !== 0);
    if (!areWeights(integers[record + PROBABILITY], integers[record + backoffField] & backoffMask))
      throw badWeight(level);
  }
  // There can be more than the header says: KenLM adds the suffixes that pruning took away.
  if (used < entries || used === buckets)
    throw damaged(`order ${level + 1} has ${used} entries, and its header says ${entries}`);
}

export function* readProbing(
  input: Input,
  { kind, counts, multiplier }: Header,
  options: KenlmOptions,
): Reading<Pick<ModelParts, "store" | "vocabulary" | "tokenizer">> {
  const weights = kind.hasRestCosts ? 3 : 2;
  const shapes = counts.slice(1).map((count, index) => ({
    stride: index === counts.length - 2 ? 3 : 2 + weights,
    buckets: bucketsFor(count, multiplier),
  }));
  const sizes = shapes.map(({ stride, buckets }) => 4 * stride * buckets);
  input.expect(sizes.reduce((sum, size) => sum + size));
  if (sizes.some((size) => size > MOST_TABLE_BYTES))
    throw new LimitError("one order of the KenLM file takes 8 GiB or more, which is the limit");

  const wordTable = yield* input.view(8);
  checkVersion("the table of words", wordTable.getUint32(0, true), 0);
  // It finds a word's id by its hash. The list at the file's end tells the same.
  yield* input.skip(12 * bucketsFor(counts[0], multiplier));
  const unigrams = new Int32Array(yield* input.take(4 * weights * (counts[0] + 1)));
  const tables: TableData[] = [];
  for (const [index, shape] of shapes.entries()) {
    tables.push({ ...shape, buffer: yield* input.take(sizes[index]) });
    checkTable(tables[index], index + 1, counts[index + 1]);
  }
  const listed = wordTable.getUint32(4, true);
  const words = yield* readWords(input, listed, unigrams, weights, options);

  const buckets = words.vocabulary.words.length;
  const { buffer } = sharedArray(Int32Array, UNIGRAM_STRIDE * buckets);
  tables.unshift({ buffer, stride: UNIGRAM_STRIDE, buckets });
  const { integers, floats } = hashTableOf(tables[0]);
  // Of a word listed twice, KenLM finds the first. A marker that is not listed stays 0, <unk>.
  for (let fileId = listed - 1; fileId >= 0; fileId--)
    integers[UNIGRAM_STRIDE * words.lexicon.ids[fileId] + KEY_LOW] = fileId;
  for (let id = 0; id < buckets; id++) {
    const record = UNIGRAM_STRIDE * id;
    const own = weights * integers[record + KEY_LOW];
    floats[record + PROBABILITY] = Math.abs(words.log10Probabilities[id]);
    integers[record + PROBABILITY] |= unigrams[own] & (1 << 31);
    integers[record + BACKOFF] = unigrams[own + 1];
  }
  const store = new ProbingStore({ kind: "probing", tables, sizes: [buckets, ...counts.slice(1)] });
  return { store, vocabulary: words.vocabulary, tokenizer: words.tokenizer };
}
