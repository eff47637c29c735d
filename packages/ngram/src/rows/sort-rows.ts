// Rows are dealt into buckets by their first word. A bucket's contexts are then neighbours in the lower
// orders' tables, so finding them and sorting by them stays in the cache.
import { PairSorter, toOffsets } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import { findContexts } from "./find-contexts.js";
import { releasable, release, Spool } from "./spool.js";
import type { Workspace } from "./workspace.js";

/**
 * N-grams of one order. Each row is its ids, then the bits of two 32-bit floats: its log10
 * probability and its log10 back-off weight.
 */
export type Rows = Int32Array;

/** One order's table. A back-off weight lies beside its own n-gram, and the top order has none. */
export interface SortedOrder extends Omit<WeightTable, "log10Backoffs"> {
  ownBackoffs: Float32Array;
}

/** What a table cannot hold. */
export interface Leftovers {
  /** Rows whose context is not among the n-grams. Pruning can leave such. */
  orphans: number[];
  /** How many rows repeated an earlier one, and the ids of one of them. */
  repeats: number;
  repeated?: number[];
}

const BUCKET_ROWS = 1 << 13;
const MOST_BUCKETS = 256;

/** A table in the making, with its floats as bits. */
type Columns = Record<"starts" | "words" | "probabilities" | "backoffs", Int32Array>;

/** Gathers the rows of one order, and sorts them into a table. */
export class RowSorter {
  size = 0;
  /** The fields kept of a row. */
  readonly width: number;
  private readonly buckets: Spool[];
  /** A row's bucket is its first id, shifted right by this. */
  private readonly shift: number;
  private readonly pairs = new PairSorter();

  /** `expected` is about how many rows will come. */
  constructor(
    private readonly order: number,
    private readonly hasBackoffs: boolean,
    expected: number,
    private readonly vocabularySize: number,
    private readonly space: Workspace,
  ) {
    const wanted = Math.min(MOST_BUCKETS, 1 + expected / BUCKET_ROWS);
    this.shift = 32 - Math.clz32(vocabularySize / wanted);
    this.buckets = Array.from(
      { length: ((vocabularySize - 1) >> this.shift) + 1 },
      () => new Spool(space.pages),
    );
    this.width = order + (hasBackoffs ? 2 : 1);
  }

  add(rows: Rows): void {
    const { buckets, shift, width, order } = this;
    for (let row = 0; row < rows.length; row += order + 2) {
      const bucket = buckets[rows[row] >> shift];
      const at = bucket.extend(width);
      const { open } = bucket;
      for (let field = 0; field < width; field++) open[at + field] = rows[row + field];
    }
    this.size += rows.length / (order + 2);
  }

  /** Uses the rows up. Of rows with the same ids, the first stays. `lower` are the orders below. */
  sort(lower: readonly SortedOrder[], leftovers: Leftovers): SortedOrder {
    const { order, width, space, shift, vocabularySize } = this;
    const table: Columns = {
      starts: releasable(lower[order - 2].words.length + 1),
      words: releasable(this.size),
      probabilities: releasable(this.size),
      backoffs: releasable(this.hasBackoffs ? this.size : 0),
    };
    let size = 0;
    for (const [index, bucket] of this.buckets.entries()) {
      const rows = space.take("rows", bucket.length);
      bucket.moveTo(rows);
      if (!this.hasBackoffs) release(space.pages.splice(0));
      const firstWords = [index << shift, Math.min(vocabularySize, (index + 1) << shift)];
      const { keys, first, last } = findContexts(rows, width, firstWords, lower, space);
      const part = this.sortBucket(rows, keys, last - first, size, leftovers);
      table.starts.set(part.starts, first + 1);
      table.words.set(part.words, size);
      table.probabilities.set(part.probabilities, size);
      if (this.hasBackoffs) table.backoffs.set(part.backoffs, size);
      size += part.words.length;
    }
    const floats = ({ buffer, length }: Int32Array): Float32Array =>
      new Float32Array(buffer, 0, Math.min(length, size));
    return {
      starts: table.starts,
      words: table.words.subarray(0, size),
      log10Probabilities: floats(table.probabilities),
      ownBackoffs: floats(table.backoffs),
    };
  }

  /** One bucket's part of the table, whose `starts` are where each context ends, counted from `base`. */
  private sortBucket(
    rows: Int32Array,
    keys: Int32Array,
    contexts: number,
    base: number,
    leftovers: Leftovers,
  ): Columns {
    const { order, width, space, hasBackoffs } = this;
    const ends = space.take("starts", contexts + 1).fill(0);
    const sequence = space.take("sequence", keys.length);
    groupByKey(keys, ends, sequence);
    for (const row of sequence.subarray(0, ends[0])) {
      const fields = rows.subarray(row * width, (row + 1) * width);
      leftovers.orphans.push(...fields, ...(hasBackoffs ? [] : [0]));
    }
    // The keys are done with.
    const words = keys;
    const size = this.orderByWord(rows, sequence, ends, words, base, leftovers);
    const probabilities = space.take("probabilities", size);
    const backoffs = space.take("backoffs", size);
    takeField(rows, width, order, sequence, probabilities);
    if (hasBackoffs) takeField(rows, width, order + 1, sequence, backoffs);
    return { starts: ends.subarray(1), words: words.subarray(0, size), probabilities, backoffs };
  }

  /** Sorts each context's rows, and closes up over orphans and repeats. Returns how many stay. */
  private orderByWord(
    rows: Int32Array,
    sequence: Int32Array,
    ends: Int32Array,
    words: Int32Array,
    base: number,
    leftovers: Leftovers,
  ): number {
    const { order, width } = this;
    takeField(rows, width, order - 1, sequence, words);
    let size = 0;
    for (let context = 1, index = ends[0]; context < ends.length; context++) {
      const start = size;
      const end = ends[context];
      if (end - index > 1) this.pairs.sort(words, sequence, index, end);
      for (; index < end; index++) {
        const row = sequence[index];
        if (size > start && words[size - 1] === words[index]) {
          leftovers.repeats++;
          leftovers.repeated ??= [...rows.subarray(row * width, row * width + order)];
        } else {
          words[size] = words[index];
          sequence[size++] = row;
        }
      }
      ends[context] = base + size;
    }
    return size;
  }
}

function takeField(
  rows: Int32Array,
  width: number,
  field: number,
  sequence: Int32Array,
  target: Int32Array,
): void {
  for (let index = 0; index < target.length; index++)
    target[index] = rows[sequence[index] * width + field];
}

/** A stable counting sort of the row numbers. It leaves `ends[key + 1]` where that key's rows end. */
function groupByKey(keys: Int32Array, ends: Int32Array, sequence: Int32Array): void {
  for (let row = 0; row < keys.length; row++) ends[keys[row] + 1]++;
  toOffsets(ends);
  for (let row = 0; row < keys.length; row++) sequence[ends[keys[row] + 1]++] = row;
}
