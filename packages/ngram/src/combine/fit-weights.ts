import type { WorkOptions } from "@nlp/core";
import { checkpoint } from "@nlp/plumbing";

/** The fit stops when no change of weights could gain more than this many nats a token. */
const TOLERANCE = 1e-6;
const MAXIMUM_ROUNDS = 1000;

function blend(
  rows: readonly Float64Array[],
  weights: readonly number[],
  mixed: Float64Array,
): void {
  mixed.fill(0);
  for (const [part, row] of rows.entries()) {
    const weight = weights[part];
    for (let token = 0; token < row.length; token++) mixed[token] += weight * row[token];
  }
}

/** The tokens that a part accounts for. One that no part allows says nothing about the weights. */
function responsibility(row: Float64Array, weight: number, mixed: Float64Array): number {
  let tokens = 0;
  for (let token = 0; token < row.length; token++)
    if (mixed[token] > 0) tokens += (weight * row[token]) / mixed[token];
  return tokens;
}

/**
 * The likeliest weights of a linear mixture, by expectation-maximisation, and each token's probability
 * under them. A row is one part's probability of each token. `prior` credits each part with tokens
 * of its own; without any, some token must have a probability above 0.
 */
export function fitWeights(
  rows: readonly Float64Array[],
  prior: readonly number[],
  work: WorkOptions,
): { weights: number[]; mixed: Float64Array } {
  const mixed = new Float64Array(rows[0].length);
  let weights = rows.map(() => 1 / rows.length);
  for (let round = 1; ; round++) {
    checkpoint(work, "Fitting weights", round);
    blend(rows, weights, mixed);
    const tokens = rows.map((row, part) => prior[part] + responsibility(row, weights[part], mixed));
    const total = tokens.reduce((sum, count) => sum + count);
    const next = tokens.map((count) => count / total);
    // The most that a weight grows by bounds what is left to gain.
    const isBest = next.every((weight, part) => weight <= weights[part] * (1 + TOLERANCE));
    if (isBest || round === MAXIMUM_ROUNDS) return { weights, mixed };
    weights = next;
  }
}
