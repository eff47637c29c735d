// The job that estimates one shard of one order, with the estimator that serves counts in memory. Orders
// go from the bottom up: each answers the order above with the probabilities of its suffixes.
import type { Rule } from "@nlp/smoothing";
import { estimateShard, type ShardPlan } from "@nlp/smoothing/node";
import { type Desk, viewAs } from "./desk.js";
import { LOOK_UPS, RowIndex } from "./rows.js";

type Probabilities = ShardPlan["probabilities"];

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
): [Probabilities, number[]] {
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
    while (cursors.length <= tag) cursors.push(0);
    cursors[tag] = size;
    size += bytes / width;
    read(answers.subarray(cursors[tag], size));
  }
  return [answers, cursors];
}

function answer(
  desk: Desk,
  shard: number,
  length: number,
  ngrams: Int32Array,
  probabilities: Probabilities,
): void {
  const index = new RowIndex(desk, ngrams, length);
  const width = length + 1;
  const wanted = desk.integers(8 * LOOK_UPS * width);
  const found = desk.integers(LOOK_UPS);
  const { used } = desk;
  for (const { tag, bytes, read } of desk.mail.receive(`ask${length}`, shard)) {
    const answers = takeLike(desk, probabilities, bytes / 4 / width);
    for (let first = 0; first < answers.length; first += LOOK_UPS) {
      const start = (first * width) % wanted.length;
      if (start === 0) read(wanted.subarray(0, (answers.length - first) * width));
      const count = Math.min(LOOK_UPS, answers.length - first);
      index.find(wanted.subarray(start), count, found);
      for (let at = 0; at < count; at++) answers[first + at] = probabilities[found[at]];
    }
    desk.mail.send(`answer${length + 1}`, tag, shard, answers);
    desk.used = used;
  }
}

/** Sends each context's back-off weight to the shard that lists that n-gram. */
function sendBackoffs(
  desk: Desk,
  shard: number,
  length: number,
  words: Int32Array,
  shards: Int32Array,
  backoffs: Float32Array,
): void {
  for (let first = 0, last = 1; first < shards.length; first = last++) {
    while (last < shards.length && shards[last] === shards[first]) last++;
    const parts = [words.subarray(first, last), backoffs.subarray(first, last)];
    desk.mail.send(`backoffs${length}`, shards[first], shard, ...parts);
  }
}

export function estimate(desk: Desk, shard: number, input: EstimateInput): void {
  const { length, isTop, cutoff, rule, unigrams } = input;
  const [starts, counts, raw, opening, ngrams, answerers, contextWords, contextShards] =
    desk.readAll(`table${length}`, shard);
  const size = counts.length;
  const isKept = (row: number): boolean => cutoff === 0 || raw[row] >>> 0 > cutoff;
  const log10Probabilities = desk.take(Float32Array, size);
  const log10Backoffs = desk.take(Float32Array, contextWords.length);
  const probabilities = isTop ? undefined : takeLike(desk, unigrams, size);

  const { used } = desk;
  const [lower, cursors] = length === 2 ? [unigrams] : readAnswers(desk, shard, input);
  const suffixes = desk.integers(size);
  for (let row = 0, kept = 0; row < size; row++) {
    if (!isKept(row)) suffixes[row] = 0;
    else suffixes[row] = cursors ? cursors[answerers[kept++]]++ : ngrams[2 * kept++ + 1];
  }
  estimateShard({
    table: { starts, counts: viewAs(Uint32Array, counts), suffixes },
    rule,
    lower,
    cut: cutoff > 0 ? { counts: viewAs(Uint32Array, raw), cutoff } : undefined,
    opening: [opening[0], opening[1]],
    probabilities,
    result: { log10Probabilities, log10Backoffs },
  });
  desk.used = used;

  for (let context = 1, row = 0, kept = 0; cutoff > 0 && context < starts.length; context++) {
    for (; row < starts[context]; row++) {
      if (!isKept(row)) continue;
      if (probabilities) probabilities[kept] = probabilities[row];
      log10Probabilities[kept++] = log10Probabilities[row];
    }
    starts[context] = kept;
  }
  const weights = log10Probabilities.subarray(0, ngrams.length / length);
  if (probabilities) answer(desk, shard, length, ngrams, probabilities);
  if (input.output === "arpa") {
    desk.mail.send(`rows${length}`, shard, 0, ngrams, weights);
    sendBackoffs(desk, shard, length - 1, contextWords, contextShards, log10Backoffs);
    return;
  }
  const words = ngrams.subarray(0, weights.length);
  for (let row = 0; row < words.length; row++) words[row] = ngrams[row * length + length - 1];
  desk.mail.send(`slice${length}`, shard, 0, contextWords, starts, log10Backoffs, words, weights);
}
