import type { Sentence } from "@nlp/core";
import { checkModel, checkOptions } from "@nlp/plumbing";
import type { NgramModel } from "../model.js";
import { chainRule, type ExplainOptions, type Explanation, type Factor } from "./chain-rule.js";

/** The word is not listed after this context, so the context loses its first token. */
export interface BackoffStep {
  context: string[];
  /** Whether the model lists the context itself. If not, the weight is 1. */
  listed: boolean;
  weight: number;
  log10Weight: number;
}

/** Its probability is the product of the back-off weights and the match's probability. */
export interface ModelFactor extends Factor {
  /** Longest context first. Empty if the whole n-gram is listed. */
  backoffs: BackoffStep[];
  /** The longest n-gram that the model lists for the word. */
  match: { ngram: string[]; probability: number; log10: number };
}

/**
 * Why a model gives a sentence its probability: each factor of the chain rule, the n-gram that
 * matched, and each back-off step. With a `context`, it explains a single word too.
 *
 * @example explain(model, "come", { context: "un perro" }).factors[0].backoffs
 */
export function explain(
  model: NgramModel,
  text: Sentence,
  options: ExplainOptions = {},
): Explanation<ModelFactor> {
  checkModel(model, "store");
  checkOptions(options, ["context"]);
  const { store, vocabulary } = model;
  return chainRule(model, text, options, (word, context) => {
    const id = vocabulary.id(word);
    const state = model.state(context);
    const backoffs: BackoffStep[] = [];
    let length = context.length;
    for (; store.listed(state, length, id) === undefined; length--) {
      const backoff = store.backoff(state, length);
      const log10Weight = backoff ?? 0;
      backoffs.push({
        context: context.slice(-length),
        listed: backoff !== undefined,
        weight: 10 ** log10Weight,
        log10Weight,
      });
    }
    const log10 = store.listed(state, length, id) as number;
    const ngram = [...context.slice(context.length - length), word];
    return {
      log10: backoffs.reduceRight((sum, { log10Weight }) => sum + log10Weight, log10),
      backoffs,
      match: { ngram, probability: 10 ** log10, log10 },
    };
  });
}
