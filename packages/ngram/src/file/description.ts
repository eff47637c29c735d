import { type TextOptions, tokenizerForWords, Vocabulary } from "@nlp/core";
import { damaged, pickOptions } from "@nlp/plumbing";
import type { ModelParts } from "../model.js";

/**
 * How to read text for a model that does not say: one from another toolkit, one trained on ready
 * tokens, or one trained with a function of your own. For any other, these must be what it saved.
 */
export type LoadOptions = TextOptions;

/** All of a model but its words and n-grams, as plain data. */
export function describeSettings({ tokenizer, normalized, smoothing }: ModelParts): object {
  return { tokenizer: tokenizer.settings, normalized, smoothing };
}

/** All of a model but its n-grams, as plain data. */
export function describeModel(model: ModelParts): object {
  return { ...describeSettings(model), vocabulary: model.vocabulary.toJSON() };
}

/** Validates what `describeModel` wrote or, given the vocabulary, what `describeSettings` did. */
export function readDescription(
  description: unknown,
  options: LoadOptions = {},
  packed?: Vocabulary,
): Omit<ModelParts, "store"> {
  const { vocabulary: json, tokenizer, normalized, smoothing } = Object(description);
  if (typeof normalized !== "boolean" || typeof smoothing?.name !== "string") {
    throw damaged("its description is malformed");
  }
  const vocabulary = packed ?? Vocabulary.fromJSON(json);
  const reading = pickOptions(options, ["tokenizer", "normalization"]);
  // The words matter only to a tokenizer that is given, and a packed vocabulary would have to decode them.
  const isGiven = [reading.tokenizer, ...Object.values(reading.normalization ?? {})].some(Boolean);
  return {
    vocabulary,
    tokenizer: tokenizerForWords(isGiven ? vocabulary.words : [], reading, tokenizer ?? null)
      .tokenizer,
    normalized,
    smoothing,
  };
}

/** The way out for a finished model that does not fit in memory. */
export const TOO_LARGE_TO_LOAD = "shrink the model with `prune()`, on a machine that can hold it";
