// The job that counts one shard of one order. Orders go from the top down: each distinct n-gram sends
// its suffix to the order below, which so gets both its raw counts and Kneser-Ney's.
import { START_ID } from "@nlp/core";
import { contextFacts, DEV_FACTS, partition } from "@nlp/plumbing";
import { slotsFor } from "../../store/hashed/builder.js";
import { type Desk, viewAs } from "./desk.js";
import { dealRows, Router, type Routes } from "./routes.js";
import { compareIds, copyIds } from "./rows.js";
import { Tally } from "./tally.js";

/** Counts of counts go as far as Katz can ask. */
export const COUNT_CLASSES = 1003;

export interface CountInput {
  length: number;
  /** Whether the smoother takes, in place of a count, the number of distinct words before the n-gram. */
  adjusts: boolean;
  /** This order's and its contexts'. */
  cutoff: number;
  contextCutoff: number;
  routes: Routes;
  lowerRoutes: Routes;
  dev?: Int32Array;
}

export interface ShardSummary {
  /** The n-grams that outlive the cut-off, and the slots that they take in a store. */
  kept: number;
  slots: number;
  countsOfCounts: Int32Array;
  /** Each position of the dev text whose context is here, followed by its `DEV_FACTS`. */
  devFacts: Float64Array;
}

function tallyOf(desk: Desk, shard: number, length: number): Tally {
  const { mail } = desk;
  const bytes = mail.size(`tally${length}`, shard) + mail.size(`ask${length}`, shard);
  const tally = new Tally(
    desk,
    length,
    Math.min(desk.capacity, Math.ceil(bytes / 4 / (length + 1))),
  );
  for (const message of mail.receive(`tally${length}`, shard)) tally.add(message);
  for (const message of mail.receive(`ask${length}`, shard, true)) tally.add(message);
  tally.sum();
  return tally;
}

/** Pairs: a word, and how many distinct words precede it. */
export function countContinuations(desk: Desk, shard: number): Int32Array {
  const { rows, senders, size } = tallyOf(desk, shard, 1);
  for (let row = 0; row < size; row++) rows[2 * row + 1] = senders[row];
  return rows.slice(0, 2 * size);
}

/** Returns the shard of each kept n-gram's suffix, which is where its answer will come from. */
function sendSuffixes(
  desk: Desk,
  shard: number,
  tally: Tally,
  input: CountInput,
  lower: Router,
): Int32Array {
  const { length, cutoff } = input;
  const { rows, size, spareRows } = tally;
  const width = length + 1;
  const buckets = tally.spares[0].subarray(0, size);
  for (let row = 0; row < size; row++) {
    // Every job is given the unigrams' probabilities.
    const asks = length > 2 && rows[row * width + length] >>> 0 > cutoff;
    buckets[row] = 2 * lower.shardOf(rows, row * width + 1) + (asks ? 1 : 0);
  }
  dealRows(rows, width, 1, buckets, 2 * lower.shards, spareRows, (bucket, suffixes) =>
    desk.mail.send(`${bucket & 1 ? "ask" : "tally"}${length - 1}`, bucket >> 1, shard, suffixes),
  );
  let asked = 0;
  for (let row = 0; row < size; row++) if (buckets[row] & 1) buckets[asked++] = buckets[row] >> 1;
  return buckets.subarray(0, asked);
}

/** Turns `senders` into the counts that the smoother uses, and returns their counts of counts. */
function chooseCounts({ rows, senders, size }: Tally, { length, adjusts }: CountInput): Int32Array {
  const countsOfCounts = new Int32Array(COUNT_CLASSES);
  for (let row = 0, at = 0; row < size; row++, at += length + 1) {
    // Nothing precedes <s>.
    if (!adjusts || rows[at] === START_ID) senders[row] = rows[at + length];
    countsOfCounts[Math.min(senders[row] >>> 0, COUNT_CLASSES - 1)]++;
  }
  return countsOfCounts;
}

