// Shards are ranges in sorted order. Those of the windows are cut at the quantiles of a sample, so a
// common word is spread over as many as it needs. Those of each order follow from them.
import { PairSorter, toOffsets } from "@nlp/plumbing";
import { compareIds, copyIds, sortRows } from "./rows.js";

export interface Routes {
  /** How many first ids decide a shard. For an n-gram that is its context, or a unigram's only word. */
  keyLength: number;
  /** The first key of each shard but the first. */
  cuts: Int32Array;
  words: number;
}

/** The shards of one order. */
export interface OrderRoutes extends Routes {
  /** Those of just one key, whose windows lie in several shards. Each of the others gets its own from one. */
  seams: number[];
}

/** Ends a cut that is shorter than a key, and sorts before any id. */
const ANY = -1;

export const shardsOf = ({ cuts, keyLength }: Routes): number => cuts.length / keyLength + 1;

/** Cuts a sample of keys into runs of `perShard`. A cut is no longer than it must be, which makes seams few. */
export function routesFrom(
  sample: Int32Array,
  keyLength: number,
  perShard: number,
  words: number,
): Routes {
  const [places, shared] = [0, 1].map(() => new Int32Array(sample.length / keyLength));
  sortRows(sample, keyLength, keyLength, new PairSorter(), places, shared);
  const cuts: number[] = [];
  for (let row = perShard; row < places.length; row += perShard)
    cuts.push(...sample.slice(places[row], places[row] + keyLength).fill(ANY, shared[row] + 1));
  return { keyLength, cuts: Int32Array.from(cuts), words };
}

export function orderRoutes(windows: Routes, length: number): OrderRoutes {
  const keyLength = Math.max(1, length - 1);
  const cuts: Int32Array[] = [];
  const seams: number[] = [];
  for (let start = 0; start < windows.cuts.length; start += windows.keyLength) {
    const key = windows.cuts.slice(start, start + keyLength);
    const rise = cuts.length === 0 ? 1 : compareIds(key, 0, cuts[cuts.length - 1], 0, keyLength);
    if (rise > 0) cuts.push(key);
    if (rise < 0 || windows.cuts[start + keyLength] === ANY) continue;
    seams.push(cuts.length);
    cuts.push(key.with(-1, key[keyLength - 1] + 1));
  }
  const { words } = windows;
  return { keyLength, cuts: Int32Array.from(cuts.flatMap((key) => [...key])), words, seams };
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
 * Groups rows by their shards, keeping their order and leaving out the first `skip` numbers of each,
 * and hands each group to `send`. `spare` is overwritten.
 */
export function dealRows(
  rows: Int32Array,
  width: number,
  skip: number,
  targets: Int32Array,
  shards: number,
  spare: Int32Array,
  send: (shard: number, rows: Int32Array) => void,
): void {
  const cursors = new Int32Array(shards);
  const kept = width - skip;
  for (let row = 0; row < targets.length; row++) cursors[targets[row]] += kept;
  toOffsets(cursors);
  for (let row = 0; row < targets.length; row++) {
    copyIds(rows, row * width + skip, spare, cursors[targets[row]], kept);
    cursors[targets[row]] += kept;
  }
  for (let shard = 0, start = 0; shard < shards; start = cursors[shard++])
    if (cursors[shard] > start) send(shard, spare.subarray(start, cursors[shard]));
}
