import {
  type Corpus,
  contextTokens,
  type LanguageModel,
  type LineScores,
  lineScorerOf,
  OptionError,
  SENTENCE_END,
  type Sentence,
  START_ID,
  type Tokenizer,
  UNKNOWN_ID,
  type Vocabulary,
} from "@nlp/core";
import { surprisalOfLog10 } from "@nlp/plumbing";
import { distribution } from "./ask/distribution.js";
import { type Prediction, type PredictOptions, predict } from "./ask/predict.js";
import { tokenId } from "./token-id.js";
import { scoreBatch } from "./trie/batch-scorer.js";
import { emptyState, type State, stateAfter, step } from "./trie/step.js";
import type { Trie } from "./trie/trie.js";

/** A model's score for one sentence. */
export interface SentenceScore {
  /** Of the whole sentence, `</s>` included. 0 for a blank line. */
  log10: number;
  /** Words, and `</s>`. 0 for a blank line. */
  tokens: number;
  unknownTokens: number;
  /** `null` for a blank line, and for a model that is not normalised. */
  perplexity: number | null;
}

/** A model's score for one token, given those before it. */
export interface TokenScore {
  token: string;
  log10: number;
  /** In bits. */
  surprisal: number;
  /** The length of the longest n-gram that the model holds for this token. */
  order: number;
  /** Whether it was scored as `<unk>`. */
  unknown: boolean;
}

/** All that makes a model. */
export interface ModelParts {
  trie: Trie;
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  normalized: boolean;
  /** Whether it is known that every n-gram's suffix is listed too, which saves look-ups. */
  hasAllSuffixes?: boolean;
  smoothing: { name: string } & Record<string, unknown>;
}

export function sentenceScore(
  scores: LineScores,
  line: number,
  normalized: boolean,
): SentenceScore {
  const log10 = scores.log10[line];
  const tokens = scores.tokens[line];
  const perplexity = tokens > 0 && normalized ? 10 ** (-log10 / tokens) : null;
  return { log10, tokens, unknownTokens: scores.unknownTokens[line], perplexity };
}

/**
 * A back-off n-gram model. It is immutable. Get one from `train`, or load one.
 *
 * A context given as an array is exactly those tokens: `[]` is none, and `["<s>"]` a sentence's start.
 * A context given as text is the sentence so far, so `""` is its start.
 */
export class NgramModel implements LanguageModel {
  readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;
  /** Whether each context's distribution sums to 1. It does not under stupid back-off. */
  readonly normalized: boolean;
  /** How the model was made: the method's name, and what it chose, such as `discounts`. */
  readonly smoothing: Readonly<ModelParts["smoothing"]>;
  /** @internal */
  readonly trie: Trie;
  /** @internal */
  readonly hasAllSuffixes: boolean;
  readonly #state: State;
  /** Kept for `scoreTokens`, since making typed arrays costs more than scoring a sentence. */
  #scratch = scratchFor(0);

  /** @internal */
  constructor({
    trie,
    vocabulary,
    tokenizer,
    normalized,
    smoothing,
    hasAllSuffixes = false,
  }: ModelParts) {
    this.trie = trie;
    this.vocabulary = vocabulary;
    this.tokenizer = tokenizer;
    this.normalized = normalized;
    this.smoothing = smoothing;
    this.hasAllSuffixes = hasAllSuffixes;
    this.#state = emptyState(trie);
  }

  /** The length of the longest n-grams. */
  get order(): number {
    return this.trie.length;
  }

  /** The number of n-grams of each order, unigrams first. */
  get ngrams(): number[] {
    const absent = this.vocabulary.closed ? 1 : 0;
    return this.trie.map(({ size }, level) => (level === 0 ? size - absent : size));
  }

  /** The memory that the n-grams take, in bytes. */
  get bytes(): number {
    return this.trie.reduce((bytes, { integers }) => bytes + integers.byteLength, 0);
  }

  /** P(word | context), or with no context P(word). The word is one token; if unknown, it is scored as `<unk>`. */
  probability(word: string, context: Sentence = []): number {
    return 10 ** this.log10Probability(word, context);
  }

