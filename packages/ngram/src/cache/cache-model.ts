import {
  type Corpus,
  type LanguageModel,
  SENTENCE_END,
  type Sentence,
  type TextStream,
  type Tokenizer,
  UNKNOWN,
  type Vocabulary,
  type WorkOptions,
} from "@nlp/core";
import {
  checkModel,
  checkOptions,
  contextTokens,
  isMarker,
  tokenId,
  UNKNOWN_ID,
} from "@nlp/core/internal";
import { type Evaluation, evaluate, evaluateStream } from "@nlp/info";
import type { Prediction, PredictOptions } from "../ask/predict.js";
import type { NgramModel } from "../model.js";
import { History } from "./history.js";
import { adaptingModel, isRemembered } from "./read-along.js";
import { type CacheOptions, completeCacheOptions } from "./weights.js";

const tieKey = (word: string): string =>
  word === UNKNOWN ? "" : word === SENTENCE_END ? "\uffff" : word;

/**
 * A model mixed with caches of the recent text, in which the nearest tokens count most. It is a true
 * distribution over the model's vocabulary. A query's context counts as the most recent text, but
 * only `add` and the `evaluate` methods change what is remembered.
 *
 * @example
 * const keyboard = new CacheModel(model);
 * keyboard.add("nos vemos en Oaxaca");
 * keyboard.predict("mañana en", { prefix: "O" });
 */
export class CacheModel implements LanguageModel {
  readonly vocabulary: Vocabulary;
  readonly tokenizer: Tokenizer;
  readonly normalized: boolean;
  readonly options: Readonly<Required<CacheOptions>>;
  readonly #history: History;
  /** The spelling of each unknown word in the history, by position. */
  #spellings = new Map<number, string>();

  constructor(
    readonly model: NgramModel,
    options: CacheOptions = {},
  ) {
    checkModel(model, "trie");
    this.vocabulary = model.vocabulary;
    this.tokenizer = model.tokenizer;
    this.normalized = model.normalized;
    this.options = completeCacheOptions(options);
    this.#history = new History(model.vocabulary.words.length, this.options.window);
  }

  /** Remembers a finished sentence. */
  add(sentence: Sentence): void {
    const tokens = this.tokenizer.tokenize(sentence);
    if (tokens.length > 0) this.#push([...tokens, SENTENCE_END]);
    this.#trim();
  }

  /** Forgets everything, as at the start of a new document. */
  clear(): void {
    this.#truncate(0);
  }

  /** P(word | context, the remembered text). An unknown word is scored as `<unk>`. */
  probability(word: string, context: Sentence = []): number {
    const base = this.model.probability(word, context);
    return this.#after(context, () => this.#mix(tokenId(word, this), base));
  }

  /** `probability` for every word, in the order of `vocabulary.words`. `<s>` gets 0. */
  distribution(context: Sentence = ""): Float64Array {
    const row = this.model.distribution(context);
    this.#after(context, () => {
      const { weight, shares } = this.#shares();
      const { ids, start } = this.#history;
      for (let id = 0; id < row.length; id++) row[id] *= weight;
      for (let index = 0; index < shares.length; index++) row[ids[start + index]] += shares[index];
    });
    return row;
  }

  /**
   * The likeliest next words, exactly, as `NgramModel.predict` gives them. Remembered words that the
   * model does not know are offered too, each with the part of `<unk>`'s probability that it earned.
   */
  predict(context: Sentence = "", options: PredictOptions = {}): Prediction[] {
    const { model, vocabulary } = this;
    const { top = 10, prefix = "", includeUnknown } = checkOptions(options);
    // A word outside the cache can only be among the best if it is among the model's.
    const candidates = new Map(model.predict(context, options).map(({ word }) => [word, 0]));
    const typed = this.tokenizer.normalize(prefix);
    const isWanted = (word: string): boolean =>
      isMarker(word)
        ? typed === "" && (word !== UNKNOWN || !!includeUnknown)
        : word.startsWith(typed);
    const weight = this.#after(context, () => {
      const { weight, shares } = this.#shares();
      const { ids, start } = this.#history;
      for (let index = 0; index < shares.length; index++) {
        const id = ids[start + index];
        const word =
          (id === UNKNOWN_ID && this.#spellings.get(start + index)) || vocabulary.words[id];
        if (isWanted(word)) candidates.set(word, (candidates.get(word) ?? 0) + shares[index]);
      }
      return weight;
    });
    const state = model.state(context);
    const unused = state.slice();
    const predictions: Prediction[] = [];
    for (const [word, share] of candidates) {
      const id = vocabulary.id(word);
      const isNew = id === UNKNOWN_ID && word !== UNKNOWN;
      const probability = share + (isNew ? 0 : weight * 10 ** model.step(state, id, unused));
      if (probability > 0) predictions.push({ word, probability, log10: Math.log10(probability) });
    }
    return predictions
      .sort(
        (left, right) =>
          right.probability - left.probability || (tieKey(left.word) < tieKey(right.word) ? -1 : 1),
      )
      .slice(0, top);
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
    return adaptingModel(this.model, this.#history, (id, base) => {
      this.#trim();
      return this.#mix(id, base);
    });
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

  /** The model's weight, and the probability that each position of the window gives its word. */
  #shares(): { weight: number; shares: Float64Array } {
    const history = this.#history;
    const { start, length, totals, unigramVotes, ngramVotes } = history;
    const weights = this.options.weights[history.match() - 1] ?? [1];
    const shares = new Float64Array(length - start);
    for (let position = start; position < length; position++) {
      let share = (weights[1] * unigramVotes[length - position]) / totals[0];
      for (let cache = history.matchAt(position); cache > 0; cache--)
        share += (weights[cache + 1] * ngramVotes[length - position]) / totals[cache];
      shares[position - start] = share;
    }
    return { weight: weights[0], shares };
  }

  #after<Result>(context: Sentence, query: () => Result): Result {
    const { length } = this.#history;
    this.#push(contextTokens(context, this));
    const result = query();
    this.#truncate(length);
    return result;
  }

  #push(tokens: readonly string[]): void {
    for (const token of tokens) {
      const id = this.vocabulary.id(token);
      if (!isRemembered(id, this.vocabulary)) continue;
      if (id === UNKNOWN_ID) this.#spellings.set(this.#history.length, token);
      this.#history.push(id);
    }
  }

  #truncate(length: number): void {
    for (let position = length; position < this.#history.length; position++)
      this.#spellings.delete(position);
    this.#history.truncate(length);
  }

  #trim(): void {
    const dropped = this.#history.trim();
    if (dropped === 0) return;
    const kept = [...this.#spellings].filter(([position]) => position >= dropped);
    this.#spellings = new Map(kept.map(([position, word]) => [position - dropped, word]));
  }
}
