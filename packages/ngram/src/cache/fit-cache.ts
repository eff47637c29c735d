import type { Corpus, WorkOptions } from "@nlp/core";
import { checkpoint } from "@nlp/core/internal";
import { evaluate } from "@nlp/info";
import type { NgramModel } from "../model.js";
import { History } from "./history.js";
import { adaptingModel } from "./read-along.js";
import { type CacheOptions, completeCacheOptions } from "./weights.js";

/** The starting weights count as this many tokens, so that a short dev text drives none to 0. */
const PRIOR_TOKENS = 10;

/** Expectation-maximisation. `events` holds each token's probability under each component in turn. */
function fitRow(events: readonly number[], prior: readonly number[]): number[] {
  const width = prior.length;
  let weights = [...prior];
  for (let round = 0, moved = 1; round < 500 && moved > 1e-4; round++) {
    const sums = new Float64Array(width);
    for (let event = 0; event < events.length; event += width) {
      let total = 0;
      for (let part = 0; part < width; part++) total += weights[part] * events[event + part];
      for (let part = 0; part < width && total > 0; part++)
        sums[part] += events[event + part] / total;
    }
    const counts = weights.map((weight, part) => weight * sums[part] + PRIOR_TOKENS * prior[part]);
    const total = counts.reduce((sum, count) => sum + count);
    moved = Math.max(...counts.map((count, part) => Math.abs(count / total - weights[part])));
    weights = counts.map((count) => count / total);
  }
  return weights;
}

/**
 * The options for a `CacheModel` that make dev text likeliest. The text must be in its natural
 * order, and held out from training. The result is plain JSON.
 *
 * @example new CacheModel(model, fitCache(model, dev)).evaluate(test).perplexity
 */
export function fitCache(
  model: NgramModel,
  dev: Corpus,
  options: Pick<CacheOptions, "window"> & WorkOptions = {},
): Required<CacheOptions> {
  const { window, weights } = completeCacheOptions({ window: options.window });
  const history = new History(model.vocabulary.words.length, window);
  const events = weights.map((): number[] => []);
  const record = (id: number, base: number): number => {
    history.trim();
    const caches = history.match(id);
    if (caches > 0) events[caches - 1].push(base);
    for (let cache = 0; cache < caches; cache++)
      events[caches - 1].push(history.votes[cache] / history.totals[cache]);
    return base;
  };
  evaluate(adaptingModel(model, history, record), dev, options);
  const fitted = weights.map((prior, row) => {
    checkpoint(options, "Fitting the cache", row, weights.length);
    return fitRow(events[row], prior);
  });
  return { window, weights: fitted };
}
