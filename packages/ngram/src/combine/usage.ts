// How often a model, left to write text, uses each of its contexts and n-grams. The chain rule over
// the lower orders gets this wrong for Kneser-Ney, whose lower orders are not word frequencies.
import type { WorkOptions } from "@nlp/core";
import { END_ID, START_ID } from "@nlp/core";
import { checkpoint } from "@nlp/plumbing";
import { ownersOf, prefetch, RUN, scatter, type WorkingTable } from "../tables/table.js";

/** Shares of all tokens, by order. */
export interface Usage {
  /** For each context: the tokens whose longest known context it is. */
  contexts: Float64Array[];
  /** For each n-gram: the tokens whose longest known n-gram it is. */
  ngrams: Float64Array[];
}

interface FlatTable extends WorkingTable {
  owners: Int32Array;
}

const flatten = (table: WorkingTable): FlatTable => ({ ...table, owners: ownersOf(table) });

/** Sets `contexts` to where the tokens counted in `ngrams` leave the model. */
function advance(tables: readonly WorkingTable[], { contexts, ngrams }: Usage): void {
  const top = tables.length - 1;
  contexts[0][0] = 0;
  for (let level = 1; level <= top; level++) contexts[level].set(ngrams[level - 1]);
  scatter(ngrams[top], tables[top].suffixes, contexts[top]);
  for (let level = 1; level <= top; level++) {
    const { words } = tables[level - 1];
    const shares = contexts[level];
    let ended = 0;
    for (let context = 0; context < words.length; context++) {
      if (words[context] !== END_ID) continue;
      ended += shares[context];
      shares[context] = 0;
    }
    contexts[1][START_ID] += ended;
  }
}

/**
 * What backs off from a context reaches every word of its suffix but those that it lists itself. So
 * a slot of `own` comes holding the flow that is barred from it, and `barred` gathers that for the order below.
 */
function emitRun(
  { owners, backoffs, probabilities, suffixes }: FlatTable,
  flows: Float64Array,
  own: Float64Array,
  barred: Float64Array,
  start: number,
): void {
  const end = prefetch(barred, suffixes, start);
  for (let index = start; index < end; index++) {
    const context = owners[index];
    const flow = flows[context];
    const open = flow - own[index];
    own[index] = open > 0 ? open * probabilities[index] : 0;
    barred[suffixes[index]] += flow * backoffs[context];
  }
}

/** Sets `ngrams` to the next token's distribution. It uses `contexts` up. */
function emit(tables: readonly FlatTable[], { contexts, ngrams }: Usage): void {
  for (const level of tables.keys()) ngrams[level].fill(0);
  for (let level = tables.length - 1; level >= 0; level--) {
    const table = tables[level];
    const barred = ngrams[level - 1] ?? new Float64Array(1);
    for (let start = 0; start < table.words.length; start += RUN)
      emitRun(table, contexts[level], ngrams[level], barred, start);
    if (level === 0) break;
    multiply(contexts[level], table.backoffs);
    scatter(contexts[level], tables[level - 1].suffixes, contexts[level - 1]);
  }
}

function multiply(values: Float64Array, factors: Float64Array): void {
  for (let index = 0; index < values.length; index++) values[index] *= factors[index];
}

function addShare(values: Float64Array, parts: number, sums: Float64Array): void {
  for (let index = 0; index < sums.length; index++) sums[index] += values[index] / parts;
}

const byContext = (tables: readonly WorkingTable[]): Float64Array[] =>
  tables.map(({ backoffs }) => new Float64Array(backoffs.length));

const byNgram = (tables: readonly WorkingTable[]): Float64Array[] =>
  tables.map(({ words }) => new Float64Array(words.length));

/**
 * The model's steady state, by power iteration from the empty context. It takes a step an order to
 * reach the longest n-grams, and then `settling` more. The second half of those is averaged, since
 * sentences of one length make the steps go round in a cycle. Needs order 2 or more.
 */
export function measureUsage(
  model: readonly WorkingTable[],
  settling: number,
  work: WorkOptions,
): Usage {
  const tables = model.map(flatten);
  const usage = { contexts: byContext(tables), ngrams: byNgram(tables) };
  const mean = byContext(tables);
  const steps = tables.length + settling - 1;
  const averaged = Math.ceil(settling / 2);
  usage.contexts[0][0] = 1;
  for (let step = 0; step < steps; step++) {
    checkpoint(work, "Weighing contexts", step, steps);
    // The orders not yet reached hold only zeros.
    emit(tables.slice(0, step + 1), usage);
    advance(tables.slice(0, step + 2), usage);
    if (step < steps - averaged) continue;
    for (const [level, shares] of usage.contexts.entries()) addShare(shares, averaged, mean[level]);
  }
  for (const [level, shares] of mean.entries()) usage.contexts[level].set(shares);
  emit(tables, usage);
  return { contexts: mean, ngrams: usage.ngrams };
}

/**
 * How far the unigrams are from being the word frequencies that the bigrams imply: the total variation
 * between them and the distribution of the next word, from 0 to 1.
 */
export function unigramSkew([unigrams, bigrams]: readonly WorkingTable[]): number {
  const tables = [unigrams, bigrams].map(flatten);
  const usage = { contexts: byContext(tables), ngrams: byNgram(tables) };
  usage.ngrams[0].set(unigrams.probabilities);
  advance(tables, usage);
  emit(tables, usage);
  const [next, pairs] = usage.ngrams;
  scatter(pairs, bigrams.suffixes, next);
  return next.reduce((sum, share, id) => sum + Math.abs(share - unigrams.probabilities[id]), 0) / 2;
}
