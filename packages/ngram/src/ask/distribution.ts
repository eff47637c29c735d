import { START_ID, type State } from "@nlp/core";
import { fromLog10 } from "../from-log10.js";
import type { Store, Successors } from "../store/store.js";

const unigramRows = /* @__PURE__ */ new WeakMap<Store, Float64Array>();

function unigramRow(listing: Successors): Float64Array {
  const row = new Float64Array(listing.table(0).log10Probabilities);
  for (let id = 0; id < row.length; id++) row[id] = fromLog10(row[id]);
  return row;
}

/** P(word | state) by word id. Each suffix of the context overwrites what the shorter ones gave. */
export function distribution(store: Store, state: State): Float64Array {
  const { listing } = store;
  const unigrams = unigramRows.get(store) ?? unigramRow(listing);
  unigramRows.set(store, unigrams);
  // For each length of suffix, the back-off weights of the longer ones.
  const offsets = store.sizes.map(() => 0);
  for (let length = offsets.length - 1; length > 0; length--)
    offsets[length - 1] = offsets[length] + (store.backoff(state, length) ?? 0);
  // A file may hold any back-off weight, and a zero times Infinity is NaN.
  const weight = Math.min(fromLog10(offsets[0]), Number.MAX_VALUE);
  const row = unigrams.slice();
  for (let id = 0; id < row.length; id++) row[id] *= weight;
  for (let length = 1; length < offsets.length; length++) {
    if (store.backoff(state, length) === undefined) continue;
    listing.successors(state, length, (word, log10) => {
      row[word] = fromLog10(log10 + offsets[length]);
    });
  }
  row[START_ID] = 0;
  return row;
}
