import { InputError, OptionError, type Tokenizer, Vocabulary } from "@nlp/core";
import { UNKNOWN_ID } from "@nlp/core/internal";
import { NgramModel } from "../model.js";

/** A model, as seen from the vocabulary of all the models in a mixture. */
export interface Part {
  model: NgramModel;
  /** The model's own id for each word of the union: that of `<unk>` for a word that it lacks. */
  ownIds: Int32Array;
  /** The share of its `<unk>` that each word it lacks gets, and `<unk>` itself. */
  unknownShare: number;
}

function readingOf({ settings }: Tokenizer): Record<string, string> {
  const { name, custom, merges = [], normalization } = settings;
  return {
    tokenizer: custom ? `custom ${name}` : name,
    "normal form": normalization.form,
    "lower-casing": normalization.lowercase ? "on" : "off",
    "dropping punctuation": normalization.dropPunctuation ? "on" : "off",
    subwords: JSON.stringify(merges),
  };
}

function checkMixable(models: readonly NgramModel[]): void {
  const isList = Array.isArray(models) && models.every((model) => model instanceof NgramModel);
  if (!isList || models.length === 0) throw new OptionError("models", "must be a list of models");
  const first = readingOf(models[0].tokenizer);
  for (const [index, { tokenizer, normalized, smoothing }] of models.entries()) {
    if (!normalized) {
      throw new InputError(
        `model ${index + 1} (${smoothing.name}) gives scores that are not probabilities, so it cannot be mixed`,
      );
    }
    for (const [setting, value] of Object.entries(readingOf(tokenizer))) {
      if (value === first[setting]) continue;
      const values = setting === "subwords" ? "" : ` (${first[setting]} and ${value})`;
      throw new InputError(
        `models 1 and ${index + 1} differ in ${setting}${values}, so they cannot be mixed; train them to read text alike`,
      );
    }
  }
}

/** The union of the models' vocabularies, which is closed only if all are, and each model in it. */
export function partsOf(models: readonly NgramModel[]): { vocabulary: Vocabulary; parts: Part[] } {
  checkMixable(models);
  const words = new Set<string>();
  for (const model of models) for (const word of model.vocabulary.words) words.add(word);
  const closed = models.every((model) => model.vocabulary.closed);
  const vocabulary = Vocabulary.from(words, { closed });
  const parts = models.map((model) => {
    const ownIds = Int32Array.from(vocabulary.words, (word) => model.vocabulary.id(word));
    const sharing = ownIds.filter((id) => id === UNKNOWN_ID).length;
    return { model, ownIds, unknownShare: 1 / sharing };
  });
  return { vocabulary, parts };
}
