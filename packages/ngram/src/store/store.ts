import { InputError, type State } from "@nlp/core";
import type { WeightTable } from "@nlp/smoothing";

/**
 * Holds a back-off model's n-grams, and answers queries by word id. Only a store's own folder knows
 * its bytes. Element 0 of a state belongs to the model, which checks it and the ids before it asks.
 * A `length` picks the context made of that many of the last words before a state.
 */
export interface Store {
  /** The number of n-grams of each order, unigrams first. */
  readonly sizes: readonly number[];
  readonly bytes: number;
  /** Whether its weights are rounded, so that a context's sum may be up to 1% off. */
  readonly isRounded?: boolean;
  /** The state of the empty context. */
  emptyState(): State;
  /** As in `LanguageModel`. */
  step(state: State, word: number, next: State): number;
  /** As in `LanguageModel`. */
  stepBatch(
    states: Int32Array,
    words: Int32Array,
    count: number,
    next: Int32Array,
    log10: Float64Array,
  ): void;
  /** As in `NgramModel`. */
  scoreIds(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void;
  /** The log10 probability listed for a word after a context, if there is one. */
  listed(state: State, length: number, word: number): number | undefined;
  /** The log10 back-off weight of a context of one word or more, if it is listed. */
  backoff(state: State, length: number): number | undefined;
  /** A store that can find an n-gram, but cannot tell which it has, gives only `Successors`. */
  readonly listing: Listing | Successors;
  /** Data from which `storeFromShared` makes the same store in a worker, without copying n-grams. */
  share(): { kind: string };
}

/**
 * `weights` holds the log10 probability and back-off weight, which is 0 at the top order: as arguments
 * they would be boxed. Both arrays are overwritten for the next n-gram.
 */
export type NgramVisitor = (ids: Int32Array, weights: Float32Array) => void;

/** What prediction needs: the words after a context. */
export interface Successors {
  /** The most words whose rankings prediction may keep, in a store that is meant to be small. */
  readonly rankedWords?: number;
  /** No unigram's log10 probability is above this. A prediction can then often leave them all unread. */
  readonly likeliestUnigram?: number;
  /** Tells a listed context from every other, whatever its length. */
  contextId(state: State, length: number): number;
  /** Visits the words listed after a listed context, or after the empty one. */
  successors(state: State, length: number, visit: (word: number, log10: number) => void): void;
  table(level: 0): Pick<WeightTable, "log10Probabilities">;
}

/** A store's n-grams themselves. */
export interface Listing extends Successors {
  /** Whether it is known that every n-gram's suffix is listed too. */
  readonly hasAllSuffixes: boolean;
  /** A fresh sorted table of one order. Level 0 is the unigrams. The next order may read its `starts` and `words`. */
  table(level: number): WeightTable;
}

/** The listing, for work that needs every n-gram. */
export function listingOf(store: Store): Listing {
  if ("hasAllSuffixes" in store.listing) return store.listing;
  throw new InputError(
    "this model's file holds hashes of its n-grams and not the n-grams themselves, so it can score text but cannot be listed, changed or converted; use its ARPA file, or a KenLM trie",
  );
}
