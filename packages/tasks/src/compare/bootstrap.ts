import { createRandom } from "@nlp/core";
import { checkNumber } from "@nlp/plumbing";

/** How an interval is estimated by resampling sentences. */
export interface BootstrapOptions {
  /** How many times the sentences are drawn again. 1,000 by default. */
  resamples?: number;
  /** 0.95 by default. */
  confidence?: number;
  /** 1 by default. */
  seed?: number;
}

export const BOOTSTRAP_OPTIONS = ["resamples", "confidence", "seed"] as const;

export function completeBootstrap({
  resamples = 1000,
  confidence = 0.95,
  seed = 1,
}: BootstrapOptions): Required<BootstrapOptions> {
  return {
    resamples: checkNumber("resamples", resamples, { integer: true, minimum: 10, maximum: 1e6 }),
    confidence: checkNumber("confidence", confidence, { above: 0, maximum: 0.9999 }),
    seed: checkNumber("seed", seed, { integer: true }),
  };
}

/**
 * For each model, the percentile interval of its measure less that of model `reference`. Every model
 * gets the same draws of sentences, so how hard the sentences are cancels out.
 * `costs` are each model's bits for each sentence, and `units` each sentence's tokens or characters.
 * `measure` turns bits a unit into what is reported. An infinite measure has no interval.
 */
export function pairedIntervals(
  costs: Float64Array[],
  units: Float64Array,
  reference: number,
  measure: (bitsPerUnit: number) => number,
  { resamples, confidence, seed }: Required<BootstrapOptions>,
): ([number, number] | null)[] {
  const random = createRandom(seed);
  const sentences = units.length;
  const draws = new Int32Array(sentences);
  const differences = costs.map(() => new Float64Array(resamples));
  for (let resample = 0; resample < resamples; resample++) {
    draws.fill(0);
    for (let draw = 0; draw < sentences; draw++) draws[Math.floor(random() * sentences)]++;
    const size = drawnSum(units, draws);
    const values = costs.map((bits) => measure(drawnSum(bits, draws) / size));
    values.forEach((value, model) => {
      differences[model][resample] = value - values[reference];
    });
  }
  const tail = Math.round((resamples * (1 - confidence)) / 2);
  const edge = Math.min(tail, (resamples - 1) >> 1);
  return differences.map((values) =>
    values.sort().every(Number.isFinite) ? [values[edge], values[resamples - 1 - edge]] : null,
  );
}

function drawnSum(values: Float64Array, draws: Int32Array): number {
  let sum = 0;
  for (let index = 0; index < draws.length; index++) sum += draws[index] * values[index];
  return sum;
}
