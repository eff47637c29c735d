// A hash tells no word, so the words after a context are found by trying them. KenLM lists every
// n-gram's suffix, so only those that follow the context's last word can follow the whole of it.
import type { State } from "@nlp/core";
import { MAXIMUM_ORDER } from "@nlp/plumbing";
import type { Successors } from "../store.js";
import {
  findRecord,
  type HashTable,
  homeBucket,
  longerKeyHigh,
  longerKeyLow,
  PROBABILITY,
  UNIGRAM_STRIDE,
} from "./hash-table.js";
import { BATCH, lookUps } from "./look-ups.js";
import { wordAt } from "./state.js";

type Visit = (word: number, log10: number) => void;

/** Past this many bigrams, 4 MB, all that were found are forgotten. */
const MOST_KEPT = 1 << 20;

export class Search implements Successors {
  /** By the file's id of a word, the ids of those that follow it. */
  private readonly followers = new Map<number, Int32Array>();
  private kept = 0;

  constructor(
    private readonly tables: readonly HashTable[],
    private readonly words: number,
  ) {}

  contextId(state: State, length: number): number {
    const last = state[wordAt(1)];
    return length + MAXIMUM_ORDER * (length > 1 ? this.find(last, state, 2, length) : last);
  }

  /** The record of the n-gram that has the state's words `from` to `to` back before a word of the file, or -1. */
  find(word: number, state: State, from: number, to: number): number {
    let [low, high] = [word, 0];
    for (let back = from; back <= to; back++) {
      high = longerKeyHigh(low, high, state[wordAt(back)]);
      low = longerKeyLow(low, state[wordAt(back)]);
    }
    const { integers, stride, buckets, scale } = this.tables[to - from + 1];
    return findRecord(integers, stride, low, high, stride * homeBucket(low, high, buckets, scale));
  }

  successors(state: State, length: number, visit: Visit): void {
    this.tryWords(state, length, visit, length > 0 ? this.afterLastWord(state) : undefined);
  }

  table(): { log10Probabilities: Float32Array } {
    const { floats } = this.tables[0];
    const log10Probabilities = new Float32Array(this.words);
    for (let id = 0; id < this.words; id++)
      log10Probabilities[id] = 0 - Math.abs(floats[id * UNIGRAM_STRIDE + PROBABILITY]);
    return { log10Probabilities };
  }

  private afterLastWord(state: State): Int32Array {
    let ids = this.followers.get(state[wordAt(1)]);
    if (ids) return ids;
    const found: number[] = [];
    this.tryWords(state, 1, (word) => found.push(word));
    if (this.kept > MOST_KEPT) {
      this.followers.clear();
      this.kept = 0;
    }
    ids = Int32Array.from(found);
    // An entry itself takes about as much as 50 ids.
    this.kept += ids.length + 50;
    this.followers.set(state[wordAt(1)], ids);
    return ids;
  }

  /** Visits those of `ids`, or of all words, that are listed after a context. */
  private tryWords(state: State, length: number, visit: Visit, ids?: Int32Array): void {
    const { tables } = this;
    const { tokens, records, start, extend } = lookUps();
    const total = ids?.length ?? this.words;
    for (let first = 0; first < total; first += BATCH) {
      const idOf = (token: number): number => (ids ? ids[first + token] : first + token);
      let found = Math.min(BATCH, total - first);
      for (let token = 0; token < found; token++)
        start(tables[0].integers, token, token, idOf(token));
      for (let level = 1; level <= length; level++)
        found = extend(tables[level], found, state, 0, wordAt(level));
      for (let at = 0; at < found; at++)
        visit(idOf(tokens[at]), 0 - Math.abs(tables[length].floats[records[at] + PROBABILITY]));
    }
  }
}
