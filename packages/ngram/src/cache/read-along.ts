import type { LanguageModel } from "@nlp/core";
import { type History, isPredicted } from "@nlp/plumbing";
import { fromLog10 } from "../from-log10.js";
import type { NgramModel } from "../model.js";

/**
 * A model to evaluate once, on a text in order. `adapt` turns each token's probability under `model`
 * into its own, and only then does the token join the history.
 */
export function adaptingModel(
  model: NgramModel,
  history: History,
  adapt: (id: number, base: number) => number,
): LanguageModel {
  const { vocabulary, tokenizer, normalized } = model;
  return {
    vocabulary,
    tokenizer,
    normalized,
    distribution: (context) => model.distribution(context),
    probability: (word, context) => adapt(vocabulary.id(word), model.probability(word, context)),
    scoreIds(ids, length, log10) {
      model.scoreIds(ids, length, log10);
      for (let position = 0; position < length; position++) {
        // A cache must give no mass to what the model can never predict.
        if (!isPredicted(ids[position], vocabulary)) continue;
        log10[position] = Math.log10(adapt(ids[position], fromLog10(log10[position])));
        history.push(ids[position]);
        history.trim();
      }
    },
  };
}
