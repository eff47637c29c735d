import type { LanguageModel } from "@nlp/core";
import { checkModel } from "@nlp/plumbing";
import { unnormalized } from "./evaluation.js";

/** How uncertain the model is of the word after `context`, in bits. `["<s>"]` is a sentence's start. */
export function nextWordEntropy(model: LanguageModel, context: readonly string[]): number {
  checkModel(model);
  if (model.normalized === false) throw unnormalized();
  const row =
    model.distribution?.(context) ??
    Float64Array.from(model.vocabulary.predictedWords(), (word) =>
      model.probability(word, context),
    );
  let bits = 0;
  for (let index = 0; index < row.length; index++) {
    const probability = row[index];
    if (probability > 0) bits -= probability * Math.log2(probability);
  }
  return bits;
}
