// Each order is cut into shards between contexts, in sorted order. The cuts are quantiles of a sample,
// so a common word is spread over as many shards as it needs, by the words after it.
import { toOffsets } from "@nlp/plumbing";
import { compareIds, copyIds, RowSorter } from "./rows.js";

/** The shards of one order. */
export interface Routes {
  /** How many of an n-gram's first words decide its shard: its context, or a unigram's only word. */
  keyLength: number;
  /** The first key of each shard but the first. */
  cuts: Int32Array;
  words: number;
}

export const shardsOf = ({ cuts, keyLength }: Routes): number => cuts.length / keyLength + 1;

/** Cuts a sample of keys into runs of `perShard`. */
export function routesFrom(
  sample: Int32Array,
  keyLength: number,
  perShard: number,
  words: number,
): Routes {
  const order = new Int32Array(sample.length / keyLength);
  new RowSorter().sort(sample, keyLength, keyLength, order, order.slice(), order.slice());
  const cuts: number[] = [];
  for (let at = perShard; at < order.length; at += perShard) {
    const start = order[at] * keyLength;
    if (compareIds(sample, start, sample, order[at - perShard] * keyLength, keyLength) !== 0)
      cuts.push(...sample.subarray(start, start + keyLength));
  }
  return { keyLength, cuts: Int32Array.from(cuts), words };
}

/** A table of this many ranges of first words stays in the nearest cache, and most ranges hold no cut. */
const RANGE_BITS = 12;

export class Router {
  readonly shards: number;
  private readonly shift: number;
  /** How many cuts lie before each range. */
  private readonly before: Int32Array;

  constructor(private readonly routes: Routes) {
    const { cuts, keyLength, words } = routes;
    this.shards = shardsOf(routes);
    this.shift = Math.max(0, 32 - Math.clz32(words) - RANGE_BITS);
    this.before = new Int32Array((words >> this.shift) + 2);
    for (let at = 0; at < cuts.length; at += keyLength) this.before[cuts[at] >> this.shift]++;
    toOffsets(this.before);
  }

  /** The shard of the n-gram that starts at `ids[start]`. */
  shardOf(ids: Int32Array, start: number): number {
    const { cuts, keyLength } = this.routes;
    const range = ids[start] >> this.shift;
    let low = this.before[range];
    for (let high = this.before[range + 1]; low < high; ) {
      const middle = (low + high) >> 1;
      if (compareIds(cuts, middle * keyLength, ids, start, keyLength) <= 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/**
 * Groups rows by their buckets, keeping their order and leaving out the first `skip` numbers of each,
 * and hands each group to `send`. `spare` is overwritten.
 */
export function dealRows(
  rows: Int32Array,
  width: number,
  skip: number,
  buckets: Int32Array,
  bucketCount: number,
  spare: Int32Array,
  send: (bucket: number, rows: Int32Array) => void,
): void {
  const kept = width - skip;
  const cursors = new Int32Array(bucketCount);
  for (let row = 0; row < buckets.length; row++) cursors[buckets[row]] += kept;
  toOffsets(cursors);
  for (let row = 0; row < buckets.length; row++) {
    const bucket = buckets[row];
    copyIds(rows, row * width + skip, spare, cursors[bucket], kept);
    cursors[bucket] += kept;
  }
  for (let bucket = 0, start = 0; bucket < bucketCount; start = cursors[bucket++])
    if (cursors[bucket] > start) send(bucket, spare.subarray(start, cursors[bucket]));
}
