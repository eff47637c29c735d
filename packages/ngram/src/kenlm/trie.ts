// KenLM's trie reads an n-gram from its last word to its first, so its n-grams are listed and sorted anew.
import { LimitError } from "@nlp/core";
import { checkpoint, damaged } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import type { ModelParts } from "../model.js";
import { Assembler } from "../rows/assembler.js";
import type { Rows } from "../rows/sort-rows.js";
import { Cursor } from "../tables/cursor.js";
import type { Header } from "./header.js";
import type { Input, Reading } from "./input.js";
import { PackedOrder, readWeightFields } from "./packed-order.js";
import { areWeights, badWeight, type KenlmOptions, readWords } from "./words.js";

/** A unigram is its two weights and a 64-bit pointer. */
const UNIGRAM_STRIDE = 4;
const POINTER = 2;
const ROWS_AT_ONCE = 1 << 14;

/** One order of the reversed trie: `words` are first words, and a "context" is a suffix. */
type Branches = Pick<WeightTable, "starts" | "words">;

function branchesOf(
  packed: PackedOrder,
  starts: Int32Array,
  ids: Int32Array,
  count: number,
  level: number,
): Branches {
  const malformed = (): Error => damaged(`order ${level + 1} has a malformed record`);
  if (starts[0] !== 0 || starts.at(-1) !== count) throw malformed();
  const words = new Int32Array(count);
  for (let suffix = 0; suffix < starts.length - 1; suffix++) {
    const end = starts[suffix + 1];
    if (end < starts[suffix] || end > count) throw malformed();
    for (let index = starts[suffix], previous = 0; index < end; index++) {
      const word = packed.word(index);
      if (word < previous || word >= ids.length) throw malformed();
      words[index] = ids[word];
      previous = word;
    }
  }
  return { starts, words };
}

/** The n-grams of the last of `trie`'s orders. */
function* rowsOf(trie: readonly Branches[], packed: PackedOrder): Generator<Rows> {
  const level = trie.length - 1;
  const count = trie[level].words.length;
  const cursor = new Cursor(trie, level);
  const width = level + 3;
  for (let index = 0; index < count; ) {
    const rows = new Int32Array(width * Math.min(ROWS_AT_ONCE, count - index));
    for (let row = 0; row < rows.length; row += width, index++) {
      cursor.moveTo(index);
      for (let depth = 0; depth <= level; depth++) rows[row + level - depth] = cursor.word(depth);
      const probability = packed.probability(index);
      const backoff = packed.backoff(index);
      if (!areWeights(probability, backoff)) throw badWeight(level);
      // Positive bits are a probability above 1, which an n-gram that KenLM added can have.
      rows[row + level + 1] = Math.min(probability, 0);
      rows[row + level + 2] = backoff;
    }
    yield rows;
  }
}

export function* readTrie(
  input: Input,
  header: Header,
  options: KenlmOptions,
): Reading<Pick<ModelParts, "store" | "vocabulary" | "tokenizer">> {
  const { counts } = header;
  // Each n-gram takes more than a bit, so this tells a damaged count from a large one.
  input.expect(Math.max(...counts) / 8);
  if (counts.some((count) => count >= 2 ** 31 - 1))
    throw new LimitError(
      "one order of the KenLM file has 2^31 n-grams or more, which is the limit",
    );
  // The words but <unk>, and then their hashes, of which the list at the file's end makes no need.
  const listed = (yield* input.view(8)).getUint32(0, true) + 1;
  yield* input.skip(8 * counts[0]);
  const weights = yield* readWeightFields(input, header);
  const unigrams = new Int32Array(yield* input.take(4 * UNIGRAM_STRIDE * (counts[0] + 2)));
  const orders: PackedOrder[] = [];
  for (const [index, fields] of weights.entries())
    orders.push(yield* PackedOrder.read(input, header, index + 1, fields));
  const words = yield* readWords(input, listed, unigrams, UNIGRAM_STRIDE, options);

  const { vocabulary, tokenizer, lexicon } = words;
  const ids = Int32Array.from(lexicon.ids.slice(0, listed));
  const assembler = new Assembler(vocabulary, counts, words, options);
  const trie: Branches[] = [{ starts: Int32Array.of(0, listed), words: ids }];
  let starts: Int32Array = new Int32Array(listed + 1).map(
    (_start, word) => unigrams[UNIGRAM_STRIDE * word + POINTER],
  );
  for (let level = 1; level < counts.length; level++) {
    const packed = orders.shift() as PackedOrder;
    trie.push(branchesOf(packed, starts, ids, counts[level], level));
    for (const rows of rowsOf(trie, packed)) {
      checkpoint(options, "Sorting n-grams", level, counts.length);
      assembler.add(rows);
    }
    assembler.endOrder();
    if (orders.length > 0) starts = packed.starts(counts[level]);
  }
  return { store: assembler.finish(), vocabulary, tokenizer };
}
