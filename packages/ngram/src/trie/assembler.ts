import { InputError, type Vocabulary } from "@nlp/core";
import { noWorkers, quote, toOffsets, type Workers } from "@nlp/plumbing";
import { addLevel } from "../store/hashed/builder.js";
import { HashedStore } from "../store/hashed/hashed-store.js";
import {
  BACKOFF,
  findChild,
  HOLE,
  type Level,
  PROBABILITY,
  type Trie,
  WORD,
} from "../store/hashed/records.js";
import { Buckets, firstUnigrams, type Rows, sortBucket } from "./buckets.js";
import { Cursor } from "./cursor.js";

/** Builds a trie from unsorted n-grams, given one order after another. */
export class Assembler {
  private readonly trie: Level[] = [];
  private readonly workers: Workers;
  private readonly buckets: Buckets;
  /** Of the order last ended: its back-off weights, and the index of each bucket's first n-gram. */
  private backoffs: Float32Array;
  private firstContexts: Int32Array;
  /** Rows whose context is not among the n-grams, by level. Pruning can leave such. */
  private readonly orphans: number[][] = [];

  /** The unigrams' weights are by word id. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly order: number,
    private readonly unigrams: { log10Probabilities: Float32Array; log10Backoffs: Float32Array },
    private readonly options: { memory?: number; workers?: Workers },
  ) {
    const words = Int32Array.from(vocabulary.words.keys());
    addLevel(
      this.trie,
      order,
      { ...unigrams, starts: Int32Array.of(0, words.length), words },
      options.memory,
    );
    this.workers = options.workers ?? noWorkers;
    this.buckets = new Buckets(words.length, this.workers);
    this.backoffs = unigrams.log10Backoffs;
    this.firstContexts = firstUnigrams(words.length);
  }

  /** Adds n-grams of the order after the last one ended. */
  add(rows: Rows): void {
    this.buckets.add(rows, this.trie.length + 3);
  }

  endOrder(): void {
    const { trie, vocabulary, buckets, workers, firstContexts } = this;
    const level = trie.length - 1;
    const integers = (length: number): Int32Array => workers.allocate(Int32Array, length);
    const firstRows = Int32Array.of(...buckets.sizes, 0);
    const size = toOffsets(firstRows);
    workers.threadsFor(size);
    const columns = {
      starts: integers(trie[level].size + 1),
      words: integers(size),
      probabilities: integers(size),
      backoffs: integers(size),
    };
    const hasOrphans = integers(1);
    const duplicates = integers(2 * buckets.sizes.length);
    const pieces = Int32Array.from(buckets.pieces);
    workers.run(
      sortBucket,
      {
        trie,
        blocks: buckets.blocks,
        pieces,
        firstContexts,
        firstRows,
        columns,
        hasOrphans,
        duplicates,
      },
      buckets.sizes.length,
    );
    if (hasOrphans[0]) {
      this.setOrphansAside();
      this.endOrder();
      return;
    }
    const repeated = duplicates.findIndex((value) => value > 0);
    if (repeated >= 0) {
      const ids = [
        ...new Cursor(trie, level, duplicates[repeated] - 1).ids(),
        duplicates[repeated + 1],
      ];
      throw new InputError(
        `the n-gram ${quote(ids.map((id) => vocabulary.words[id]).join(" "))} is listed twice`,
      );
    }
    const floats = (bits: Int32Array): Float32Array => new Float32Array(bits.buffer, 0, size);
    const { starts, words, probabilities } = columns;
    addLevel(
      trie,
      this.order,
      { starts, words, log10Probabilities: floats(probabilities), log10Backoffs: this.backoffs },
      this.options.memory,
      workers,
    );
    this.backoffs = floats(columns.backoffs);
    this.firstContexts = firstRows;
    buckets.clear();
  }

  /** The trie, once every order has ended. */
  finish(): Trie {
    return this.orphans.length === 0 ? this.trie : this.adoptOrphans();
  }

  /** Takes the rows that sorting marked out of the buckets. */
  private setOrphansAside(): void {
    const width = this.trie.length + 3;
    const orphans: number[] = [];
    const kept = this.buckets.contents().map((rows) => {
      const others = rows.slice();
      let length = 0;
      for (let row = 0; row < rows.length; row += width) {
        if (rows[row] < 0) orphans.push(~rows[row], ...rows.subarray(row + 1, row + width));
        else for (let field = 0; field < width; field++) others[length++] = rows[row + field];
      }
      return others.subarray(0, length);
    });
    this.orphans[this.trie.length] = orphans;
    this.buckets.clear();
    for (const rows of kept) this.add(rows);
  }

  /**
   * Assembles again with each missing context added. It gets the probability that the back-off rule
   * gave it, and no back-off weight, so no score changes.
   */
  private adoptOrphans(): Trie {
    const again = new Assembler(this.vocabulary, this.order, this.unigrams, this.options);
    const blanks = this.trie.map(() => new Map<string, number[]>());
    for (let level = this.order - 1; level >= 1; level--) {
      const orphans = this.orphans[level] ?? [];
      for (let row = 0; row < orphans.length; row += level + 3) {
        const ids = orphans.slice(row, row + level + 1);
        blanks[level].delete(ids.join());
        for (let length = 2; length <= level; length++) {
          const prefix = ids.slice(0, length);
          if (locate(this.trie, prefix) < 0) blanks[length - 1].set(prefix.join(), prefix);
        }
      }
    }
    for (let level = 1; level < this.order; level++) {
      again.add(rowsOf(this.trie, level));
      again.add(Int32Array.from(this.orphans[level] ?? []));
      again.add(Int32Array.from([...blanks[level].values()].flatMap((ids) => [...ids, 0, 0])));
      again.endOrder();
    }
    const { trie } = again;
    const store = new HashedStore(trie, false);
    for (const ids of blanks.flatMap((level) => [...level.values()])) {
      const level = ids.length - 1;
      const state = store.emptyState();
      for (const id of ids.slice(1, -1)) store.step(state, id, state);
      const backoff = trie[level - 1].floats[4 * locate(trie, ids.slice(0, -1)) + BACKOFF];
      trie[level].floats[4 * locate(trie, ids) + PROBABILITY] = Math.min(
        0,
        backoff + store.step(state, ids[level], state),
      );
    }
    return trie;
  }
}

function locate(trie: Trie, ids: readonly number[]): number {
  let slot = ids[0];
  for (let depth = 1; depth < ids.length && slot >= 0; depth++)
    slot = findChild(trie, depth - 1, slot, ids[depth]);
  return slot;
}

/** Every n-gram of one level, sorted. */
export function rowsOf(trie: Trie, level: number): Rows {
  const { integers, stride, slots, size } = trie[level];
  const rows = new Int32Array(size * (level + 3));
  const cursor = new Cursor(trie, level);
  for (let slot = 0, at = 0; slot < slots; slot++) {
    if (integers[slot * stride + WORD] === HOLE) continue;
    cursor.moveTo(slot);
    for (let depth = 0; depth <= level; depth++) rows[at++] = cursor.word(depth);
    rows[at++] = integers[slot * stride + PROBABILITY];
    rows[at++] = stride === 2 ? 0 : integers[slot * stride + BACKOFF];
  }
  return rows;
}
