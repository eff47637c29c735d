import {
  type Corpus,
  completeModel,
  encodeDev,
  InputError,
  type LanguageModel,
  START_ID,
  UNKNOWN_ID,
  type WorkOptions,
} from "@nlp/core";
import { checkOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { fromLog10 } from "../from-log10.js";
import { fitWeights } from "./fit-weights.js";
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

/** The part's probability of each token but `<s>`. */
function tokenProbabilities(
  { model, ownIds, unknownShare }: Part<LanguageModel>,
  ids: Int32Array,
): Float64Array {
  const own = ids.map((id) => ownIds[id]);
  const values = new Float64Array(ids.length);
  completeModel(model).scoreIds(own, own.length, values);
  let tokens = 0;
  for (let position = 0; position < own.length; position++) {
    if (own[position] === START_ID) continue;
    const probability = fromLog10(Math.min(0, values[position]));
    values[tokens++] = own[position] === UNKNOWN_ID ? probability * unknownShare : probability;
  }
  return values.subarray(0, tokens);
}

const perplexityOf = (row: Float64Array): number =>
  Math.exp(-row.reduce((sum, probability) => sum + Math.log(probability), 0) / row.length);

/**
 * The weights under which a linear mixture of the models best predicts held-out text, by
 * expectation-maximisation. The likelihood is concave in them, so this finds the one best.
 */
export function fitMixture(
  models: readonly LanguageModel[],
  dev: Corpus,
  work: WorkOptions = {},
): MixtureFit {
  const { vocabulary, tokenizer, parts } = partsOf(models);
  checkOptions(work, WORK_OPTIONS);
  const ids = encodeDev(dev, { tokenizer, vocabulary });
  const rows = parts.map((part) => tokenProbabilities(part, ids));
  if (rows.every((row) => row.every((probability) => probability === 0)))
    throw new InputError("the models give every token of the dev text probability 0");
  const { weights, mixed } = fitWeights(
    rows,
    parts.map(() => 0),
    work,
  );
  return { weights, perplexity: perplexityOf(mixed), perplexities: rows.map(perplexityOf) };
}
