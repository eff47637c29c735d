import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { type NgramModel, readModel } from "../packages/ngram/src/index.js";
import { listingOf } from "../packages/ngram/src/store/store.js";
import { sharedPath } from "./shared-data.js";

/** Every n-gram of a model, as ids. */
function ngramIds(model: NgramModel): number[][] {
  let contexts: number[][] = [[]];
  return model.ngrams.flatMap((_size, level) => {
    const { starts, words } = listingOf(model.store).table(level);
    contexts = contexts.flatMap((context, index) =>
      Array.from(words.subarray(starts[index], starts[index + 1]), (word) => [...context, word]),
    );
    return contexts;
  });
}

/** Every n-gram of a model, as words. */
export const ngramsOf = (model: NgramModel): string[][] =>
  ngramIds(model).map((ids) => ids.map((id) => model.vocabulary.words[id]));

/** log10 P(last word | the others), with markers anywhere taken as they are. */
export function log10Of(model: NgramModel, ngram: readonly string[]): number {
  const state = model.state([]);
  return ngram.map((word) => model.step(state, model.vocabulary.id(word), state)).at(-1) as number;
}

/** Adds up every word's probability after each context, or after about `limit` of them. */
export function expectNormalized(model: NgramModel, limit = Infinity, within = 1e-5): void {
  const contexts = [[], ...ngramIds(model).filter(({ length }) => length < model.order)];
  const words = model.vocabulary.predictedWords().map((word) => model.vocabulary.id(word));
  const next = model.state([]);
  let worst = 0;
  for (let at = 0; at < contexts.length; at += Math.max(1, Math.floor(contexts.length / limit))) {
    const state = model.state([]);
    for (const id of contexts[at]) model.step(state, id, state);
    const total = words.reduce((sum, id) => sum + 10 ** model.step(state, id, next), 0);
    worst = Math.max(worst, Math.abs(total - 1));
  }
  expect(worst).toBeLessThan(within);
}

/** KenLM needs the prefix and the suffix of each n-gram. */
export function expectClosed(model: NgramModel): void {
  const ngrams = ngramIds(model);
  const held = new Set(ngrams.map(String));
  const parts = ngrams.flatMap((ids) => (ids.length > 1 ? [ids.slice(1), ids.slice(0, -1)] : []));
  expect(parts.filter((ids) => !held.has(String(ids)))).toEqual([]);
}

/** Other toolkits' models in the shared data. */
export const FOREIGN_MODELS = [
  "berkeleylm/missing_test_fourgram.arpa",
  "kaldi/0.1k_3gram_unpruned.arpa",
  "kaldi/missing_backoffs.arpa",
  "kaldi/missing_bos.arpa",
  "kaldi/unused_backoffs.arpa",
  "kenlm/test.arpa",
  "kenlm/test_nounk.arpa",
  "sphinx/100.lm.gz",
  "sphinx/turtle.lm",
  "sphinx/turtle.ug.lm",
  "srilm/big_test.arpa",
];

export function foreignModel(name: string): Promise<NgramModel> {
  const bytes = readFileSync(sharedPath(`data/arpa/${name}`));
  return readModel([name.endsWith(".gz") ? gunzipSync(bytes) : bytes]);
}
