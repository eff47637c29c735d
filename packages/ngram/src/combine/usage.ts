// How often a model, left to write text, uses each of its contexts and n-grams. The chain rule over
// the lower orders gets this wrong for Kneser-Ney, whose lower orders are not word frequencies.
import type { WorkOptions } from "@nlp/core";
import { checkpoint, END_ID, START_ID } from "@nlp/core/internal";
import { scatter, type Table } from "../tables/table.js";

/** Shares of all tokens, by order. */
export interface Usage {
  /** For each context: the tokens whose longest known context it is. */
  contexts: Float64Array[];
  /** For each n-gram: the tokens whose longest known n-gram it is. */
  ngrams: Float64Array[];
}

/** With each n-gram's context at hand, a sweep has no inner loop whose end the processor must guess. */
interface FlatTable extends Table {
  owners: Int32Array;
}

function flatten(table: Table): FlatTable {
  const { starts, words } = table;
  const owners = new Int32Array(words.length + 1);
  for (let context = 1; context < starts.length; context++) owners[starts[context]]++;
  for (let index = 1; index < words.length; index++) owners[index] += owners[index - 1];
  return { ...table, owners };
}

/** Sets `contexts` to where the tokens counted in `ngrams` leave the model. */
function advance(tables: readonly Table[], { contexts, ngrams }: Usage): void {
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

/** Sets `ngrams` to the next token's distribution. `flows` is scratch, shaped like `contexts`. */
function emit(
  tables: readonly FlatTable[],
  { contexts, ngrams }: Usage,
  flows: Float64Array[],
): void {
  for (const level of tables.keys()) {
    flows[level].set(contexts[level]);
    ngrams[level].fill(0);
  }
  for (let level = tables.length - 1; level >= 0; level--) {
    const { owners, backoffs, probabilities, suffixes } = tables[level];
    const flow = flows[level];
    const own = ngrams[level];
    // What backs off from a context reaches every word of its suffix but those that it lists itself.
    // So a slot of `ngrams` first gathers the flow that is barred from it.
    for (let index = 0; index < own.length; index++)
      own[index] = Math.max(0, flow[owners[index]] - own[index]) * probabilities[index];
    if (level === 0) break;
    for (let context = 0; context < flow.length; context++) flow[context] *= backoffs[context];
    const barred = ngrams[level - 1];
    for (let index = 0; index < own.length; index++) barred[suffixes[index]] += flow[owners[index]];
    scatter(flow, tables[level - 1].suffixes, flows[level - 1]);
  }
}

const byContext = (tables: readonly Table[]): Float64Array[] =>
  tables.map(({ backoffs }) => new Float64Array(backoffs.length));

const byNgram = (tables: readonly Table[]): Float64Array[] =>
  tables.map(({ words }) => new Float64Array(words.length));

/**
 * The model's steady state, by power iteration from the empty context. It takes a step an order to
 * reach the longest n-grams, and then `settling` more. The second half of those is averaged, since
 * sentences of one length make the steps go round in a cycle. Needs order 2 or more.
 */
export function measureUsage(model: readonly Table[], settling: number, work: WorkOptions): Usage {
  const tables = model.map(flatten);
  const usage = { contexts: byContext(tables), ngrams: byNgram(tables) };
  const [flows, mean] = [byContext(tables), byContext(tables)];
  const steps = tables.length + settling - 1;
  const averaged = Math.ceil(settling / 2);
  usage.contexts[0][0] = 1;
  for (let step = 0; step < steps; step++) {
    checkpoint(work, "Weighing contexts", step, steps);
    // The orders not yet reached hold only zeros.
    emit(tables.slice(0, step + 1), usage, flows);
    advance(tables.slice(0, step + 2), usage);
    if (step < steps - averaged) continue;
    for (const [level, shares] of usage.contexts.entries()) {
      const sums = mean[level];
      for (let context = 0; context < sums.length; context++)
        sums[context] += shares[context] / averaged;
    }
  }
  usage.contexts = mean;
  emit(tables, usage, flows);
  return usage;
}

/**
 * How far the unigrams are from being the word frequencies that the bigrams imply: the total variation
 * between them and the distribution of the next word, from 0 to 1.
 */
export function unigramSkew([unigrams, bigrams]: readonly Table[]): number {
  const tables = [unigrams, bigrams].map(flatten);
  const usage = { contexts: byContext(tables), ngrams: byNgram(tables) };
  usage.ngrams[0].set(unigrams.probabilities);
  advance(tables, usage);
  emit(tables, usage, byContext(tables));
  const [next, pairs] = usage.ngrams;
  scatter(pairs, bigrams.suffixes, next);
  return next.reduce((sum, share, id) => sum + Math.abs(share - unigrams.probabilities[id]), 0) / 2;
}
