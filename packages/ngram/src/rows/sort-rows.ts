// Rows are dealt into buckets by their first word. A bucket then fits in the cache, where a radix sort
// orders it, and its contexts are found by walking the lower orders' tables alongside.
import { toOffsets } from "@nlp/plumbing";
import type { WeightTable } from "@nlp/smoothing";
import { releasable, Spool } from "./spool.js";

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
  /** Rows whose context is not among the n-grams, sorted. Pruning can leave such. */
  orphans: number[];
  /** How many rows repeated an earlier one, and the ids of one of them. */
  repeats: number;
  repeated?: number[];
}

/** Rows in a bucket, so that it stays in the second-level cache. */
const BUCKET_ROWS = 1 << 13;
const MOST_BUCKETS = 512;
/** The radix sort takes this many bits of an id at a time. */
const DIGIT_BITS = 9;
const DIGITS = 1 << DIGIT_BITS;

/** Working memory for one bucket at a time. */
export class Workspace {
  rows: Int32Array = new Int32Array(0);
  /** Row numbers, in the order reached so far. */
  sequence: Int32Array = new Int32Array(0);
  spare: Int32Array = new Int32Array(0);
  keys: Int32Array = new Int32Array(0);
  readonly offsets = new Int32Array(DIGITS);

  /** Makes room. What the arrays held is not copied, so memory that no bucket reaches is never touched. */
  reserve(count: number, width: number): void {
    if (count * width > this.rows.length) this.rows = new Int32Array(2 * count * width);
    if (count <= this.keys.length) return;
    [this.sequence, this.spare, this.keys] = [0, 1, 2].map(() => new Int32Array(2 * count));
  }
}

/** Gathers the rows of one order, and sorts them into a table. */
export class RowSorter {
  size = 0;
  private readonly buckets: Spool[];
  /** A row's bucket is its first id, shifted right by this. */
  private readonly shift: number;
  /** The fields kept of a row. */
  readonly width: number;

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
    this.buckets = Array.from({ length: (vocabularySize >> this.shift) + 1 }, () => new Spool());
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
    const { order, width, space, size } = this;
    const output: Output = {
      size: 0,
      starts: releasable(lower[order - 2].words.length + 1),
      words: releasable(size),
      probabilities: releasable(size),
      backoffs: releasable(this.hasBackoffs ? size : 0),
    };
    for (const bucket of this.buckets) {
      const count = bucket.length / width;
      if (count === 0) continue;
      space.reserve(count, width);
      bucket.moveTo(space.rows);
      for (let row = 0; row < count; row++) space.sequence[row] = row;
      for (let field = order - 1; field >= 0; field--) {
        const bits = field === 0 ? this.shift : 32 - Math.clz32(this.vocabularySize);
        takeField(space, count, width, field);
        for (let shift = 0; shift < bits; shift += DIGIT_BITS) sortByDigit(space, count, shift);
      }
      for (let field = 1; field < order - 1; field++)
        extendContexts(space, count, width, field, lower[field]);
      this.append(count, output, leftovers);
    }
    const { starts, words, probabilities, backoffs } = output;
    closeGaps(starts);
    const floats = ({ buffer, length }: Int32Array): Float32Array =>
      new Float32Array(buffer, 0, Math.min(length, output.size));
    return {
      starts,
      words: words.subarray(0, output.size),
      log10Probabilities: floats(probabilities),
      ownBackoffs: floats(backoffs),
    };
  }

  private append(count: number, output: Output, leftovers: Leftovers): void {
    const { order, width, hasBackoffs } = this;
    const { rows, sequence, keys } = this.space;
    const { starts, words, probabilities, backoffs } = output;
    let { size } = output;
    for (let index = 0, lastContext = -1, lastWord = -1; index < count; index++) {
      const row = sequence[index] * width;
      const context = keys[sequence[index]];
      const word = rows[row + order - 1];
      if (context < 0) {
        const backoff = hasBackoffs ? rows[row + order + 1] : 0;
        leftovers.orphans.push(...rows.subarray(row, row + order + 1), backoff);
      } else if (((context ^ lastContext) | (word ^ lastWord)) === 0) {
        leftovers.repeats++;
        leftovers.repeated ??= [...rows.subarray(row, row + order)];
      } else {
        words[size] = word;
        probabilities[size] = rows[row + order];
        if (hasBackoffs) backoffs[size] = rows[row + order + 1];
        starts[context + 1] = ++size;
      }
      lastContext = context;
      lastWord = word;
    }
    output.size = size;
  }
}

/** A table in the making, with its floats as bits. */
interface Output {
  size: number;
  starts: Int32Array;
  words: Int32Array;
  probabilities: Int32Array;
  backoffs: Int32Array;
}

function takeField({ rows, keys }: Workspace, count: number, width: number, field: number): void {
  for (let row = 0, at = field; row < count; row++, at += width) keys[row] = rows[at];
}

/** One stable pass of the radix sort. */
function sortByDigit(space: Workspace, count: number, shift: number): void {
  const { sequence, spare, keys, offsets } = space;
  const mask = DIGITS - 1;
  offsets.fill(0);
  for (let row = 0; row < count; row++) offsets[(keys[row] >> shift) & mask]++;
  toOffsets(offsets);
  for (let index = 0; index < count; index++) {
    const row = sequence[index];
    spare[offsets[(keys[row] >> shift) & mask]++] = row;
  }
  space.sequence = spare;
  space.spare = sequence;
}

/** `keys` holds the index of each row's words before `field`, or -1. Makes it that of one word more. */
function extendContexts(
  { rows, sequence, keys }: Workspace,
  count: number,
  width: number,
  field: number,
  { starts, words }: SortedOrder,
): void {
  for (let index = 0, at = 0; index < count; index++) {
    const row = sequence[index];
    const context = keys[row];
    if (context < 0) continue;
    const word = rows[row * width + field];
    const end = starts[context + 1];
    at = Math.max(at, starts[context]);
    // Nearly always it is this n-gram or the next. Which is a coin toss, so that step has no branch.
    if (at < end) at += (words[at] - word) >>> 31;
    while (at < end && words[at] < word) at++;
    keys[row] = at < end && words[at] === word ? at : -1;
  }
}

/** A context without n-grams ends where the one before it does. */
function closeGaps(starts: Int32Array): void {
  for (let context = 0, end = 0; context < starts.length; context++) {
    end = Math.max(end, starts[context]);
    starts[context] = end;
  }
}
