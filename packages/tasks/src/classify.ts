import {
  type Corpus,
  countNgrams,
  InputError,
  type LanguageModel,
  OptionError,
  type Sentence,
  type WorkOptions,
} from "@nlp/core";
import { type NgramModel, type TrainOptions, train } from "@nlp/ngram";
import {
  COUNTING_OPTIONS,
  checkDistribution,
  checkOptions,
  pickOptions,
  quote,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { wittenBell } from "@nlp/smoothing";
import { CommonScorer } from "./common-scorer.js";
import { type DocumentOptions, type Documents, documentList, mapBatches } from "./documents.js";
import { type Named, namedEntries } from "./named.js";

/** Options of `createClassifier`. */
export interface ClassifierOptions {
  /** Each label's probability before the text is read. They sum to 1, and are equal by default. */
  priors?: Named<number>;
}

/** The likeliest label for a text, and how the labels compare. */
export interface Classification {
  /**
   * The likeliest; of equals, the first. `null` if the document is blank, if the models know none of
   * its words or few of its letters, or if no label allows it.
   */
  label: string | null;
  probability: number | null;
  /** P(label | document), by label. Empty if `label` is `null`. */
  posteriors: Record<string, number>;
}

function priorsOf(labels: readonly string[], priors?: Named<number>): number[] {
  if (priors === undefined) return labels.map(() => 1 / labels.length);
  const [names, values] = namedEntries("priors", priors);
  if (names.length !== labels.length || !labels.every((label) => names.includes(label)))
    throw new OptionError("priors", `must name exactly the labels ${labels.map(quote).join(", ")}`);
  const scaled = checkDistribution("priors", values);
  return labels.map((label) => scaled[names.indexOf(label)]);
}

/** One model for each label, combined by Bayes' rule. Get one from `createClassifier` or `trainClassifier`. */
export class Classifier<Model extends LanguageModel = NgramModel> {
  readonly #scorer: CommonScorer;

  /** @internal */
  constructor(
    readonly labels: readonly string[],
    /** One for each label. Save them as any models, and hand them to `createClassifier`. */
    readonly models: readonly Model[],
    readonly priors: readonly number[],
  ) {
    this.#scorer = new CommonScorer(models);
  }

  /** Classifies one document, which is a string of any number of lines, or an array of tokens. */
  classify(document: Sentence, options: DocumentOptions = {}): Classification {
    return this.classifyBatch([document], options)[0];
  }

  /** One result for each document, or for each line of one string. */
  classifyBatch(documents: Corpus, options: DocumentOptions & WorkOptions = {}): Classification[] {
    checkOptions(options, ["prose", ...WORK_OPTIONS]);
    return mapBatches(documents, "Classifying", options, (batch) =>
      this.classifyDocuments(batch, options.prose),
    );
  }

  /** @internal */
  classifyDocuments(documents: Documents, prose?: boolean): Classification[] {
    const byModel = this.#scorer.score(documents, prose);
    const logPriors = this.priors.map(Math.log);
    return byModel[0].map(({ tokens }, document) => {
      const logs = byModel.map(
        (scores, index) => logPriors[index] + scores[document].comparable * Math.LN10,
      );
      const top = Math.max(...logs);
      if (tokens === 0 || this.#scorer.isForeign(document) || top === -Infinity)
        return { label: null, probability: null, posteriors: {} };
      const total = logs.reduce((sum, log) => sum + Math.exp(log - top), 0);
      const posteriors = Object.fromEntries(
        this.labels.map((label, index) => [label, Math.exp(logs[index] - top) / total]),
      );
      return { label: this.labels[logs.indexOf(top)], probability: 1 / total, posteriors };
    });
  }
}

/** A classifier from ready models, which must read text alike. Their vocabularies may differ. */
export function createClassifier<Model extends LanguageModel>(
  models: Named<Model>,
  options: ClassifierOptions = {},
): Classifier<Model> {
  const { priors } = checkOptions(options, ["priors"]);
  const [labels, list] = namedEntries("labels", models);
  return new Classifier(labels, list, priorsOf(labels, priors));
}

const TRAIN_OPTIONS = ["order", "smoothing", "prune", ...COUNTING_OPTIONS] as const;

/** Options of `trainClassifier`. */
export type TrainClassifierOptions = Partial<Pick<TrainOptions, (typeof TRAIN_OPTIONS)[number]>> &
  ClassifierOptions;

/**
 * Trains a model for each label, all with one tokenizer and vocabulary. By default they are
 * Witten-Bell 5-grams of characters, which suit language identification. Arrays of tokens are
 * words, and they and other tokenizers default to modified Kneser-Ney bigrams.
 *
 * @example trainClassifier({ en: english, es: spanish }).classify("¿Dónde está?").label // "es"
 */
export function trainClassifier(
  examples: Named<Corpus>,
  options: TrainClassifierOptions = {},
): Classifier {
  checkOptions(options, ["priors", ...TRAIN_OPTIONS]);
  const [labels, corpora] = namedEntries("labels", examples);
  const priors = priorsOf(labels, options.priors);
  const texts = corpora.map(documentList);
  const all = texts.flat();
  const { tokenizer, vocabulary } = countNgrams(all, {
    ...pickOptions(options, COUNTING_OPTIONS),
    tokenizer: options.tokenizer ?? (all.some(Array.isArray) ? "whitespace" : "chars"),
    order: 1,
  });
  const isCharacters = tokenizer.settings.name === "chars";
  const models = texts.map((text, index) => {
    const source = `label ${quote(labels[index])}`;
    try {
      return train(text, {
        ...pickOptions(options, ["prune", "memory", "onProgress", "signal"]),
        order: options.order ?? (isCharacters ? 5 : 2),
        smoothing: options.smoothing ?? (isCharacters ? wittenBell() : undefined),
        tokenizer,
        vocabulary: { words: vocabulary.words, closed: vocabulary.closed },
        onNotice: (message) => options.onNotice?.(`${source}: ${message}`),
      });
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, { source }) : error;
    }
  });
  return new Classifier(labels, models, priors);
}
