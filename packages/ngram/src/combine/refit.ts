// Makes a pruned model as close as its n-grams allow, in relative entropy, to the whole one: maximum
// likelihood on the text that the whole one would write. The shorter n-grams take over from the dropped.
import { solveBackoffs } from "../tables/normalize.js";
import { SuffixSweep, scatter, type WorkingTable } from "../tables/table.js";
import type { Usage } from "./usage.js";

/** The weight of the old probability, against a context's usage. It settles what usage leaves open. */
const PRIOR = 1e-6;
/** A context used less than this keeps its probabilities. */
const UNUSED = 1e-30;
const ROUNDS = 4;

/** For each context: the tokens that reach it, directly or by backing off, and back off from it. */
function leavingShares(tables: readonly WorkingTable[], usage: Usage): Float64Array[] {
  const leaving = usage.contexts.map((shares) => shares.slice());
  for (let level = tables.length - 1; level >= 0; level--) {
    const { starts } = tables[level];
    const [shares, used] = [leaving[level], usage.ngrams[level]];
    for (let context = 0; context < shares.length; context++) {
      let rest = shares[context];
      for (let index = starts[context]; index < starts[context + 1]; index++) rest -= used[index];
      shares[context] = level > 0 && rest > 0 ? rest : 0;
    }
    if (level > 0) scatter(shares, tables[level - 1].suffixes, leaving[level - 1]);
  }
  return leaving;
}

/**
 * A token that backs off from x·h can only be a word not listed after x·h, so it counts as
 * 1 / (the mass of those words) trials for each of them, as in estimating from a truncated sample.
 * Returns the trials that each context of `table` gets so, and how many each n-gram is barred from.
 */
function backedOffTrials(
  table: WorkingTable,
  upper: WorkingTable,
  leaving: Float64Array,
): [Float64Array, Float64Array] {
  const { starts, suffixes } = upper;
  const offered = new Float64Array(table.backoffs.length);
  const barred = new Float64Array(table.words.length);
  const sweep = new SuffixSweep(upper, table);
  for (let context = 0; context < leaving.length; context++) {
    const unlisted = sweep.unlisted(context);
    const count = unlisted > 0 ? leaving[context] / unlisted : 0;
    offered[table.suffixes[context]] += count;
    for (let index = starts[context]; index < starts[context + 1]; index++)
      barred[suffixes[index]] += count;
  }
  return [offered, barred];
}

/** One round that cannot lower the likelihood: each probability becomes its uses over its trials. */
function improve(
  { starts, probabilities }: WorkingTable,
  [direct, used, leaving]: Float64Array[],
  [offered, barred]: Float64Array[],
): void {
  for (let context = 0; context < direct.length; context++) {
    const total = direct[context] + offered[context];
    if (total < UNUSED) continue;
    const prior = PRIOR * total;
    let rest = 1;
    let sum = 0;
    for (let index = starts[context]; index < starts[context + 1]; index++) {
      rest -= probabilities[index];
      probabilities[index] =
        (used[index] + prior * probabilities[index]) / (Math.max(0, total - barred[index]) + prior);
      sum += probabilities[index];
    }
    sum += (leaving[context] + prior * Math.max(0, rest)) / (total + prior);
    for (let index = starts[context]; index < starts[context + 1]; index++)
      probabilities[index] /= sum;
  }
}

/** Estimates every weight again. `usage` includes what the dropped n-grams handed down. */
export function refit(tables: readonly WorkingTable[], usage: Usage): void {
  const leaving = leavingShares(tables, usage);
  for (const [level, table] of tables.entries()) {
    const counts = [usage.contexts[level], usage.ngrams[level], leaving[level]];
    const upper = tables[level + 1];
    if (!upper)
      improve(
        table,
        counts,
        counts.map(({ length }) => new Float64Array(length)),
      );
    for (let round = 0; upper && round < ROUNDS; round++)
      improve(table, counts, backedOffTrials(table, upper, leaving[level + 1]));
  }
  solveBackoffs(tables);
}
