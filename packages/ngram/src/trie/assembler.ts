import { InputError, type Vocabulary } from "@nlp/core";
import { quote } from "@nlp/core/internal";
import { addLevel } from "./builder.js";
import { Cursor } from "./cursor.js";
import { BATCH, lookUps } from "./look-ups.js";
import { PLACED_FIELDS, sortRows } from "./sort-rows.js";
import { stateAfter, step } from "./step.js";
import {
  BACKOFF,
  FIRST_CHILD,
  findChild,
  HOLE,
  type Level,
  PROBABILITY,
  type Trie,
  WORD,
} from "./trie.js";

/**
 * N-grams of one order in any sequence. Each row is its ids, then the bits of two 32-bit floats: its
 * log10 probability and its log10 back-off weight.
 */
export type Rows = Int32Array;

/** Builds a trie from unsorted n-grams, given one order after another. */
export class Assembler {
  private readonly trie: Level[] = [];
  private placed: Int32Array[] = [];
  private backoffs: Float32Array;
  /** Rows whose context is not among the n-grams, by level. Pruning can leave such. */
  private readonly orphans: number[][] = [];

  /** The unigrams' weights are by word id. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly order: number,
    private readonly unigrams: { log10Probabilities: Float32Array; log10Backoffs: Float32Array },
    private readonly memory?: number,
  ) {
    const words = Int32Array.from(vocabulary.words.keys());
    const starts = Int32Array.of(0, words.length);
    addLevel(this.trie, order, { ...unigrams, starts, words }, memory);
    this.backoffs = unigrams.log10Backoffs;
  }

  /** Adds n-grams of the order after the last one ended. */
  add(rows: Rows): void {
    const width = this.trie.length + 3;
    const placed = new Int32Array((rows.length / width) * PLACED_FIELDS);
    let length = 0;
    for (let start = 0; start < rows.length; start += BATCH * width) {
      length = this.place(
        rows,
        start,
        Math.min(rows.length, start + BATCH * width),
        placed,
        length,
      );
    }
    this.placed.push(placed.subarray(0, length));
  }

  endOrder(): void {
    const { trie, vocabulary } = this;
    const level = trie.length - 1;
    const sorted = sortRows(this.placed.splice(0), trie[level], vocabulary.words.length);
    if (sorted.duplicate) {
      const [slot, word] = sorted.duplicate;
      const ngram = [...new Cursor(trie, level, slot).ids(), word].map(
        (id) => vocabulary.words[id],
      );
      throw new InputError(`the n-gram ${quote(ngram.join(" "))} is listed twice`);
    }
    addLevel(trie, this.order, { ...sorted, log10Backoffs: this.backoffs }, this.memory);
    this.backoffs = sorted.ownBackoffs;
  }

  /** The trie, once every order has ended. */
  finish(): Trie {
    return this.orphans.length === 0 ? this.trie : this.adoptOrphans();
  }

  private place(rows: Rows, start: number, end: number, placed: Int32Array, from: number): number {
    const { trie } = this;
    // Look-ups are tagged by row.
    const { tags, slots, set, run } = lookUps();
    const scale = 1 / trie[0].slots;
    const level = trie.length;
    let count = 0;
    for (let row = start; row < end; row += level + 3) {
      slots[count] = rows[row];
      tags[count++] = row;
    }
    for (let depth = 1; depth < level; depth++) {
      const { integers } = trie[depth - 1];
      let pending = 0;
      for (let index = 0; index < count; index++) {
        const first = integers[4 * slots[index] + FIRST_CHILD];
        const last = integers[4 * slots[index] + 4 + FIRST_CHILD];
        if (first < last)
          set(pending++, tags[index], rows[tags[index] + depth], first, last, scale);
      }
      count = run(trie[depth], pending);
    }
    for (let row = start, index = 0; row < end; row += level + 3) {
      if (index < count && tags[index] === row) index++;
      else {
        this.orphans[level] ??= [];
        this.orphans[level].push(...rows.subarray(row, row + level + 3));
      }
    }
    let length = from;
    for (let index = 0; index < count; index++) {
      const last = tags[index] + level;
      placed[length++] = slots[index];
      placed[length++] = rows[last];
      placed[length++] = rows[last + 1];
      placed[length++] = rows[last + 2];
    }
    return length;
  }

  /**
   * Assembles again with each missing context added. It gets the probability that the back-off rule
   * gave it, and no back-off weight, so no score changes.
   */
  private adoptOrphans(): Trie {
    const again = new Assembler(this.vocabulary, this.order, this.unigrams, this.memory);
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
    for (const ids of blanks.flatMap((level) => [...level.values()])) {
      const level = ids.length - 1;
      const state = stateAfter(trie, ids.slice(1, -1));
      const backoff = trie[level - 1].floats[4 * locate(trie, ids.slice(0, -1)) + BACKOFF];
      trie[level].floats[4 * locate(trie, ids) + PROBABILITY] = Math.min(
        0,
        backoff + step(trie, state, ids[level], state),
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
