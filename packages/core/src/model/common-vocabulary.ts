import { InputError } from "@nlp/plumbing";
import { readingDifference } from "../text/same-reading.js";
import type { Tokenizer } from "../text/tokenizer.js";
import { Vocabulary } from "../vocabulary.js";

/** One model, as seen from the vocabulary of all the models in play. */
export interface VocabularyView {
  /** The model's own id for each word of the union: that of `<unk>` for a word that it lacks. */
  ownIds: Int32Array;
  /** The share of its `<unk>` that each word it lacks gets, and `<unk>` itself. */
  unknownShare: number;
}

/**
 * The union of the models' vocabularies, which is closed only if all are, its tokenizer, and each
 * model's view of it. Models that read text differently have no words in common, and are refused.
 */
export function commonVocabulary(
  models: readonly { vocabulary: Vocabulary; tokenizer: Tokenizer }[],
): { vocabulary: Vocabulary; tokenizer: Tokenizer; views: VocabularyView[] } {
  const words = new Set<string>();
  for (const [index, { tokenizer, vocabulary }] of models.entries()) {
    const difference = readingDifference(models[0].tokenizer.settings, tokenizer.settings);
    if (difference) {
      throw new InputError(
        `models 1 and ${index + 1} differ in ${difference}, so they cannot be used together; train them to read text alike`,
      );
    }
    for (const word of vocabulary.words) words.add(word);
  }
  const closed = models.every(({ vocabulary }) => vocabulary.closed);
  const union = Vocabulary.from(words, { closed });
  const views = models.map(({ vocabulary }) => ({
    ownIds: Int32Array.from(union.words, (word) => vocabulary.id(word)),
    unknownShare: 1 / (union.words.length - vocabulary.words.length + 1),
  }));
  // One model's words may hold no-break spaces, and then so do the union's.
  const { tokenizer } = models.find((model) => model.tokenizer.settings.asciiSpaces) ?? models[0];
  return { vocabulary: union, tokenizer, views };
}
