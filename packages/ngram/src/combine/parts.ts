import {
  commonVocabulary,
  InputError,
  OptionError,
  type Vocabulary,
  type VocabularyView,
} from "@nlp/core";
import { NgramModel } from "../model.js";

/** A model, as seen from the vocabulary of all the models in a mixture. */
export interface Part extends VocabularyView {
  model: NgramModel;
}

/** The union of the models' vocabularies, and each model in it. Refuses what cannot be mixed. */
export function partsOf(models: readonly NgramModel[]): { vocabulary: Vocabulary; parts: Part[] } {
  const isList = Array.isArray(models) && models.every((model) => model instanceof NgramModel);
  if (!isList || models.length === 0) throw new OptionError("models", "must be a list of models");
  const index = models.findIndex(({ normalized }) => !normalized);
  if (index >= 0) {
    throw new InputError(
      `model ${index + 1} (${models[index].smoothing.name}) gives scores that are not probabilities, so it cannot be mixed`,
    );
  }
  const { vocabulary, views } = commonVocabulary(models);
  return { vocabulary, parts: views.map((view, part) => ({ ...view, model: models[part] })) };
}
