import { countNgrams, type NgramCounts } from "@nlp/core";
import { evaluate } from "@nlp/info";
import { train } from "@nlp/ngram";
import { type Parts, split } from "@nlp/tasks";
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
  trainSentences: number;
  testSentences: number;
}

const splits = createCache<Parts<string> & { counts: NgramCounts }>(1);
const measured = createCache<number>(1000);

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
    const parts = split(await corpusText(reading), { dev: 0, ...work });
    return {
      ...parts,
      counts: countNgrams(parts.train, { order: highest, ...textOptions(reading), ...work }),
    };
  });
  const points: Perplexity[] = [];
  const total = request.methods.length * highest * request.parts.length;
  for (const method of request.methods) {
    for (let order = 1; order <= highest; order++) {
      const { smoother, code } = smootherOf({ ...request, method, order });
      for (const part of request.parts) {
        work.onProgress({ stage: "Comparing", done: points.length, total });
        const perplexity = await measured(
          [reading, code, order, part],
          () => evaluate(train(data.counts, { order, smoothing: smoother }), data[part]).perplexity,
        );
        points.push({ method, part, order, perplexity });
      }
    }
  }
  return { points, trainSentences: data.train.length, testSentences: data.test.length };
}
