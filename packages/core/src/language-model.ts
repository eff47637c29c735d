import { checkKind } from "./options.js";
import type { Tokenizer } from "./text/tokenizer.js";
import type { Vocabulary } from "./vocabulary.js";

/** What `@nlp/info` can measure. A model of your own needs only the first two members. */
export interface LanguageModel {
  readonly vocabulary: Vocabulary;
  /**
   * P(word | context). In evaluation the context is the sentence so far, opening with `<s>`; the
   * last word is `</s>`; and a word outside the vocabulary arrives as `<unk>`.
   */
  probability(word: string, context: readonly string[]): number;
  /** How the model reads text. White space and NFC by default. */
  readonly tokenizer?: Tokenizer;
  /** `false` declares that a context's scores do not sum to 1, so that perplexity refuses the model. */
  readonly normalized?: boolean;
  /** A faster route to `probability` for every word, by id. `<s>` gets 0. */
  distribution?(context: readonly string[]): Float64Array;
  /**
   * A faster route. `ids` holds sentences laid out as `<s> … </s>`; this writes the log10
   * probability of each token but `<s>` at the same index of `log10`.
   */
  scoreIds?(ids: Int32Array, length: number, log10: Float64Array): void;
}

/** Refuses anything but a model that has `member`, which the caller is about to use. */
export function checkModel(model: unknown, member = "probability"): void {
  const { vocabulary, [member]: used } = Object(model);
  const kind = member === "probability" ? "a language model" : "an n-gram model";
  checkKind("model", vocabulary?.words && used, `${kind}, such as train returns`);
}
