import { type Corpus, InputError, type WorkOptions } from "@nlp/core";
import { checkpoint, Encoder, START_ID, UNKNOWN_ID } from "@nlp/core/internal";
import type { NgramModel } from "../model.js";
import { fromLog10 } from "../tables/convert.js";
import { type Part, partsOf } from "./parts.js";

/** Perplexities are over the union of the vocabularies, so they can be compared. */
export interface MixtureFit {
  /** One a model. They sum to 1. */
  weights: number[];
  /** Of the exact mixture with these weights. */
  perplexity: number;
  /** Of each model alone. */
  perplexities: number[];
}

/** The fit stops when no change of weights could gain more than this many nats a token. */
const TOLERANCE = 1e-6;
const MAXIMUM_ROUNDS = 1000;

/** The part's probability of each token but `<s>`. */
function tokenProbabilities({ model, ownIds, unknownShare }: Part, ids: Int32Array): Float64Array {
  const own = ids.map((id) => ownIds[id]);
  const values = new Float64Array(ids.length);
  model.scoreIds(own, own.length, values);
  let tokens = 0;
  for (let position = 0; position < own.length; position++) {
    if (own[position] === START_ID) continue;
    const probability = fromLog10(Math.min(0, values[position]));
    values[tokens++] = own[position] === UNKNOWN_ID ? probability * unknownShare : probability;
  }
  return values.subarray(0, tokens);
}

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

const perplexityOf = (row: Float64Array): number =>
  Math.exp(-row.reduce((sum, probability) => sum + Math.log(probability), 0) / row.length);

/**
 * The weights under which a linear mixture of the models best predicts held-out text, by
 * expectation-maximisation. The likelihood is concave in them, so this finds the one best.
 */
export function fitMixture(
  models: readonly NgramModel[],
  dev: Corpus,
  work: WorkOptions = {},
): MixtureFit {
  const { vocabulary, parts } = partsOf(models);
  const encoder = new Encoder(models[0].tokenizer, (token) => vocabulary.id(token));
  encoder.addCorpus(dev);
  if (encoder.length === 0) throw new InputError("the dev text has no sentences");
  const rows = parts.map((part) =>
    tokenProbabilities(part, encoder.ids.subarray(0, encoder.length)),
  );
  const mixed = new Float64Array(rows[0].length);
  let weights = parts.map(() => 1 / parts.length);
  for (let round = 1; ; round++) {
    checkpoint(work, "Fitting weights", round);
    blend(rows, weights, mixed);
    const tokens = rows.map((row, part) => responsibility(row, weights[part], mixed));
    const total = tokens.reduce((sum, count) => sum + count);
    if (total === 0)
      throw new InputError("the models give every token of the dev text probability 0");
    const next = tokens.map((count) => count / total);
    // The most that a weight grows by bounds what is left to gain.
    const isBest = next.every((weight, part) => weight <= weights[part] * (1 + TOLERANCE));
    if (isBest || round === MAXIMUM_ROUNDS) break;
    weights = next;
  }
  return { weights, perplexity: perplexityOf(mixed), perplexities: rows.map(perplexityOf) };
}
