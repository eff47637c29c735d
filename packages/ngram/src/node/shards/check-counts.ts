// Counts are those of some text only if each n-gram occurs as often as it is followed, and as it is
// preceded. So each row is entered for itself and against its prefix and its suffix, and all must cancel.
// Sums of hashes show whether they do, in little memory; a second pass over one bad bucket names the n-gram.
import { END_ID, type InputError, START_ID, type Vocabulary } from "@nlp/core";
import { countMismatch } from "@nlp/plumbing";
import type { Desk } from "./desk.js";
import { type PiecesInput, visitRows } from "./pieces.js";
import { hashIds } from "./rows.js";

const BUCKET_BITS = 12;
const SIDES = ["start", "end"];
const OPENING = Int32Array.of(START_ID);

/** `count` is the n-gram's own if positive, and else that of a longer one that has it on that side. */
type Enter = (ids: Int32Array, start: number, length: number, side: number, count: number) => void;

function enterRows(desk: Desk, shard: number, input: PiecesInput, enter: Enter): void {
  visitRows(desk, shard, input, true, (ids, start, length, signed) => {
    const count = signed >>> 0;
    if (length > 1) {
      enter(ids, start, length - 1, 0, -count);
      enter(ids, start + 1, length - 1, 1, -count);
    }
    // As in memory, there are as many sentences as there are ends, whatever the count of <s>.
    if (length === input.order || (length === 1 && ids[start] === START_ID)) return;
    if (ids[start + length - 1] !== END_ID) enter(ids, start, length, 0, count);
    else if (length === 1) enter(OPENING, 0, 1, 0, count);
    if (ids[start] !== START_ID) enter(ids, start, length, 1, count);
  });
}

const bucketOf = (hash: number, side: number): number => (hash >>> (32 - BUCKET_BITS)) ^ side;

/** Over all shards, these sum to 0 in 32 bits. */
export function balance(desk: Desk, shard: number, input: PiecesInput): Int32Array {
  const sums = new Int32Array(1 << BUCKET_BITS);
  enterRows(desk, shard, input, (ids, start, length, side, count) => {
    const hash = hashIds(ids, start, length);
    // An odd factor cannot hide a difference.
    sums[bucketOf(hash, side)] += Math.imul((hash << 1) | 1, count);
  });
  return sums;
}

/** The entries of one bucket, as a side, ids and a count. */
export function audit(
  desk: Desk,
  shard: number,
  input: PiecesInput & { bucket: number },
): number[][] {
  const entries: number[][] = [];
  enterRows(desk, shard, input, (ids, start, length, side, count) => {
    if (bucketOf(hashIds(ids, start, length), side) === input.bucket)
      entries.push([count, side, ...ids.subarray(start, start + length)]);
  });
  return entries;
}

/** The error for the shortest n-gram whose entries do not cancel. */
export function faultAmong(entries: readonly number[][], vocabulary: Vocabulary): InputError {
  const accounts = new Map<string, { key: number[]; own: number; sum: number }>();
  for (const [count, ...key] of entries) {
    const account = accounts.get(String(key)) ?? { key, own: 0, sum: 0 };
    accounts.set(String(key), account);
    if (count > 0) account.own += count;
    else account.sum -= count;
  }
  const [{ key, own, sum }] = [...accounts.values()]
    .filter((account) => account.own !== account.sum)
    .sort((left, right) => left.key.length - right.key.length);
  const ngram = key.slice(1).map((id) => vocabulary.words[id]);
  return countMismatch(vocabulary, ngram, own, SIDES[key[0]], sum);
}
