import {
  commonVocabulary,
  completeModel,
  InputError,
  type LanguageModel,
  OptionError,
  type Tokenizer,
  type Vocabulary,
  type VocabularyView,
} from "@nlp/core";

/** A model, as seen from the vocabulary of all the models in a mixture. */
export interface Part<Model> extends VocabularyView {
  model: Model;
}

/** The union of the models' vocabularies, and each model in it. Refuses what cannot be mixed. */
export function partsOf<Model extends LanguageModel>(
  models: readonly Model[],
): { vocabulary: Vocabulary; tokenizer: Tokenizer; parts: Part<Model>[] } {
  const isList = Array.isArray(models) && models.every((model) => model?.probability);
  if (!isList || models.length === 0) throw new OptionError("models", "must be a list of models");
  const index = models.findIndex(({ normalized }) => normalized === false);
  if (index >= 0) {
    throw new InputError(
      `model ${index + 1} gives scores that are not probabilities, as with stupid back-off, so it cannot be mixed`,
    );
  }
  const { views, ...union } = commonVocabulary(models.map(completeModel));
  return { ...union, parts: views.map((view, part) => ({ ...view, model: models[part] })) };
}
