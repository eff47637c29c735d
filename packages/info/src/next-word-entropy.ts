import type { LanguageModel } from "@nlp/core";
import { unnormalized } from "./evaluation.js";

/** How uncertain the model is of the word after `context`, in bits. `["<s>"]` is a sentence's start. */
export function nextWordEntropy(model: LanguageModel, context: readonly string[]): number {
  if (model.normalized === false) throw unnormalized();
  let bits = 0;
  for (const word of model.vocabulary.predictedWords()) {
    const probability = model.probability(word, context);
    if (probability > 0) bits -= probability * Math.log2(probability);
  }
  return bits;
}
