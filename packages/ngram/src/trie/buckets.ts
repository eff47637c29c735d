// Unsorted n-grams are first dealt into buckets by their first word. A bucket's contexts are then
// neighbours in the trie, so finding and sorting them stays in cache, and buckets are independent.
import { type ParallelPass, type Workers, withRoom } from "@nlp/plumbing";
import { BATCH, lookUps } from "../store/hashed/look-ups.js";
import { FIRST_CHILD, type Trie } from "../store/hashed/records.js";
import { type Columns, PLACED_FIELDS, RowSorter } from "./sort-rows.js";

/**
 * N-grams of one order. Each row is its ids, then the bits of two 32-bit floats: its log10
 * probability and its log10 back-off weight.
 */
export type Rows = Int32Array;

/** Bucket `b` holds the rows whose first id, shifted right by this, is `b`. There are at most 256. */
const shiftFor = (words: number): number => Math.max(4, 24 - Math.clz32(words));

const bucketCount = (words: number): number => ((words - 1) >> shiftFor(words)) + 1;

/** A block holds at most this many integers, so that few need be sent to a worker. */
const BLOCK = 1 << 24;

/** The rows of one order, dealt into buckets. Its memory serves the next order too. */
export class Buckets {
  readonly blocks: Int32Array[] = [];
  /** For each piece added: its block, where each bucket starts in that, and where the last one ends. */
  pieces: number[] = [];
  /** The rows in each bucket. */
  readonly sizes: Int32Array;
  private block = 0;
  private used = 0;

  constructor(
    private readonly words: number,
    private readonly workers: Workers,
  ) {
    this.sizes = new Int32Array(bucketCount(words));
  }

  /** Each piece's rows, as views. */
  contents(): Rows[] {
    const { blocks, pieces } = this;
    const step = this.sizes.length + 2;
    return Array.from({ length: pieces.length / step }, (_value, piece) =>
      blocks[pieces[piece * step]].subarray(
        pieces[piece * step + 1],
        pieces[(piece + 1) * step - 1],
      ),
    );
  }

  clear(): void {
    this.pieces = [];
    this.sizes.fill(0);
    this.block = 0;
    this.used = 0;
  }

  add(rows: Rows, width: number): void {
    if (rows.length === 0) return;
    const { blocks, sizes } = this;
    for (; this.used + rows.length > (blocks[this.block]?.length ?? Infinity); this.block++)
      this.used = 0;
    blocks[this.block] ??= this.workers.allocate(
      Int32Array,
      Math.max(rows.length, Math.min(BLOCK, 256 << Math.min(16, 4 * this.block))),
    );
    const block = blocks[this.block];
    const shift = shiftFor(this.words);
    const cursors = new Int32Array(sizes.length);
    for (let row = 0; row < rows.length; row += width) cursors[rows[row] >> shift]++;
    this.pieces.push(this.block);
    for (let bucket = 0; bucket < sizes.length; bucket++) {
      const size = cursors[bucket];
      sizes[bucket] += size;
      this.pieces.push(this.used);
      cursors[bucket] = this.used;
      this.used += size * width;
    }
    this.pieces.push(this.used);
    deal(rows, width, shift, cursors, block);
  }
}

function deal(
  rows: Rows,
  width: number,
  shift: number,
  cursors: Int32Array,
  block: Int32Array,
): void {
  for (let from = 0; from < rows.length; ) {
    const bucket = rows[from] >> shift;
    let to = cursors[bucket];
    for (const end = from + width; from < end; ) block[to++] = rows[from++];
    cursors[bucket] = to;
  }
}

export interface Sorting {
  /** The orders below. */
  trie: Trie;
  blocks: Int32Array[];
  pieces: Int32Array;
  /** The index of each bucket's first context, and of its first n-gram. */
  firstContexts: Int32Array;
  firstRows: Int32Array;
  columns: Columns;
  /** Set to 1 if a row's context is not in the trie. The first id of such a row is inverted. */
  hasOrphans: Int32Array;
  /** For each bucket: 1 + the parent's slot, and the word, of an n-gram that came twice. */
  duplicates: Int32Array;
}

/** Writes the rows `start..end` whose context is in the trie, as placed rows, and returns the new length. */
function place(
  trie: Trie,
  rows: Rows,
  start: number,
  end: number,
  placed: Int32Array,
  from: number,
): number {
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
      if (first < last) set(pending++, tags[index], rows[tags[index] + depth], first, last, scale);
    }
    count = run(trie[depth], pending);
  }
  let length = from;
  for (let row = start, index = 0; row < end; row += level + 3) {
    if (index === count || tags[index] !== row) {
      rows[row] = ~rows[row];
      continue;
    }
    placed[length++] = slots[index++];
    placed[length++] = rows[row + level];
    placed[length++] = rows[row + level + 1];
    placed[length++] = rows[row + level + 2];
  }
  return length;
}

/** Working memory, kept from one bucket to the next for as long as their order is being sorted. */
const scratch = /* @__PURE__ */ new WeakMap<Sorting, { placed: Int32Array; sorter: RowSorter }>();

/** Sorts one bucket a part into the columns. */
export const sortBucket: ParallelPass<Sorting> = {
  name: "sortBucket",
  run(sorting, bucket, buckets) {
    const { trie, blocks, pieces, firstContexts, firstRows, columns } = sorting;
    const words = trie[0].slots;
    const work = scratch.get(sorting) ?? {
      placed: new Int32Array(0),
      sorter: new RowSorter(columns, words),
    };
    scratch.set(sorting, work);
    const expected = PLACED_FIELDS * (firstRows[bucket + 1] - firstRows[bucket]);
    work.placed = withRoom(work.placed, expected);
    const batch = BATCH * (trie.length + 3);
    let length = 0;
    for (let piece = 0; piece < pieces.length; piece += buckets + 2) {
      const end = pieces[piece + bucket + 2];
      for (let start = pieces[piece + bucket + 1]; start < end; start += batch) {
        length = place(
          trie,
          blocks[pieces[piece]],
          start,
          Math.min(end, start + batch),
          work.placed,
          length,
        );
      }
    }
    if (length < expected) {
      sorting.hasOrphans[0] = 1;
      return;
    }
    const [first, last] = [bucket, bucket + 1].map((index) =>
      trie
        .slice(0, -1)
        .reduce(
          (slot, { integers }) => integers[4 * slot + FIRST_CHILD],
          Math.min(words, index << shiftFor(words)),
        ),
    );
    const parents = { level: trie[trie.length - 1], first, last, context: firstContexts[bucket] };
    const duplicate = work.sorter.sort(work.placed.subarray(0, length), parents, firstRows[bucket]);
    if (duplicate) sorting.duplicates.set([duplicate[0] + 1, duplicate[1]], 2 * bucket);
  },
};

/** The index of each bucket's first unigram. */
export function firstUnigrams(words: number): Int32Array {
  return new Int32Array(bucketCount(words)).map((_zero, bucket) => bucket << shiftFor(words));
}
