import { checkKind, PairSorter, refuseOptions, START_ID } from "@nlp/plumbing";
import type { CountTable } from "../counts/count-table.js";
import type { NgramCounts } from "../counts/ngram-counts.js";
import { settingsLine } from "./settings.js";
import { type NgramTree, TreeWriter } from "./tree-writer.js";
import { WordList } from "./word-list.js";

/** Count tables as a tree. Each length has its own stretch of the keys, for one context at a time. */
class TableTree implements NgramTree {
  readonly order: number;
  readonly keys: Int32Array;
  start = 0;
  end = 0;
  private readonly tables: readonly CountTable[];
  /** Each key's n-gram in its table. */
  private readonly indices: Int32Array;
  private readonly offsets = [0];

  constructor(
    private readonly counts: NgramCounts,
    private readonly ranks: Int32Array,
    private readonly sorter: PairSorter,
  ) {
    this.order = counts.order;
    this.tables = counts.tables;
    let size = 0;
    for (const { words } of this.tables) {
      size += Math.min(words.length, counts.vocabulary.words.length);
      this.offsets.push(size);
    }
    this.keys = new Int32Array(size);
    this.indices = new Int32Array(size);
  }

  open(length: number, node: number): void {
    const { keys, indices, ranks } = this;
    const { starts, words, counts } = this.tables[length];
    const context = length === 0 ? 0 : indices[node];
    this.start = this.offsets[length];
    let end = this.start;
    for (let index = starts[context]; index < starts[context + 1]; index++) {
      if (counts[index] === 0 && index !== START_ID) continue;
      keys[end] = ranks[words[index]];
      indices[end++] = index;
    }
    this.sorter.sort(keys, indices, this.start, end);
    this.end = end;
  }

  count(length: number, node: number): number {
    // Only <s> is listed with a count of 0.
    return this.tables[length - 1].counts[this.indices[node]] || this.counts.sentences;
  }
}

/**
 * Counts as the chunks of a count file: SRILM's text format, sorted by bytes.
 *
 * @example await writeWhole("corpus.counts", writeCounts(countNgrams(sentences, { order: 3 })))
 */
export function* writeCounts(counts: NgramCounts, surplus?: never): Generator<Uint8Array> {
  checkKind("counts", counts?.tables, "what countNgrams returns");
  refuseOptions(surplus);
  const words = new WordList();
  for (const word of counts.vocabulary.words) words.idOfToken(word);
  const sorter = new PairSorter();
  const { ids, ranks } = words.sort(sorter);
  yield settingsLine(counts.tokenizer.settings, counts.sentences);
  yield* new TreeWriter(new TableTree(counts, ranks, sorter), words, ids).chunks();
}
