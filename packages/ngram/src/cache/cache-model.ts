import {
  type Corpus,
  contextTokens,
  type LanguageModel,
  log10UnknownShare,
  SENTENCE_END,
  type Sentence,
  type TextStream,
  type Tokenizer,
  UNKNOWN,
  UNKNOWN_ID,
  type Vocabulary,
  type WorkOptions,
} from "@nlp/core";
import { type Evaluation, evaluate, evaluateStream } from "@nlp/info";
import {
  checkModel,
  checkOptions,
  History,
  isMarker,
  isPredicted,
  refuseOptions,
} from "@nlp/plumbing";
import { PREDICT_OPTIONS, type Prediction, type PredictOptions } from "../ask/predict.js";
import type { NgramModel } from "../model.js";
import { tokenId } from "../token-id.js";
import { adaptingModel } from "./read-along.js";
import { type CacheOptions, completeCacheOptions } from "./weights.js";

const tieKey = (word: string): string =>
  word === UNKNOWN ? "" : word === SENTENCE_END ? "\uffff" : word;

const byRank = (left: Prediction, right: Prediction): number =>
  right.probability - left.probability || (tieKey(left.word) < tieKey(right.word) ? -1 : 1);

/** Two sums of the same 32-bit weights are within this factor. */
const ROUNDING = 1.0001;

/**
 * A model mixed with caches of the recent text, in which the nearest tokens count most. It is a true
 * distribution over the model's vocabulary. A query's context counts as the most recent text, but
 * only `add` and the `evaluate` methods change what is remembered.
 *
 * @example
 * const cache = new CacheModel(model);
 * cache.add("nos vemos en Oaxaca");
 * cache.predict("mañana en", { prefix: "O" });
 */
export class CacheModel implements LanguageModel {
  readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;
  readonly normalized: boolean;
  readonly options: Readonly<Required<CacheOptions>>;
  readonly #history: History;
  /** By word id: what the caches give it. All zeros between calls of `predict`. */
  readonly #earned: Float64Array;

  /** It starts with nothing remembered. `fitCache` finds good options. */
  constructor(
    readonly model: NgramModel,
    options: CacheOptions = {},
  ) {
    checkModel(model, "store");
    this.vocabulary = model.vocabulary;
    this.tokenizer = model.tokenizer;
    this.normalized = model.normalized;
    this.options = completeCacheOptions(options);
    this.#history = new History(this.options.window);
    this.#earned = new Float64Array(model.vocabulary.length);
    // Settled now, so that the price of an unknown word is the model's, whatever is remembered later.
    log10UnknownShare(this);
  }

  /** Remembers a finished sentence. */
  add(sentence: Sentence, ...surplus: []): void {
    refuseOptions(surplus.at(0));
    const tokens = this.tokenizer.tokenize(sentence);
    if (tokens.length > 0) this.#push([...tokens, SENTENCE_END]);
    this.#history.trim();
  }

  /** Forgets everything, as at the start of a new document. */
  clear(): void {
    this.#history.truncate(0);
  }

  /** P(word | context, the remembered text). An unknown word is scored as `<unk>`. */
  probability(word: string, context: Sentence = [], ...surplus: []): number {
    const base = this.model.probability(word, context, ...surplus);
    return this.#after(context, () => this.#mix(tokenId(word, this), base));
  }

  /** As `NgramModel.distribution`, given the remembered text too. */
  distribution(context: Sentence = "", ...surplus: []): Float64Array {
    const row = this.model.distribution(context, ...surplus);
    this.#after(context, () => {
      const weights = this.#weights();
      const [weight] = weights;
      for (let id = 0; id < row.length; id++) row[id] *= weight;
      this.#history.addShares(weights, row);
    });
    return row;
  }

  /**
   * The likeliest next words, exactly, as `NgramModel.predict` gives them. Remembered words that the
   * model does not know are offered too, each with the part of `<unk>`'s probability that it earned.
   */
  predict(context: Sentence = "", options: PredictOptions = {}): Prediction[] {
    const { model, vocabulary } = this;
    const { top = 10, prefix = "", includeUnknown } = checkOptions(options, PREDICT_OPTIONS);
    // More than are asked for, so that the last is unlikely enough to rule most of the cache out.
    const depth = Number.isInteger(top) && top > 0 ? 3 * top : top;
    const likeliest = model.predict(context, { ...options, top: depth });
    const typed = this.tokenizer.normalize(prefix);
    const isWanted = (word: string): boolean =>
      isMarker(word)
        ? typed === "" && (word !== UNKNOWN || !!includeUnknown)
        : word.startsWith(typed);
    const earned = this.#earned;
    const strangers = new Map<string, number>();
    const { weight, seen } = this.#after(context, () => {
      const weights = this.#weights();
      const { ids, start, length } = this.#history;
      this.#history.addShares(weights, earned, strangers);
      // Taking the context back leaves its ids in place.
      return { weight: weights[0], seen: ids.subarray(start, length) };
    });
    const state = model.state(context);
    const unused = state.slice();
    const predictions: Prediction[] = [];
    const offer = (word: string, probability: number): void => {
      if (probability > 0) predictions.push({ word, probability, log10: Math.log10(probability) });
    };
    const offerKnown = (id: number): void => {
      offer(vocabulary.word(id), earned[id] + weight * 10 ** model.step(state, id, unused));
      earned[id] = 0;
    };
    for (const { word } of likeliest) offerKnown(vocabulary.id(word));
    // Any other word gets no more from the model than the last of those, and must earn the rest.
    const floor = predictions.sort(byRank)[top - 1]?.probability ?? 0;
    const needed = floor - ROUNDING * weight * (likeliest[depth - 1]?.probability ?? 0);
    for (let index = 0; index < seen.length; index++) {
      const id = seen[index];
      if (earned[id] >= needed && earned[id] > 0 && isWanted(vocabulary.word(id))) offerKnown(id);
      earned[id] = 0;
    }
    for (const [word, share] of strangers) if (share >= floor && isWanted(word)) offer(word, share);
    return predictions.sort(byRank).slice(0, top);
  }

  /** Perplexity on a running text: each token is scored, and only then remembered. */
  evaluate(text: Corpus, work?: WorkOptions): Evaluation {
    return evaluate(this.#adapting(), text, work);
  }

  /** `evaluate` for streamed text, one sentence a line, in constant memory. */
  evaluateStream(stream: TextStream, work?: WorkOptions): Promise<Evaluation> {
    return evaluateStream(this.#adapting(), stream, work);
  }

  #adapting(): LanguageModel {
    return adaptingModel(this.model, this.#history, (id, base) => this.#mix(id, base));
  }

  #mix(id: number, base: number): number {
    const caches = this.#history.match(id);
    if (caches === 0) return base;
    const { votes, totals } = this.#history;
    const weights = this.options.weights[caches - 1];
    let probability = weights[0] * base;
    for (let cache = 0; cache < caches; cache++)
      probability += (weights[cache + 1] * votes[cache]) / totals[cache];
    return probability;
  }

  /** The model's weight, and then the caches', for what comes next. */
  #weights(): readonly number[] {
    return this.options.weights[this.#history.match() - 1] ?? [1];
  }

  #after<Result>(context: Sentence, query: () => Result): Result {
    const { length } = this.#history;
    this.#push(contextTokens(context, this));
    const result = query();
    this.#history.truncate(length);
    return result;
  }

  #push(tokens: readonly string[]): void {
    for (const token of tokens) {
      const id = this.vocabulary.id(token);
      if (isPredicted(id, this.vocabulary))
        this.#history.push(id, id === UNKNOWN_ID ? token : undefined);
    }
  }
}
