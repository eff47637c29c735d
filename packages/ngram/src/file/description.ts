import { type CustomTokenizer, restoreTokenizer, Vocabulary } from "@nlp/core";
import { damaged } from "@nlp/plumbing";
import type { ModelParts } from "../model.js";

/** What a saved model cannot carry itself. */
export interface LoadOptions {
  /** The function that the model was trained with, if it was a user's own. */
  tokenizer?: CustomTokenizer;
}

/** All of a model but its n-grams, as plain data. */
export function describeModel({
  vocabulary,
  tokenizer,
  normalized,
  smoothing,
}: ModelParts): object {
  return {
    tokenizer: tokenizer.settings,
    normalized,
    smoothing,
    vocabulary: vocabulary.toJSON(),
  };
}

/** Validates what `describeModel` wrote. */
export function readDescription(
  description: unknown,
  options: LoadOptions = {},
): Omit<ModelParts, "store"> {
  const { vocabulary, tokenizer, normalized, smoothing } = Object(description);
  if (typeof normalized !== "boolean" || typeof smoothing?.name !== "string") {
    throw damaged("its description is malformed");
  }
  return {
    vocabulary: Vocabulary.fromJSON(vocabulary),
    tokenizer: restoreTokenizer(tokenizer, options.tokenizer),
    normalized,
    smoothing,
  };
}

/** The way out for a finished model that does not fit in memory. */
export const TOO_LARGE_TO_LOAD = "shrink the model with `prune()`, on a machine that can hold it";
