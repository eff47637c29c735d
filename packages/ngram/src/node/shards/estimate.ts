// The job that estimates one shard of one order, with the estimator that serves counts in memory. Orders
// go from the bottom up: each answers the order above with the probabilities of its suffixes.
import type { Rule } from "@nlp/smoothing";
import { estimateShard, type OrderTask, type Probabilities } from "@nlp/smoothing/node";
import { type Desk, viewAs } from "./desk.js";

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

const takeLike = (desk: Desk, like: Probabilities, length: number): Probabilities =>
  desk.take<Probabilities>(like instanceof Float64Array ? Float64Array : Float32Array, length);

/** All the answers, and for each shard that gave any, where its own begin. */
function readAnswers(
  desk: Desk,
  shard: number,
  { length, unigrams }: EstimateInput,
): [Probabilities, Int32Array] {
  const width = unigrams.BYTES_PER_ELEMENT;
  const answers = takeLike(
    desk,
    unigrams,
    Math.floor(desk.mail.size(`answer${length}`, shard) / width) + 1,
  );
  // N-grams that are cut read the first, to no effect.
  answers[0] = 1;
  const cursors: number[] = [];
  let size = 0;
  for (const { tag, bytes, read } of desk.mail.receive(`answer${length}`, shard)) {
    // The messages of one shard come together.
    cursors[tag] ??= size;
    read(answers.subarray(size, size + bytes / width));
    size += bytes / width;
  }
  return [answers, Int32Array.from(cursors)];
}

/** Sends each job of the order above the probabilities that it asked for. */
function answer(
  desk: Desk,
  shard: number,
  length: number,
  tickets: Int32Array,
  probabilities: Probabilities,
): void {
  let highest = 0;
  for (let row = 0; row < tickets.length; row++) highest = Math.max(highest, tickets[row]);
  const byTicket = takeLike(desk, probabilities, highest + 1);
  for (let row = 0; row < tickets.length; row++) byTicket[tickets[row]] = probabilities[row];
  const { used } = desk;
  for (const message of desk.mail.receive(`ticket${length}`, shard)) {
    const asked = desk.read(message);
    const answers = takeLike(desk, probabilities, asked.length);
    for (let at = 0; at < asked.length; at++) answers[at] = byTicket[asked[at]];
    desk.mail.send(`answer${length + 1}`, message.tag, shard, answers);
    desk.used = used;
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
  const [starts, counts, raw, words, tickets, answerers, contextWords, contextEnds, opening] =
    desk.readAll(`table${length}`, shard);
  const size = counts.length;
  const cut = cutoff > 0 ? { counts: viewAs(Uint32Array, raw), cutoff } : undefined;
  const log10Probabilities = desk.take(Float32Array, size);
  const log10Backoffs = desk.take(Float32Array, contextWords.length);
  const probabilities = isTop ? undefined : takeLike(desk, unigrams, size);

  const { used } = desk;
  const [lower, cursors] = length === 2 ? [unigrams] : readAnswers(desk, shard, input);
  const suffixes = findSuffixes(desk.integers(size), cursors ? answerers : words, cursors, cut);
  estimateShard({
    table: { starts, counts: viewAs(Uint32Array, counts), suffixes },
    rule,
    lower,
    cut,
    opening: [opening[0], opening[1]],
    probabilities,
    result: { log10Probabilities, log10Backoffs },
  });
  desk.used = used;

  if (cut) dropCut(starts, cut, log10Probabilities, probabilities);
  if (probabilities) answer(desk, shard, length, tickets, probabilities);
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
