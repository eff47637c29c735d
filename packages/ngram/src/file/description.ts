import { type TextOptions, tokenizerForWords, Vocabulary } from "@nlp/core";
import { damaged, pickOptions } from "@nlp/plumbing";
import type { ModelParts } from "../model.js";

/**
 * How to read text for a model that does not say: one from another toolkit, one trained on ready
 * tokens, or one trained with a function of your own. For any other, these must be what it saved.
 */
export type LoadOptions = TextOptions;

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
  const known = Vocabulary.fromJSON(vocabulary);
  return {
    vocabulary: known,
    tokenizer: tokenizerForWords(
      known.words,
      pickOptions(options, ["tokenizer", "normalization"]),
      tokenizer ?? null,
    ).tokenizer,
    normalized,
    smoothing,
  };
}

/** The way out for a finished model that does not fit in memory. */
export const TOO_LARGE_TO_LOAD = "shrink the model with `prune()`, on a machine that can hold it";
