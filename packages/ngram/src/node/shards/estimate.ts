// The job that estimates one shard of one order, with the estimator that serves counts in memory. Orders
// go from the bottom up: each answers the order above with the probabilities of its suffixes.
import { type ArrayType, gather } from "@nlp/plumbing";
import type { Rule } from "@nlp/smoothing";
import { estimateShard, type OrderTask, type Probabilities } from "@nlp/smoothing/node";
import { type Desk, viewAs } from "./desk.js";
import { compareIds, hashIds, RUN } from "./rows.js";

type Cut = NonNullable<OrderTask["cut"]>;

export interface EstimateInput {
  length: number;
  isTop: boolean;
  cutoff: number;
  rule: Rule;
  /** Empty above order 2, where only their type matters. */
  unigrams: Probabilities;
  output: "store" | "arpa";
}

const typeOf = (like: Probabilities): ArrayType<Probabilities> =>
  like instanceof Float64Array ? Float64Array : Float32Array;

/** A hash table of the n-grams' numbers, at most half full. */
function indexNgrams(desk: Desk, ngrams: Int32Array, length: number): Int32Array {
  const size = ngrams.length / length;
  const slots = desk.integers(2 << (32 - Math.clz32(size))).fill(-1);
  const mask = slots.length - 1;
  for (let row = 0; row < size; row++) {
    let slot = hashIds(ngrams, row * length, length) & mask;
    while (slots[slot] >= 0) slot = (slot + 1) & mask;
    slots[slot] = row;
  }
  return slots;
}

/** Sets `found` to the number of each n-gram that is asked for, from `start` on. `spare` serves to fill the cache. */
function lookUp(
  slots: Int32Array,
  ngrams: Int32Array,
  length: number,
  asked: Int32Array,
  found: Int32Array,
  start: number,
  spare: Int32Array,
): void {
  const mask = slots.length - 1;
  const count = Math.min(RUN, found.length - start);
  for (let at = start; at < start + count; at++)
    found[at] = hashIds(asked, at * length, length) & mask;
  gather(slots, found, start, count, spare, 0);
  for (let at = 0; at < count; at++) spare[at] *= length;
  gather(ngrams, spare, 0, count, spare, 0);
  for (let at = start; at < start + count; at++) {
    let slot = found[at];
    // The suffix of an n-gram that is kept is kept too.
    while (slots[slot] >= 0 && compareIds(ngrams, slots[slot] * length, asked, at * length, length))
      slot = (slot + 1) & mask;
    found[at] = slots[slot];
  }
}

/** Sends each job of the order above the probabilities that it asked for. */
function answer(
  desk: Desk,
  shard: number,
  length: number,
  ngrams: Int32Array,
  probabilities: Probabilities,
): void {
  const slots = indexNgrams(desk, ngrams, length);
  const spare = desk.integers(RUN);
  for (const [asker, asked] of desk.readEach(`question${length}`, shard)) {
    const answers = desk.take(typeOf(probabilities), asked.length / length);
    const found = desk.integers(answers.length);
    for (let start = 0; start < found.length; start += RUN)
      lookUp(slots, ngrams, length, asked, found, start, spare);
    for (let at = 0; at < found.length; at++) answers[at] = probabilities[found[at]];
    desk.mail.send(`answer${length + 1}`, asker, shard, answers);
  }
}

/** Takes the n-grams that are cut out of `starts` and of arrays of weights. */
function dropCut(
  starts: Int32Array,
  { counts, cutoff }: Cut,
  log10: Float32Array,
  plain?: Probabilities,
): void {
  for (let context = 1, row = 0, kept = 0; context < starts.length; context++) {
    for (; row < starts[context]; row++) {
      if (counts[row] <= cutoff) continue;
      if (plain) plain[kept] = plain[row];
      log10[kept++] = log10[row];
    }
    starts[context] = kept;
  }
}

/** Each n-gram's place among the lower probabilities. `places` has a word, or else the shard that answers, for each that is kept. */
function findSuffixes(
  suffixes: Int32Array,
  places: Int32Array,
  cursors?: Int32Array,
  cut?: Cut,
): Int32Array {
  for (let row = 0, kept = 0; row < suffixes.length; row++) {
    if (cut && cut.counts[row] <= cut.cutoff) suffixes[row] = 0;
    else suffixes[row] = cursors ? cursors[places[kept++]]++ : places[kept++];
  }
  return suffixes;
}

export function estimate(desk: Desk, shard: number, input: EstimateInput): void {
  const { length, isTop, cutoff, rule, unigrams } = input;
  const { mail } = desk;
  const [starts, opening, contextWords, contextEnds, counts, raw, answerers] = desk.readAll(
    `table${length}`,
    shard,
  );
  if (!starts) return;
  const [ngrams] = desk.readAll(`ngrams${length}`, shard, input.output === "arpa");
  const words = desk.integers(ngrams.length / length);
  for (let row = 0; row < words.length; row++) words[row] = ngrams[(row + 1) * length - 1];
  const size = counts.length;
  const cut = cutoff > 0 ? { counts: viewAs(Uint32Array, raw), cutoff } : undefined;
  const log10Probabilities = desk.take(Float32Array, size);
  const log10Backoffs = desk.take(Float32Array, contextWords.length);
  const probabilities = isTop ? undefined : desk.take(typeOf(unigrams), size);

  const { used } = desk;
  const [lower, cursors] =
    length === 2 ? [unigrams] : desk.readJoined(typeOf(unigrams), `answer${length}`, shard);
  const suffixes = findSuffixes(desk.integers(size), cursors ? answerers : words, cursors, cut);
  estimateShard({
    table: { starts, counts: viewAs(Uint32Array, counts), suffixes },
    rule,
    // N-grams that are cut read the first, to no effect.
    lower: lower.length > 0 ? lower : desk.take(typeOf(lower), 1).fill(1),
    cut,
    opening: [opening[0], opening[1]],
    probabilities,
    result: { log10Probabilities, log10Backoffs },
  });
  desk.used = used;

  if (cut) dropCut(starts, cut, log10Probabilities, probabilities);
  if (probabilities) answer(desk, shard, length, ngrams, probabilities);
  const weights = log10Probabilities.subarray(0, words.length);
  if (input.output === "store") {
    mail.send(`slice${length}`, shard, 0, contextWords, starts, log10Backoffs, words, weights);
    return;
  }
  mail.send(`weights${length}`, shard, 0, weights);
  // A context's back-off weight goes to the shard that lists it as an n-gram.
  contextEnds.forEach((end, lister) => {
    const start = contextEnds[lister - 1] ?? 0;
    const parts = [contextWords.subarray(start, end), log10Backoffs.subarray(start, end)];
    if (end > start) mail.send(`backoffs${length - 1}`, lister, shard, ...parts);
  });
}
