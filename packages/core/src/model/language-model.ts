import type { Tokenizer } from "../text/tokenizer.js";
import type { Vocabulary } from "../vocabulary.js";
import type { State } from "./state.js";

/**
 * What every job takes. A model of your own needs only the first two members: the others are faster
 * routes to the same numbers, and `completeModel` supplies any that are missing.
 */
export interface LanguageModel {
  readonly vocabulary: Vocabulary;
  /**
   * P(word | context). The context is the sentence so far, opening with `<s>`; the last word is
   * `</s>`; and a word outside the vocabulary arrives as `<unk>`. An empty context asks for P(word),
   * by which jobs that rank texts price unknown words.
   */
  probability(word: string, context: readonly string[]): number;
  /** How the model reads text. White space and NFC by default. */
  readonly tokenizer?: Tokenizer;
  /** `false` declares that a context's scores do not sum to 1, so that perplexity refuses the model. */
  readonly normalized?: boolean;
  /** Declares that only this many last tokens of a context matter. The model is then given no more. */
  readonly contextLength?: number;
  /** `probability` for every word, by id. `<s>` gets 0. */
  distribution?(context: readonly string[]): Float64Array;
  /**
   * `ids` holds sentences laid out as `<s> … </s>`. This writes the log10 probability of each token
   * but `<s>` at the same index of `log10`.
   */
  scoreIds?(ids: Int32Array, length: number, log10: Float64Array): void;
  /** A new state: that after `context`. Give this and `step` together. */
  state?(context: readonly string[]): State;
  /** Returns log10 P(word | state), and writes the state after the word into `next`, which may be `state`. */
  step?(state: State, word: number, next: State): number;
  /**
   * `count` independent steps, as a beam takes. `states` and `next` hold states end to end, and may be
   * one array. Step `i` reads `words[i]` and writes `log10[i]`.
   */
  stepBatch?(
    states: Int32Array,
    words: Int32Array,
    count: number,
    next: Int32Array,
    log10: Float64Array,
  ): void;
}

/** A model with every optional member. `contextLength` is `Infinity` if it declared none. */
export type CompleteModel = Required<LanguageModel>;