function devFactsOf(
  tally: Tally,
  shard: number,
  { length, routes, dev }: CountInput,
): Float64Array {
  if (!dev) return new Float64Array(0);
  const { rows, starts } = tally;
  const counts = viewAs(Uint32Array, tally.senders);
  const router = new Router(routes);
  const known = new Map<number, number[]>();
  const facts: number[] = [];
  for (let start = 0; start + length <= dev.length; start++) {
    if (router.shardOf(dev, start) !== shard) continue;
    const compare = (row: number, words: number): number =>
      compareIds(rows, row * (length + 1), dev, start, words);
    const context = partition(0, starts.length - 1, (own) => compare(starts[own], length - 1) < 0);
    const [first, last] = starts.subarray(context, context + 2);
    if (last === undefined || compare(first, length - 1) !== 0) continue;
    const own = known.get(context) ?? contextFacts(counts, first, last);
    known.set(context, own);
    const row = partition(first, last, (child) => compare(child, length) < 0);
    facts.push(start + length - 1, ...own);
    if (row < last && compare(row, length) === 0) facts[facts.length - DEV_FACTS] = counts[row];
  }
  return Float64Array.from(facts);
}

/** Mails the job that will estimate this shard all that it needs. Contexts that are cut need nothing. */
function sendTable(
  desk: Desk,
  shard: number,
  tally: Tally,
  { length, cutoff, contextCutoff, routes }: CountInput,
  lower: Router,
  answerers: Int32Array,
): Pick<ShardSummary, "kept" | "slots"> {
  const { rows, starts, senders: counts, spareRows: ngrams } = tally;
  const rawCounts = tally.spares[1];
  const contextWords = desk.integers(starts.length);
  const contextShards = desk.integers(starts.length);
  const opening = Int32Array.of(0, 0);
  const width = length + 1;
  let [contexts, size, kept, slots] = [0, 0, 0, 0];
  for (let context = 0, first = 0; context < starts.length - 1; context++) {
    const last = starts[context + 1];
    let total = 0;
    for (let row = first; row < last; row++) total += rows[row * width + length] >>> 0;
    if (total > contextCutoff) {
      const keptBefore = kept;
      for (let row = first; row < last; row++) {
        const raw = rows[row * width + length];
        rawCounts[size] = raw;
        counts[size++] = counts[row];
        if (raw >>> 0 > cutoff) copyIds(rows, row * width, ngrams, length * kept++, length);
      }
      slots += slotsFor(kept - keptBefore, routes.words);
      contextWords[contexts] = rows[first * width + length - 2];
      contextShards[contexts] = length > 2 ? lower.shardOf(rows, first * width) : 0;
      // The end of the next context is still to be read, one place further on.
      starts[contexts++] = size - (last - first);
      if (rows[first * width] < START_ID) opening[0] = contexts;
      if (rows[first * width] <= START_ID) opening[1] = contexts;
    }
    first = last;
  }
  starts[contexts] = size;
  desk.mail.send(
    `table${length}`,
    shard,
    0,
    starts.subarray(0, contexts + 1),
    counts.subarray(0, size),
    rawCounts.subarray(0, cutoff > 0 ? size : 0),
    opening,
    ngrams.subarray(0, kept * length),
    answerers,
    contextWords.subarray(0, contexts),
    contextShards.subarray(0, contexts),
  );
  return { kept, slots };
}

export function count(desk: Desk, shard: number, input: CountInput): ShardSummary {
  const tally = tallyOf(desk, shard, input.length);
  const lower = new Router(input.lowerRoutes);
  const answerers = sendSuffixes(desk, shard, tally, input, lower);
  const countsOfCounts = chooseCounts(tally, input);
  const devFacts = devFactsOf(tally, shard, input);
  return { countsOfCounts, devFacts, ...sendTable(desk, shard, tally, input, lower, answerers) };
}
