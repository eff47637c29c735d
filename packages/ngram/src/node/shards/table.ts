// What becomes of a shard of one order once it is counted: a summary for the smoother's plan, and mail
// for the job that will estimate it.
import { START_ID } from "@nlp/core";
import { contextFacts, DEV_FACTS, partition } from "@nlp/plumbing";
import { slotsFor } from "../../store/hashed/builder.js";
import type { Desk } from "./desk.js";
import type { PiecesInput } from "./pieces.js";
import { dealRows, type OrderRoutes, Router } from "./routes.js";
import { compareIds, copyIds } from "./rows.js";

/** Counts of counts go as far as Katz can ask. */
export const COUNT_CLASSES = 1003;

export interface CountInput extends Omit<PiecesInput, "translation"> {
  /** Whether the smoother takes, below the top order, the number of distinct words before an n-gram. */
  adjusts: boolean;
  /** These two are by order. */
  cutoffs: readonly number[];
  routes: OrderRoutes[];
  dev?: Int32Array;
}

/** Sorted n-grams. The arrays may be longer than they are many. */
export interface Table {
  /** Each one's ids lie in `rows`, from its place on. */
  rows: Int32Array;
  places: Int32Array;
  /** The first of each context, and last their number. */
  starts: Int32Array;
  raw: Uint32Array;
  /** How many distinct words precede each. */
  distinct: Uint32Array;
}

export type ShardSummary = NgramSummary | WordSummary;

interface NgramSummary {
  length: number;
  /** The n-grams that outlive the cut-off, and the slots that they take in a store. */
  kept: number;
  slots: number;
  countsOfCounts: Int32Array;
  /** Each position of the dev text whose context is here, followed by its `DEV_FACTS`. */
  devFacts: Float64Array;
}

interface WordSummary {
  words: Int32Array;
  continuations: Uint32Array;
}

