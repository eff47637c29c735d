import type { Corpus, WorkOptions } from "@nlp/core";
import { evaluate } from "@nlp/info";
import { checkModel, checkOptions, History, pickOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { fitWeights } from "../combine/fit-weights.js";
import type { NgramModel } from "../model.js";
import { adaptingModel } from "./read-along.js";
import { type CacheOptions, completeCacheOptions } from "./weights.js";

/** The default weights count as this many tokens, so that a short dev text drives none to 0. */
const PRIOR_TOKENS = 10;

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
  checkModel(model, "store");
  checkOptions(options, ["window", ...WORK_OPTIONS]);
  const work = pickOptions(options, WORK_OPTIONS);
  const { window, weights } = completeCacheOptions({ window: options.window });
  const history = new History(window);
  const events = weights.map((row) => row.map((): number[] => []));
  const record = (id: number, base: number): number => {
    const caches = history.match(id);
    if (caches > 0) events[caches - 1][0].push(base);
    for (let cache = 0; cache < caches; cache++)
      events[caches - 1][cache + 1].push(history.votes[cache] / history.totals[cache]);
    return base;
  };
  evaluate(adaptingModel(model, history, record), dev, work);
  const fitted = weights.map((defaults, row) => {
    const parts = events[row].map((probabilities) => Float64Array.from(probabilities));
    return fitWeights(
      parts,
      defaults.map((weight) => weight * PRIOR_TOKENS),
      work,
    ).weights;
  });
  return { window, weights: fitted };
}
