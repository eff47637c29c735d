import { completeModel, type LanguageModel } from "@nlp/core";
import { refuseOptions } from "@nlp/plumbing";
import { unnormalized } from "./evaluation.js";

/** How uncertain the model is of the word after `context`, in bits. `["<s>"]` is a sentence's start. */
export function nextWordEntropy(
  model: LanguageModel,
  context: readonly string[],
  ...surplus: []
): number {
  refuseOptions(surplus.at(0));
  const { normalized, distribution } = completeModel(model);
  if (!normalized) throw unnormalized();
  const row = distribution(context);
  let bits = 0;
  for (let index = 0; index < row.length; index++) {
    const probability = row[index];
    if (probability > 0) bits -= probability * Math.log2(probability);
  }
  return bits;
}
