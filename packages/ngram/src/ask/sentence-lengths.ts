// The model is a Markov chain whose states are its contexts. Mass starts at <s> and moves one token a
// step; what reaches </s> at each step is the probability of that length. A state hands its back-off
// share to its suffix whole, and takes back the part that would go to the words it lists itself. So a
// step visits each n-gram once, and not each pair of a context and a word.

import { InputError, type WorkOptions } from "@nlp/core";
import { checkNumber, checkpoint, END_ID, START_ID } from "@nlp/core/internal";
import { fromLog10 } from "../from-log10.js";
import type { NgramModel } from "../model.js";
import {
  BACKOFF,
  FIRST_CHILD,
  findChild,
  HOLE,
  PROBABILITY,
  type Trie,
  WORD,
} from "../trie/trie.js";

export interface SentenceLengthOptions extends WorkOptions {
  /** The longest length to work out, in tokens. 100 by default. */
  maximumLength?: number;
}

export interface SentenceLengths {
  /** Element `n` is the probability of exactly `n` tokens, not counting `</s>`. */
  probabilities: number[];
  /** What is left for longer sentences. The list stops early once this is under a millionth. */
  longer: number;
}

/** One order's n-grams, by slot. Contexts are numbered through all the orders, from `first`. */
interface Moves {
  first: number;
  /** Its context. A hole's is the empty one, from which it takes nothing. */
  contexts: Int32Array;
  /** The longest proper suffix that is listed. The empty context is 0. */
  suffixes: Int32Array;
  /** The part of its context's mass that the n-gram takes. */
  taken: Float32Array;
  /** The part that backing off would have given its word. */
  replaced: Float32Array;
  /** The part of its own mass that it hands to its suffix. Empty at the top order, which hands on all. */
  handed: Float32Array;
}

/** 32-bit weights leave about this much of the mass unaccounted for. */
const NEGLIGIBLE = 1e-6;
const STEADY = 1e-5;

const isBoundary = (word: number): boolean => word === START_ID || word === END_ID;

/** Records the move to the n-gram at `slot` of `level`, from its context at `parent` of the level below. */
function linkSuffix(trie: Trie, moves: Moves[], level: number, parent: number, slot: number): void {
  const word = trie[level].integers[slot * trie[level].stride + WORD];
  let log10 = 0;
  let found = -1;
  let depth = level - 1;
  for (let context = parent; found < 0; ) {
    log10 += trie[depth].floats[4 * context + BACKOFF];
    const suffix = moves[depth].suffixes[context];
    while (depth >= 0 && suffix < moves[depth].first) depth--;
    context = depth < 0 ? 0 : suffix - moves[depth].first;
    found = depth < 0 ? word : findChild(trie, depth, context, word);
  }
  const { floats, stride } = trie[depth + 1];
  moves[level].suffixes[slot] = moves[depth + 1].first + found;
  moves[level].replaced[slot] = fromLog10(log10 + floats[found * stride + PROBABILITY]);
}

function movesOf(trie: Trie, work: WorkOptions): Moves[] {
  const moves: Moves[] = [];
  for (let level = 0, first = 1; level < trie.length; first += trie[level++].slots) {
    checkpoint(work, "Linking contexts", level, trie.length);
    const { integers, floats, stride, slots } = trie[level];
    const isTop = level === trie.length - 1;
    const [taken, replaced] = [new Float32Array(slots), new Float32Array(slots)];
    const handed = new Float32Array(isTop ? 0 : slots);
    const [contexts, suffixes] = [new Int32Array(slots), new Int32Array(slots)];
    moves.push({ first, contexts, suffixes, taken, replaced, handed });
    for (let slot = 0, parent = 0; slot < slots; slot++) {
      const word = integers[slot * stride + WORD];
      if (word === HOLE) continue;
      taken[slot] = fromLog10(floats[slot * stride + PROBABILITY]);
      // What ends with a boundary hands everything down, to be collected at the unigram.
      if (!isTop) handed[slot] = isBoundary(word) ? 1 : fromLog10(floats[4 * slot + BACKOFF]);
      if (level === 0) continue;
      while (trie[level - 1].integers[4 * parent + 4 + FIRST_CHILD] <= slot) parent++;
      contexts[slot] = moves[level - 1].first + parent;
      linkSuffix(trie, moves, level, parent, slot);
      // Nothing follows a boundary, but for the <s> that opens the sentence.
      const last = trie[level - 1].integers[4 * parent + WORD];
      if (last === END_ID || (last === START_ID && level > 1)) taken[slot] = replaced[slot] = 0;
    }
  }
  return moves;
}

