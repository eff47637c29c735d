// The job that counts one shard of one order. Orders go from the top down: each distinct n-gram sends
// its suffix to the order below, which so gets both its raw counts and Kneser-Ney's.
import { START_ID } from "@nlp/core";
import { contextFacts, DEV_FACTS, partition } from "@nlp/plumbing";
import { slotsFor } from "../../store/hashed/builder.js";
import { type Desk, viewAs } from "./desk.js";
import { type Letter, NOBODY } from "./mail.js";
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
  output: "store" | "arpa";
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
  const bytes = mail.size(`tally${length}`, shard);
  const room = Math.min(desk.capacity, Math.ceil(bytes / 4 / (length + 1)));
  const tally = new Tally(desk, length, room, (tickets) =>
    mail.post(`ticket${length}`, shard, tickets),
  );
  for (const message of mail.receive(`tally${length}`, shard)) tally.add(message);
  tally.sum();
  return tally;
}

/** Pairs: a word, and how many distinct words precede it. */
export function countContinuations(desk: Desk, shard: number): Int32Array {
  const {
    sheet: { rows, senders },
    size,
  } = tallyOf(desk, shard, 1);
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
  const {
    sheet: { rows },
    size,
    spare,
  } = tally;
  const width = length + 1;
  const buckets = spare.senders.subarray(0, size);
  for (let row = 0; row < size; row++) {
    // Every job is given the unigrams' probabilities.
    const asks = length > 2 && rows[row * width + length] >>> 0 > cutoff;
    buckets[row] = 2 * lower.shardOf(rows, row * width + 1) + (asks ? 1 : 0);
  }
  const letters: Letter[][] = [];
  dealRows(rows, width, 1, buckets, 2 * lower.shards, spare.rows, (bucket, suffixes) => {
    letters[bucket >> 1] ??= [];
    letters[bucket >> 1].push([bucket & 1 ? shard : NOBODY, suffixes]);
  });
  letters.forEach((own, target) => {
    desk.mail.post(`tally${length - 1}`, target, own);
  });
  let asked = 0;
  for (let row = 0; row < size; row++) if (buckets[row] & 1) buckets[asked++] = buckets[row] >> 1;
  return buckets.subarray(0, asked);
}

/** Turns `senders` into the counts that the smoother uses, and returns their counts of counts. */
function chooseCounts(
  { sheet: { rows, senders }, size }: Tally,
  { length, adjusts }: CountInput,
): Int32Array {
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
  const {
    sheet: { rows, senders },
    starts,
  } = tally;
  const counts = viewAs(Uint32Array, senders);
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

/** Moves to the front the rows of the contexts that outlive their cut-off. The others affect nothing that does. */
function dropContexts(tally: Tally, { length, contextCutoff }: CountInput): void {
  const {
    starts,
    sheet: { rows, senders, tickets },
  } = tally;
  const width = length + 1;
  let contexts = 0;
  let size = 0;
  for (let context = 1, first = 0; context < starts.length; context++) {
    const last = starts[context];
    let total = 0;
    for (let row = first; row < last; row++) total += rows[row * width + length] >>> 0;
    if (total > contextCutoff) {
      for (let row = first; row < last; row++, size++) {
        copyIds(rows, row * width, rows, size * width, width);
        senders[size] = senders[row];
        tickets[size] = tickets[row];
      }
      starts[++contexts] = size;
    }
    first = last;
  }
  tally.starts = starts.subarray(0, contexts + 1);
  tally.size = size;
}

/** Each context's last word and, for ARPA, the shard that lists it. Last, the range that opens with `<s>`. */
function describeContexts(
  desk: Desk,
  { sheet: { rows }, starts }: Tally,
  { length, output }: CountInput,
  lower: Router,
): Int32Array[] {
  const words = desk.integers(starts.length - 1);
  const startOf = (context: number): number => starts[context] * (length + 1);
  for (let context = 0; context < words.length; context++)
    words[context] = rows[startOf(context) + length - 2];
  // The unigrams are written as one shard.
  const shards = output !== "arpa" ? 0 : length === 2 ? 1 : lower.shards;
  const ends = Int32Array.from({ length: shards }, (_item, shard) =>
    partition(
      0,
      words.length,
      (context) => shard === shards - 1 || lower.shardOf(rows, startOf(context)) <= shard,
    ),
  );
  const opening = Int32Array.of(START_ID, START_ID + 1).map((id) =>
    partition(0, words.length, (context) => rows[startOf(context)] < id),
  );
  return [words, ends, opening];
}

/** Mails all that the job that will estimate this shard needs. */
function sendTable(
  desk: Desk,
  shard: number,
  tally: Tally,
  { length, cutoff, routes, output }: CountInput,
  others: Int32Array[],
): Pick<ShardSummary, "kept" | "slots"> {
  const {
    starts,
    size,
    sheet: { rows, senders: counts, tickets },
    spare: { rows: ngrams, tickets: raw },
  } = tally;
  const words = desk.integers(size);
  const listed = output === "arpa" ? length : 0;
  let kept = 0;
  let slots = 0;
  for (let context = 1, row = 0; context < starts.length; context++) {
    const before = kept;
    for (; row < starts[context]; row++) {
      const start = row * (length + 1);
      raw[row] = rows[start + length];
      if (raw[row] >>> 0 <= cutoff) continue;
      copyIds(rows, start, ngrams, kept * listed, listed);
      words[kept] = rows[start + length - 1];
      tickets[kept++] = tickets[row];
    }
    slots += slotsFor(kept - before, routes.words);
  }
  const ofRows = [counts.subarray(0, size), raw.subarray(0, cutoff > 0 ? size : 0)];
  const ofKept = [words.subarray(0, kept), tickets.subarray(0, kept)];
  desk.mail.send(`table${length}`, shard, 0, starts, ...ofRows, ...ofKept, ...others);
  if (listed) desk.mail.send(`ngrams${length}`, shard, 0, ngrams.subarray(0, kept * length));
  return { kept, slots };
}

export function count(desk: Desk, shard: number, input: CountInput): ShardSummary {
  const tally = tallyOf(desk, shard, input.length);
  const lower = new Router(input.lowerRoutes);
  const answerers = sendSuffixes(desk, shard, tally, input, lower);
  const countsOfCounts = chooseCounts(tally, input);
  const devFacts = devFactsOf(tally, shard, input);
  if (input.contextCutoff > 0) dropContexts(tally, input);
  const others = [answerers, ...describeContexts(desk, tally, input, lower)];
  return { countsOfCounts, devFacts, ...sendTable(desk, shard, tally, input, others) };
}
