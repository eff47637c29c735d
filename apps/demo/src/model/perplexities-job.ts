import { countNgrams, type NgramCounts } from "@nlp/core";
import { type Evaluation, evaluate } from "@nlp/info";
import { train } from "@nlp/ngram";
import { type HeldOut, holdOut } from "../hold-out.js";
import { createCache } from "../worker/cache.js";
import type { Work } from "../worker/protocol.js";
import { corpusText, textOptions } from "./load.js";
import { type Method, RANGES, type Recipe, readingOf } from "./settings.js";
import { smootherOf } from "./smoothers.js";

export interface Perplexity {
  method: Method;
  part: "train" | "test";
  order: number;
  perplexity: number;
}

export interface Perplexities {
  points: Perplexity[];
  /** Whether unknown words are left out. Methods give `<unk>` such different shares that it would decide a ranking. */
  knownOnly: boolean;
  areAlike: boolean;
  trainSentences: number;
  testSentences: number;
}

const splits = createCache<
  HeldOut<string> & { counts: NgramCounts; measured: Map<string, Evaluation> }
>(1);

/** Trains on nine tenths of the corpus, at every order and with each method, and scores `parts`. */
export async function perplexities(
  request: Omit<Recipe, "order" | "method"> & {
    methods: readonly Method[];
    parts: Perplexity["part"][];
  },
  work: Work,
): Promise<Perplexities> {
  // Held-out text has new words, to which a closed vocabulary would give probability zero.
  const reading = { ...readingOf(request), closed: false };
  const highest = RANGES.order.max;
  const data = await splits(reading, async () => {
    const lines = (await corpusText(reading)).split("\n");
    const parts = holdOut(lines, lines, work);
    return {
      ...parts,
      measured: new Map(),
      counts: countNgrams(parts.train, { order: highest, ...textOptions(reading), ...work }),
    };
  });
  const knownOnly = request.methods.length > 1;
  const points: Perplexity[] = [];
  const total = request.methods.length * highest * request.parts.length;
  for (const method of request.methods) {
    for (let order = 1; order <= highest; order++) {
      const { smoother, code } = smootherOf({ ...request, method, order });
      for (const part of request.parts) {
        work.onProgress({ stage: "Comparing", done: points.length, total });
        const key = [code, order, part].join();
        const evaluation =
          data.measured.get(key) ??
          evaluate(train(data.counts, { order, smoothing: smoother }), data[part]);
        data.measured.set(key, evaluation);
        const perplexity = knownOnly
          ? evaluation.perplexityExcludingUnknown
          : (evaluation.rankingPerplexity ?? evaluation.perplexity);
        points.push({ method, part, order, perplexity });
      }
    }
  }
  return {
    points,
    knownOnly,
    areAlike: "similarity" in data.options,
    trainSentences: data.train.length,
    testSentences: data.test.length,
  };
}
