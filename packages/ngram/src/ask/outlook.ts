import type { State, Vocabulary } from "@nlp/core";
import type { Store, Successors } from "../store/store.js";
import { Ranker, type Ranking } from "./rankings.js";

/**
 * What may follow a context, as a back-off model sees it: for each suffix of the context, the words
 * listed after it and its back-off weight. Any other model lists every word after the empty suffix.
 */
export interface Outlook {
  /** As in `Ranker`. */
  readonly alphabetical: Int32Array;
  /** The length of the longest suffix. */
  readonly longest: number;
  /** Of a listed suffix. */
  ranking(length: number): Ranking;
  /** As in `Ranker`. Absent where the whole ranking is at hand. */
  head?(from: number, to: number, count: number): Ranking;
  /** As in `Successors`. */
  readonly likeliestUnigram?: number;
  /** As in `Store`. */
  listed(length: number, word: number): number | undefined;
  backoff(length: number): number | undefined;
}

/** log10 P(word | the suffix of that length), by the back-off rule. */
export function log10After(outlook: Outlook, word: number, length = outlook.longest): number {
  return (
    outlook.listed(length, word) ??
    (outlook.backoff(length) ?? 0) + log10After(outlook, word, length - 1)
  );
}

const rankers = /* @__PURE__ */ new WeakMap<object, Ranker>();

function rankerOf(model: { vocabulary: Vocabulary }, listing?: Successors): Ranker {
  const ranker = rankers.get(model) ?? new Ranker(model.vocabulary, listing);
  rankers.set(model, ranker);
  return ranker;
}

/** The outlook from a state of a store. It follows the state as that changes. */
export function listedOutlook(
  model: { vocabulary: Vocabulary; store: Store; order: number },
  state: State,
): Outlook {
  const { store } = model;
  const { listing } = store;
  const ranker = rankerOf(model, listing);
  return {
    alphabetical: ranker.alphabetical,
    longest: model.order - 1,
    ranking: (length) =>
      ranker.rank(
        (visit) => listing.successors(state, length, visit),
        length > 0 ? listing.contextId(state, length) : 0,
      ),
    likeliestUnigram: listing.likeliestUnigram,
    head: (from, to, count) => ranker.head(from, to, count),
    listed: (length, word) => store.listed(state, length, word),
    backoff: (length) => store.backoff(state, length),
  };
}

/** The outlook of any model, at the cost of scoring and sorting its whole vocabulary. */
export function wholeOutlook(model: { vocabulary: Vocabulary }, row: Float64Array): Outlook {
  const ranker = rankerOf(model);
  const ranking = ranker.rank((visit) => {
    for (let id = 0; id < row.length; id++) visit(id, Math.log10(row[id]));
  });
  return {
    alphabetical: ranker.alphabetical,
    longest: 0,
    ranking: () => ranking,
    listed: (_length, word) => Math.fround(Math.log10(row[word])),
    backoff: () => undefined,
  };
}
