// The model is a Markov chain whose states are its contexts. Mass starts at <s> and moves one token a
// step; what reaches </s> at each step is the probability of that length. A state hands its back-off
// share to its suffix whole, and takes back the part that would go to the words it lists itself. So a
// step visits each n-gram once, and not each pair of a context and a word.

import { END_ID, InputError, START_ID, type WorkOptions } from "@nlp/core";
import { checkModel, checkNumber, checkOptions, checkpoint, WORK_OPTIONS } from "@nlp/plumbing";
import type { NgramModel } from "../model.js";
import { tablesOf } from "../tables/convert.js";
import { rescale } from "../tables/normalize.js";
import { ownersOf, prefetch, RUN, SuffixSweep, type WorkingTable } from "../tables/table.js";

/** Options of `sentenceLengths`. */
export interface SentenceLengthOptions extends WorkOptions {
  /** The longest length to work out, in tokens. 100 by default. */
  maximumLength?: number;
}

/** How long a model's sentences are. */
export interface SentenceLengths {
  /** Element `n` is the probability of exactly `n` tokens, not counting `</s>`. */
  probabilities: number[];
  /** What is left for longer sentences. The list stops early once this is under a millionth. */
  longer: number;
}

/** One order's n-grams. */
interface Moves {
  contexts: Int32Array;
  suffixes: Int32Array;
  /** Two parts of its context's mass: what the n-gram takes, and what backing off would have given its word. */
  parts: Float32Array;
  /** The part of its own mass that it hands to its suffix. Empty at the top order, which hands on all. */
  handed: Float32Array;
}

/** The mass of every state, and views of it by their number of words, from the empty context on. */
interface Masses {
  all: Float64Array;
  orders: Float64Array[];
}

/** 32-bit weights leave about this much of the mass unaccounted for. */
const NEGLIGIBLE = 1e-6;
const STEADY = 1e-5;

const isBoundary = (word: number): boolean => word === START_ID || word === END_ID;

/** What ends with a boundary hands everything down, to be collected at the unigram. */
function handedOf({ words }: WorkingTable, { backoffs }: WorkingTable): Float32Array {
  const handed = new Float32Array(words.length);
  for (let index = 0; index < words.length; index++)
    handed[index] = isBoundary(words[index]) ? 1 : backoffs[index];
  return handed;
}

/** The moves to an order above 1. They take the memory of its probabilities. */
function movesOf(tables: readonly WorkingTable[], level: number): Moves {
  const table = tables[level];
  const { backoffs, probabilities, suffixes } = table;
  const lastWords = tables[level - 1].words;
  const contexts = ownersOf(table);
  const sweep = new SuffixSweep(table, tables[level - 1]);
  const parts = new Float32Array(probabilities.buffer);
  for (let index = 0; index < suffixes.length; index++) {
    // Nothing follows a boundary, but for the <s> that opens the sentence.
    const last = lastWords[contexts[index]];
    const isClosed = last === END_ID || (last === START_ID && level > 1);
    parts[2 * index] = isClosed ? 0 : probabilities[index];
    parts[2 * index + 1] = isClosed ? 0 : backoffs[contexts[index]] * sweep.shorter(index);
  }
  const upper = tables[level + 1];
  return {
    contexts,
    suffixes,
    parts,
    handed: upper ? handedOf(table, upper) : new Float32Array(0),
  };
}

/** Moves the mass of contexts on to a run of their n-grams, which is `own`, and to those n-grams' suffixes. */
function advance(
  { contexts, suffixes, parts, handed }: Moves,
  before: Float64Array,
  own: Float64Array | undefined,
  lower: Float64Array,
  start: number,
): void {
  const end = prefetch(lower, suffixes, start);
  if (!own) {
    for (let index = start; index < end; index++)
      lower[suffixes[index]] += before[contexts[index]] * (parts[2 * index] - parts[2 * index + 1]);
    return;
  }
  for (let index = start; index < end; index++) {
    const mass = before[contexts[index]];
    const held = own[index] + mass * parts[2 * index];
    own[index] = held;
    lower[suffixes[index]] += held * handed[index] - mass * parts[2 * index + 1];
  }
}

