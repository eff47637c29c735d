import { END_ID, InputError, START_ID } from "@nlp/core";
import { NOTHING, SuffixSweep, type WorkingTable } from "./table.js";

function normalizeUnigrams({ probabilities }: WorkingTable): number {
  probabilities[START_ID] = 0;
  const total = probabilities.reduce((sum, probability) => sum + probability, 0);
  if (total === 0) throw new InputError("the model gives every word probability 0");
  for (let id = 0; id < probabilities.length; id++) probabilities[id] /= total;
  return Math.abs(total - 1);
}

function normalizeOrder(table: WorkingTable, lower: WorkingTable, keepsBackoffs: boolean): number {
  const { starts, backoffs, words, probabilities } = table;
  const sweep = new SuffixSweep(table, lower);
  let drift = 0;
  for (let context = 0; context < backoffs.length; context++) {
    const start = starts[context];
    const end = starts[context + 1];
    let listed = 0;
    const unlisted = sweep.unlisted(context);
    for (let index = start; index < end; index++) {
      if (words[index] === START_ID) probabilities[index] = 0;
      listed += probabilities[index];
    }
    let rest = 0;
    if (unlisted > 0) {
      if (keepsBackoffs) rest = backoffs[context] * unlisted;
      else if (1 - listed >= NOTHING) rest = 1 - listed;
    }
    const total = listed + rest;
    if (lower.words[context] !== END_ID) drift = Math.max(drift, Math.abs(total - 1));
    // A context that allows no word at all takes its suffix's distribution.
    for (let index = start; index < end; index++)
      probabilities[index] = total > 0 ? probabilities[index] / total : sweep.shorter(index);
    if (total > 0 && unlisted > 0) backoffs[context] = rest / total / unlisted;
    // Mass too small to show in the sum may still be there, and then a small weight matters.
    else
      backoffs[context] = total > 0 && keepsBackoffs ? Math.min(1, backoffs[context] / total) : 1;
  }
  return drift;
}

function normalize(tables: readonly WorkingTable[], keepsBackoffs: boolean): number {
  let drift = normalizeUnigrams(tables[0]);
  for (let level = 1; level < tables.length; level++)
    drift = Math.max(drift, normalizeOrder(tables[level], tables[level - 1], keepsBackoffs));
  return drift;
}

/**
 * Divides each context's probabilities and back-off weight by its total, which makes that 1 to double
 * precision. Returns how far from 1 the worst total was, among contexts that a word can follow.
 */
export function rescale(tables: readonly WorkingTable[]): number {
  return normalize(tables, true);
}

/** Sets α(h) = (1 − Σ P(w | h)) / (1 − Σ P(w | h′)), the sums being over the words listed after h. */
export function solveBackoffs(tables: readonly WorkingTable[]): void {
  normalize(tables, false);
}

/**
 * For an interpolated model that has lost n-grams. Each that stays keeps its own v in P(w | h) = v + α·P(w | h′),
 * and α takes up the rest. So a context that has lost none keeps its weights.
 */
export function interpolateAgain(tables: readonly WorkingTable[]): void {
  let before = tables[0].probabilities;
  for (let level = 1; level < tables.length; level++) {
    const { starts, backoffs, probabilities, suffixes } = tables[level];
    const [lower, own] = [tables[level - 1].probabilities, probabilities.slice()];
    for (let context = 0; context < backoffs.length; context++) {
      let rest = 1;
      for (let index = starts[context]; index < starts[context + 1]; index++) {
        probabilities[index] = Math.max(
          0,
          own[index] - backoffs[context] * before[suffixes[index]],
        );
        rest -= probabilities[index];
      }
      backoffs[context] = Math.max(backoffs[context], rest);
      for (let index = starts[context]; index < starts[context + 1]; index++)
        probabilities[index] += backoffs[context] * lower[suffixes[index]];
    }
    before = own;
  }
}