function devFactsOf(
  { rows, places, starts }: Table,
  counts: Uint32Array,
  shard: number,
  length: number,
  { routes, dev }: CountInput,
): Float64Array {
  if (!dev) return new Float64Array(0);
  const router = new Router(routes[length - 1]);
  const known = new Map<number, number[]>();
  const facts: number[] = [];
  for (let start = 0; start + length <= dev.length; start++) {
    if (router.shardOf(dev, start) !== shard) continue;
    const compare = (row: number, words: number): number =>
      compareIds(rows, places[row], dev, start, words);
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

function tallyCounts(counts: Uint32Array): Int32Array {
  const countsOfCounts = new Int32Array(COUNT_CLASSES);
  for (let row = 0; row < counts.length; row++)
    countsOfCounts[Math.min(counts[row], COUNT_CLASSES - 1)]++;
  return countsOfCounts;
}

/** Moves to the front the contexts that outlive their cut-off, and returns their starts. The others affect nothing that does. */
function dropContexts({ places, starts, raw, distinct }: Table, cutoff: number): Int32Array {
  let contexts = 0;
  for (let context = 1, first = 0, size = 0; context < starts.length; context++) {
    const last = starts[context];
    let total = 0;
    for (let row = first; row < last; row++) total += raw[row];
    if (total > cutoff) {
      for (let row = first; row < last; row++, size++) {
        places[size] = places[row];
        raw[size] = raw[row];
        distinct[size] = distinct[row];
      }
      starts[++contexts] = size;
    }
    first = last;
  }
  return starts.subarray(0, contexts + 1);
}

function lastWordsOf(
  { rows, places, starts }: Table,
  length: number,
  words: Int32Array,
): Int32Array {
  for (let context = 0; context < words.length; context++)
    words[context] = rows[places[starts[context]] + length - 2];
  return words;
}

/** Each context's last word, and where the contexts that each of the `lower` shards lists end. */
function describeContexts(desk: Desk, table: Table, length: number, lower: Router): Int32Array[] {
  const { rows, places, starts } = table;
  const words = lastWordsOf(table, length, desk.integers(starts.length - 1));
  // The unigrams are written as one shard.
  if (length === 2) return [words, Int32Array.of(words.length)];
  const shardOf = (context: number): number => lower.shardOf(rows, places[starts[context]]);
  const ends = Int32Array.from({ length: lower.shards }, (_item, shard) =>
    partition(0, words.length, (context) => shardOf(context) <= shard),
  );
  return [words, ends];
}

/** The ids of the n-grams that outlive the cut-off, and the slots that they take in a store. */
function listKept(
  desk: Desk,
  { rows, places, starts, raw }: Table,
  length: number,
  { cutoffs, words }: CountInput,
): [Int32Array, number] {
  const cutoff = cutoffs[length - 1];
  const ngrams = desk.integers(starts[starts.length - 1] * length);
  let kept = 0;
  let slots = 0;
  for (let context = 1, row = 0; context < starts.length; context++) {
    const before = kept;
    for (; row < starts[context]; row++)
      if (raw[row] > cutoff) copyIds(rows, places[row], ngrams, length * kept++, length);
    slots += slotsFor(kept - before, words);
  }
  return [ngrams.subarray(0, kept * length), slots];
}

/** Asks for the probability of each n-gram's suffix, and returns the shard that each answer will come from. */
function ask(
  desk: Desk,
  shard: number,
  ngrams: Int32Array,
  length: number,
  lower: Router,
): Int32Array {
  const targets = desk.integers(ngrams.length / length);
  for (let row = 0; row < targets.length; row++)
    targets[row] = lower.shardOf(ngrams, row * length + 1);
  const spare = desk.integers(targets.length * (length - 1));
  dealRows(ngrams, length, 1, targets, lower.shards, spare, (target, suffixes) =>
    desk.mail.send(`question${length - 1}`, target, shard, suffixes),
  );
  return targets;
}

export function sendTable(
  desk: Desk,
  shard: number,
  length: number,
  table: Table,
  input: CountInput,
): ShardSummary {
  const { order, adjusts, cutoffs, routes } = input;
  const { rows, places, raw, distinct } = table;
  const size = (): number => table.starts[table.starts.length - 1];
  if (length === 1) {
    const words = places.subarray(0, size()).map((place) => rows[place]);
    return { words, continuations: distinct.slice(0, size()) };
  }
  /** The contexts that open with `<s>`. */
  const opening = (): Int32Array =>
    Int32Array.of(START_ID, START_ID + 1).map((id) =>
      partition(0, table.starts.length - 1, (context) => rows[places[table.starts[context]]] < id),
    );
  // Nothing precedes <s>.
  const [first, last] = opening().map((context) => table.starts[context]);
  distinct.set(raw.subarray(first, last), first);
  const counts = adjusts && length < order ? distinct : raw;
  const countsOfCounts = tallyCounts(counts.subarray(0, size()));
  const devFacts = devFactsOf(table, counts, shard, length, input);
  // Every word keeps its unigram.
  if (length > 2 && cutoffs[length - 2] > 0)
    table.starts = dropContexts(table, cutoffs[length - 2]);

  const [ngrams, slots] = listKept(desk, table, length, input);
  const lower = new Router(routes[length - 2]);
  // Every job is given the unigrams' probabilities.
  const answerers = ask(desk, shard, ngrams.subarray(0, length > 2 ? undefined : 0), length, lower);
  const cut = raw.subarray(0, cutoffs[length - 1] > 0 ? size() : 0);
  const ofContexts = [table.starts, opening(), ...describeContexts(desk, table, length, lower)];
  const ofNgrams = [counts.subarray(0, size()), cut, answerers];
  desk.mail.send(`table${length}`, shard, 0, ...ofContexts, ...ofNgrams);
  desk.mail.send(`ngrams${length}`, shard, 0, ngrams);
  return { length, kept: ngrams.length / length, slots, countsOfCounts, devFacts };
}