function emptyMasses(sizes: readonly number[]): Masses {
  const all = new Float64Array(sizes.reduce((sum, size) => sum + size));
  let end = 0;
  const orders = sizes.map((size) => {
    end += size;
    return all.subarray(end - size, end);
  });
  return { all, orders };
}

function totalOf(masses: Float64Array): number {
  let total = 0;
  for (let state = 0; state < masses.length; state++) total += masses[state];
  return total;
}

/**
 * The factor by which a step scaled every state's mass, if that is all it did. Later steps then do
 * the same, and the lengths fall off geometrically. Mass ends only once, so what the factor leaves
 * unexplained is also the order of the most by which any later length can be off.
 */
function steadyFactor(before: Float64Array, after: Float64Array): number | undefined {
  const factor = totalOf(after) / totalOf(before);
  let unexplained = 0;
  for (let state = 0; state < before.length && unexplained < STEADY; state++)
    unexplained += Math.abs(after[state] - factor * before[state]);
  return unexplained < STEADY && factor <= 1 ? factor : undefined;
}

/**
 * The distribution over sentence lengths that a model implies, without sampling. Each length costs
 * one pass over the n-grams, until the tail has become geometric. The work holds about three times
 * the model's memory.
 */
export function sentenceLengths(
  model: NgramModel,
  options: SentenceLengthOptions = {},
): SentenceLengths {
  checkModel(model, "store");
  checkOptions(options, ["maximumLength", ...WORK_OPTIONS]);
  const { maximumLength = 100 } = options;
  checkNumber("maximumLength", maximumLength, { integer: true, minimum: 0, maximum: 1e6 });
  if (!model.normalized) {
    throw new InputError(
      "this model's scores do not sum to 1, as with stupid back-off, so it implies no distribution of lengths",
    );
  }
  const { order } = model;
  const tables = tablesOf(model.store, options);
  // Each token would multiply the mass by its context's sum.
  if (model.store.isRounded) rescale(tables);
  const taken = Float32Array.from(tables[0].probabilities);
  const handed = order > 1 ? handedOf(tables[0], tables[1]) : taken.map(() => 1);
  const sizes = [1, ...tables.slice(0, Math.max(1, order - 1)).map(({ words }) => words.length)];
  let [before, after] = [emptyMasses(sizes), emptyMasses(sizes)];
  before.orders[1][START_ID] = 1;
  before.all[0] = order > 1 ? tables[1].backoffs[START_ID] : 1;
  const moves: Moves[] = [];
  for (let level = order - 1; level > 0; level--) moves[level] = movesOf(tables, level);
  tables.length = 0;
  let factor: number | undefined;
  /** Moves all mass one token on, and returns the part that ended. */
  const step = (length: number): number => {
    checkpoint(options, "Summing lengths", length, maximumLength + 1);
    const { orders } = after;
    for (let level = order - 1; level > 0; level--) {
      for (let start = 0; start < moves[level].suffixes.length; start += RUN)
        advance(moves[level], before.orders[level], orders[level + 1], orders[level], start);
    }
    const [empty, words] = orders;
    for (let word = 0; word < taken.length; word++) {
      words[word] += before.all[0] * taken[word];
      if (!isBoundary(word)) empty[0] += words[word] * handed[word];
    }
    words[START_ID] = 0;
    if (length % 4 === 3) factor = steadyFactor(before.all, after.all);
    before.all.fill(0);
    [before, after] = [after, before];
    return Math.max(0, words[END_ID]);
  };
  const probabilities: number[] = [];
  let longer = 1;
  for (let ended = 0; probabilities.length <= maximumLength && longer >= NEGLIGIBLE; ) {
    ended = factor === undefined ? step(probabilities.length) : ended * factor;
    // Rounded weights may overshoot a little. The comparison fails on NaN too.
    if (!(ended <= longer + 0.01))
      throw new InputError(
        "this model's probabilities sum to more than 1, so it implies no distribution of lengths",
      );
    probabilities.push(ended);
    longer = Math.max(0, longer - ended);
  }
  return { probabilities, longer };
}
