import {
  type Corpus,
  contextTokens,
  type LanguageModel,
  LineScorer,
  type LineScores,
  OptionError,
  refusingRawText,
  SENTENCE_END,
  SENTENCE_START,
  type Sentence,
  START_ID,
  type State,
  type Tokenizer,
  UNKNOWN_ID,
  type Vocabulary,
} from "@nlp/core";
import {
  foreignState,
  newStateMark,
  notAnId,
  refuseOptions,
  surprisalOfLog10,
} from "@nlp/plumbing";
import { distribution } from "./ask/distribution.js";
import { listedOutlook } from "./ask/outlook.js";
import { type Prediction, type PredictOptions, predict } from "./ask/predict.js";
import type { Store } from "./store/store.js";
import { tokenId } from "./token-id.js";

/** A model's score for one sentence. */
export interface SentenceScore {
  /** Of the whole sentence, `</s>` included. */
  log10: number;
  /** Words, and `</s>`. */
  tokens: number;
  unknownTokens: number;
  /** `null` for a model that is not normalised. */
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
  store: Store;
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  normalized: boolean;
  smoothing: { name: string } & Record<string, unknown>;
}

/** A blank line, which evaluation skips, is here the empty sentence: `</s>` alone, as in KenLM. */
export function sentenceScore(
  scores: LineScores,
  line: number,
  model: LanguageModel,
): SentenceScore {
  const tokens = scores.tokens[line] || 1;
  const log10 =
    scores.tokens[line] > 0
      ? scores.log10[line]
      : Math.log10(model.probability(SENTENCE_END, [SENTENCE_START]));
  const perplexity = model.normalized === false ? null : 10 ** (-log10 / tokens);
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
  /** The length of the longest n-grams. */
  readonly order: number;
  /** @internal */
  readonly store: Store;
  readonly #mark = newStateMark();
  readonly #emptyState: State;
  /** Working memory, since making typed arrays costs more than scoring a sentence. */
  readonly #state: State;
  #scratch = scratchFor(0);
  #lineScorer?: LineScorer;

  /** @internal */
  constructor({ store, vocabulary, tokenizer, normalized, smoothing }: ModelParts) {
    this.store = store;
    this.vocabulary = vocabulary;
    this.tokenizer = refusingRawText(tokenizer, vocabulary);
    this.normalized = normalized;
    this.smoothing = smoothing;
    this.order = store.sizes.length;
    this.#emptyState = store.emptyState().fill(this.#mark, 0, 1);
    this.#state = this.#emptyState.slice();
  }

  /** The number of n-grams of each order, unigrams first. */
  get ngrams(): number[] {
    const absent = this.vocabulary.closed ? 1 : 0;
    return this.store.sizes.map((size, level) => (level === 0 ? size - absent : size));
  }

  /** The memory that the n-grams take, in bytes. */
  get bytes(): number {
    return this.store.bytes;
  }

  /** P(word | context), or with no context P(word). The word is one token; if unknown, it is scored as `<unk>`. */
  probability(word: string, context: Sentence = [], ...surplus: []): number {
    return 10 ** this.log10Probability(word, context, ...surplus);
  }

  /** The log10 of `probability`. */
  log10Probability(word: string, context: Sentence = [], ...surplus: []): number {
    refuseOptions(surplus.at(0));
    const state = this.#stateAfter(context);
    return this.store.step(state, tokenId(word, this), state);
  }

  /**
   * The likeliest words after `context`, a sentence's start by default. It is exact, with ties in the
   * order of `sort()`. `</s>` can be among them; a word of probability 0 never is. The first call sorts
   * the vocabulary, unless the model is compact.
   *
   * @example model.predict("el gato", { top: 5, prefix: "d" })
   */
  predict(context: Sentence = "", options: PredictOptions = {}): Prediction[] {
    return predict(this, listedOutlook(this, this.#stateAfter(context)), options);
  }

  /**
   * P(word | context) for every word, in the order of `vocabulary.words`. `<s>` gets 0. The context is
   * a sentence's start by default.
   */
  distribution(context: Sentence = "", ...surplus: []): Float64Array {
    refuseOptions(surplus.at(0));
    return distribution(this.store, this.#stateAfter(context));
  }

  /** The probability of a whole sentence. A long one underflows to 0: `score` gives its logarithm. */
  sentenceProbability(sentence: Sentence, ...surplus: []): number {
    return 10 ** this.score(sentence, ...surplus).log10;
  }

  /** A sentence's log10 probability and perplexity, `</s>` included. */
  score(sentence: Sentence, ...surplus: []): SentenceScore {
    refuseOptions(surplus.at(0));
    return sentenceScore(this.#lines.scoreSentence(sentence), 0, this);
  }

  /** One score for each sentence or line, blank ones included. */
  scoreBatch(sentences: Corpus, ...surplus: []): SentenceScore[] {
    refuseOptions(surplus.at(0));
    const results: SentenceScore[] = [];
    for (const scores of this.#lines.scoreCorpus(sentences)) {
      for (let line = 0; line < scores.tokens.length; line++)
        results.push(sentenceScore(scores, line, this));
    }
    return results;
  }

  /** The score of each token of a sentence, `</s>` included. */
  scoreTokens(sentence: Sentence, ...surplus: []): TokenScore[] {
    refuseOptions(surplus.at(0));
    const text = typeof sentence === "string" ? sentence.replace(/^\uFEFF/, "") : sentence;
    const tokens = this.tokenizer.tokenize(text);
    const length = tokens.push(SENTENCE_END) + 1;
    if (length > this.#scratch.ids.length) this.#scratch = scratchFor(2 * length);
    const { ids, log10, orders } = this.#scratch;
    ids[0] = START_ID;
    for (let index = 1; index < length; index++) ids[index] = this.vocabulary.id(tokens[index - 1]);
    this.store.scoreIds(ids, length, log10, orders);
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
    const limit = this.vocabulary.length;
    for (let position = 0; position < length; position++) {
      if (ids[position] >>> 0 >= limit) throw notAnId(ids[position]);
    }
    this.store.scoreIds(ids, length, log10, orders);
  }

  /** A new state for `step`: that after `context`, a sentence's start by default. */
  state(context: Sentence = "", ...surplus: []): State {
    refuseOptions(surplus.at(0));
    return this.#stateAfter(context).slice();
  }

  /**
   * For decoders: returns log10 P(word | state), and writes the state after the word into `next`,
   * which may be `state` itself. `word` is from `vocabulary.id`. It allocates nothing.
   */
  step(state: State, word: number, next: State): number {
    if (word >>> 0 !== word || word >= this.vocabulary.length) throw notAnId(word);
    const width = this.#state.length;
    if (!(state?.[0] === this.#mark && state.length >= width && next?.length >= width))
      throw foreignState();
    next[0] = this.#mark;
    return this.store.step(state, word, next);
  }

  /**
   * `count` independent steps, as a beam takes. Their cache misses overlap, as those of `step` cannot.
   * `states` and `next` hold states end to end, and may be one array. Step `i` reads `words[i]` and
   * writes `log10[i]`.
   */
  stepBatch(
    states: Int32Array,
    words: Int32Array,
    count: number,
    next: Int32Array,
    log10: Float64Array,
  ): void {
    const width = this.#state.length;
    if (
      !(count <= Math.min(words.length, log10.length, states.length / width, next.length / width))
    )
      throw new OptionError("count", "must not exceed what the arrays hold");
    const limit = this.vocabulary.length;
    for (let index = 0; index < count; index++) {
      if (words[index] >>> 0 >= limit) throw notAnId(words[index]);
      if (states[index * width] !== this.#mark) throw foreignState();
      next[index * width] = this.#mark;
    }
    this.store.stepBatch(states, words, count, next, log10);
  }

  /** Not from `lineScorerOf`, whose adapter would come into every bundle that scores. */
  get #lines(): LineScorer {
    this.#lineScorer ??= new LineScorer(this);
    return this.#lineScorer;
  }

  /** The result is overwritten by the next call. */
  #stateAfter(context: Sentence): State {
    // A caller may pass the whole text so far, token after token.
    const isLong = Array.isArray(context) && context.length > this.order;
    const tokens = contextTokens(isLong ? context.slice(-this.order) : context, this);
    if (typeof context === "string" && tokens[0] !== SENTENCE_START) tokens.unshift(SENTENCE_START);
    const state = this.#state;
    state.set(this.#emptyState);
    for (let index = Math.max(0, tokens.length - this.order + 1); index < tokens.length; index++)
      this.store.step(state, this.vocabulary.id(tokens[index]), state);
    return state;
  }
}

function scratchFor(length: number): { ids: Int32Array; log10: Float64Array; orders: Uint8Array } {
  return {
    ids: new Int32Array(length),
    log10: new Float64Array(length),
    orders: new Uint8Array(length),
  };
}