/**
 * Moves mass on to the n-grams of an order above 1. The loops are flat, and not one for each context,
 * so that their cache misses overlap.
 */
function advance(moves: Moves, before: Float64Array, after: Float64Array): void {
  const { first, contexts, suffixes, taken, replaced, handed } = moves;
  if (handed.length === 0) {
    for (let slot = 0; slot < taken.length; slot++)
      after[suffixes[slot]] += before[contexts[slot]] * (taken[slot] - replaced[slot]);
    return;
  }
  for (let slot = 0; slot < taken.length; slot++) {
    const mass = before[contexts[slot]];
    const own = after[first + slot] + mass * taken[slot];
    after[first + slot] = own;
    after[suffixes[slot]] += own * handed[slot] - mass * replaced[slot];
  }
}

/**
 * The factor by which a step scaled every state's mass, if that is all it did. Later steps then do
 * the same, and the lengths fall off geometrically. Mass ends only once, so what the factor leaves
 * unexplained is also the order of the most by which any later length can be off.
 */
function steadyFactor(before: Float64Array, after: Float64Array): number | undefined {
  let [was, is, unexplained] = [0, 0, 0];
  for (let state = 0; state < before.length; state++) {
    was += before[state];
    is += after[state];
  }
  const factor = is / was;
  for (let state = 0; state < before.length && unexplained < STEADY; state++)
    unexplained += Math.abs(after[state] - factor * before[state]);
  return unexplained < STEADY && factor <= 1 ? factor : undefined;
}

/**
 * The distribution over sentence lengths that a model implies, without sampling. Each length costs
 * one pass over the n-grams, until the tail has become geometric. The work holds about 2.5 times
 * the model's memory.
 */
export function sentenceLengths(
  model: NgramModel,
  options: SentenceLengthOptions = {},
): SentenceLengths {
  const { maximumLength = 100 } = options;
  checkNumber("maximumLength", maximumLength, { integer: true, minimum: 0, maximum: 1e6 });
  if (!model.normalized) {
    throw new InputError(
      "this model's scores do not sum to 1, as with stupid back-off, so it implies no distribution of lengths",
    );
  }
  const { trie } = model;
  const moves = movesOf(trie, options);
  const { taken, handed } = moves[0];
  const states = Math.max(moves[trie.length - 1].first, 1 + taken.length);
  let [before, after] = [new Float64Array(states), new Float64Array(states)];
  before[1 + START_ID] = 1;
  before[0] = trie.length > 1 ? fromLog10(trie[0].floats[4 * START_ID + BACKOFF]) : 1;
  let factor: number | undefined;
  /** Moves all mass one token on, and returns the part that ended. */
  const step = (length: number): number => {
    checkpoint(options, "Summing lengths", length, maximumLength + 1);
    for (let level = trie.length - 1; level > 0; level--) advance(moves[level], before, after);
    for (let word = 0; word < taken.length; word++) {
      after[1 + word] += before[0] * taken[word];
      if (!isBoundary(word)) after[0] += after[1 + word] * (trie.length > 1 ? handed[word] : 1);
    }
    after[1 + START_ID] = 0;
    if (length % 4 === 3) factor = steadyFactor(before, after);
    [before, after] = [after, before.fill(0)];
    return Math.max(0, before[1 + END_ID]);
  };
  const probabilities: number[] = [];
  let longer = 1;
  for (let ended = 0; probabilities.length <= maximumLength && longer >= NEGLIGIBLE; ) {
    ended = factor === undefined ? step(probabilities.length) : ended * factor;
    probabilities.push(ended);
    longer = Math.max(0, longer - ended);
  }
  return { probabilities, longer };
}