  /** The log10 of `probability`. */
  log10Probability(word: string, context: Sentence = []): number {
    const state = stateAfter(this.trie, this.#contextIds(context), this.#state);
    return step(this.trie, state, tokenId(word, this), state);
  }

  /**
   * The likeliest words after `context`, a sentence's start by default. It is exact, with ties in the
   * order of `sort()`. `</s>` can be among them; a word of probability 0 never is. The first call sorts
   * the vocabulary; later ones do not scan it.
   *
   * @example model.predict("el gato", { top: 5, prefix: "d" })
   */
  predict(context: Sentence = "", options: PredictOptions = {}): Prediction[] {
    return predict(this, stateAfter(this.trie, this.#contextIds(context), this.#state), options);
  }

  /**
   * P(word | context) for every word, in the order of `vocabulary.words`. `<s>` gets 0. The context is
   * a sentence's start by default.
   */
  distribution(context: Sentence = ""): Float64Array {
    return distribution(this.trie, this.state(context));
  }

  /** The probability of a whole sentence. A long one underflows to 0: `score` gives its logarithm. */
  sentenceProbability(sentence: Sentence): number {
    const { log10, tokens } = this.score(sentence);
    return tokens > 0 ? 10 ** log10 : this.probability(SENTENCE_END, "");
  }

  /** A sentence's log10 probability and perplexity, `</s>` included. */
  score(sentence: Sentence): SentenceScore {
    return sentenceScore(lineScorerOf(this).scoreSentence(sentence), 0, this.normalized);
  }

  /** One score for each sentence or line, blank ones included. */
  scoreBatch(sentences: Corpus): SentenceScore[] {
    const results: SentenceScore[] = [];
    for (const scores of lineScorerOf(this).scoreCorpus(sentences)) {
      for (let line = 0; line < scores.tokens.length; line++)
        results.push(sentenceScore(scores, line, this.normalized));
    }
    return results;
  }

  /** The score of each token of a sentence, `</s>` included. */
  scoreTokens(sentence: Sentence): TokenScore[] {
    const text = typeof sentence === "string" ? sentence.replace(/^\uFEFF/, "") : sentence;
    const tokens = this.tokenizer.tokenize(text);
    if (tokens.length === 0) return [];
    const length = tokens.push(SENTENCE_END) + 1;
    if (length > this.#scratch.ids.length) this.#scratch = scratchFor(2 * length);
    const { ids, log10, orders } = this.#scratch;
    ids[0] = START_ID;
    for (let index = 1; index < length; index++) ids[index] = this.vocabulary.id(tokens[index - 1]);
    scoreBatch(this, ids, length, log10, orders);
    return tokens.map((token, index) => ({
      token,
      log10: log10[index + 1],
      surprisal: surprisalOfLog10(log10[index + 1]),
      order: orders[index + 1],
      unknown: ids[index + 1] === UNKNOWN_ID,
    }));
  }

  /**
   * The fastest way to score. `ids` holds sentences laid out as `<s> … </s>`, by `vocabulary.id`.
   * Writes each token's log10 probability, and if asked the order that matched, at its index.
   */
  scoreIds(ids: Int32Array, length: number, log10: Float64Array, orders?: Uint8Array): void {
    if (!(length <= Math.min(ids.length, log10.length, orders?.length ?? length))) {
      throw new OptionError("length", "must not exceed the length of the arrays");
    }
    const limit = this.trie[0].slots;
    for (let position = 0; position < length; position++) {
      if (ids[position] >>> 0 >= limit) throw notAnId(ids[position]);
    }
    scoreBatch(this, ids, length, log10, orders);
  }

  /** A new state for `step`: that after `context`, a sentence's start by default. */
  state(context: Sentence = ""): State {
    return stateAfter(this.trie, this.#contextIds(context));
  }

  /**
   * For decoders: returns log10 P(word | state), and writes the state after the word into `next`,
   * which may be `state` itself. `word` is from `vocabulary.id`. It allocates nothing.
   */
  step(state: State, word: number, next: State): number {
    if (word >>> 0 !== word || word >= this.trie[0].slots) throw notAnId(word);
    return step(this.trie, state, word, next, this.hasAllSuffixes);
  }

  #contextIds(context: Sentence): number[] {
    // A caller may pass the whole text so far, token after token.
    const isLong = Array.isArray(context) && context.length > this.order;
    const ids = contextTokens(isLong ? context.slice(-this.order) : context, this).map((token) =>
      this.vocabulary.id(token),
    );
    return typeof context === "string" && ids[0] !== START_ID ? [START_ID, ...ids] : ids;
  }
}

function scratchFor(length: number): { ids: Int32Array; log10: Float64Array; orders: Uint8Array } {
  return {
    ids: new Int32Array(length),
    log10: new Float64Array(length),
    orders: new Uint8Array(length),
  };
}

function notAnId(word: unknown): OptionError {
  return new OptionError("word", `must be an id from model.vocabulary.id; got ${String(word)}`);
}
