import {
  type Corpus,
  type CountOptions,
  countNgrams,
  countNgramsStream,
  NgramCounts,
  OptionError,
  readCounts,
  type TextStream,
} from "@nlp/core";
import { checkVocabularyOptions } from "@nlp/core/internal";
import { checkOrder } from "@nlp/plumbing";
import {
  type EstimateOptions,
  modifiedKneserNey,
  type Smoother,
  type WeightTable,
} from "@nlp/smoothing";
import { checkEstimateOptions, estimateLazily } from "@nlp/smoothing/internal";
import { NgramModel } from "./model.js";
import { storeBuilder } from "./store/hashed/builder.js";

/** How to read the text, count it and smooth the counts. */
export interface TrainOptions extends CountOptions, EstimateOptions {
  /** `modifiedKneserNey()` by default. */
  smoothing?: Smoother;
}

/** Counts have already settled the tokenizer and the vocabulary. `order` may be lower than theirs. */
export type TrainFromCountsOptions = Partial<
  Omit<TrainOptions, "tokenizer" | "normalization" | "vocabulary" | "merges">
>;

/** The command's flags of these names lie one level down here. Ignoring one would give another model. */
const NESTED = {
  lowercase: "normalization",
  dropPunctuation: "normalization",
  minimumCount: "vocabulary",
  maximumSize: "vocabulary",
  closed: "vocabulary",
};

/** Refuses bad options before any text is read. A word that `prune` cuts becomes `<unk>`. */
function countOptions(options: TrainOptions): CountOptions {
  const order = checkOrder(options?.order);
  for (const [name, owner] of Object.entries(NESTED))
    if (name in options) throw new OptionError(name, `must be inside the option ${owner}`);
  checkVocabularyOptions(options.vocabulary ?? {});
  const [cutoff] = checkEstimateOptions(options.smoothing ?? modifiedKneserNey(), order, options);
  if (cutoff === 0 || options.vocabulary?.words) return options;
  if (options.vocabulary?.closed) {
    throw new OptionError(
      "prune",
      "must start with 0 if the vocabulary is closed, since a word that it cuts would become <unk>",
    );
  }
  const minimumCount = Math.max(cutoff + 1, options.vocabulary?.minimumCount ?? 0);
  return { ...options, vocabulary: { ...options.vocabulary, minimumCount } };
}

/** A smaller order frees too little to pay for a collection. */
const RECLAIM_NGRAMS = 4_000_000;

/** Does the planning, and returns the rest of the work, which no longer holds on to `counts`. */
function planModel(counts: NgramCounts, options: TrainFromCountsOptions): () => NgramModel {
  const { order, vocabulary, tokenizer } = counts;
  options.workers?.reclaim();
  const { tables, normalized, smoothing } = estimateLazily(
    counts,
    options.smoothing ?? modifiedKneserNey(),
    options,
  );
  const { memory, workers } = options;
  const reclaimAfter = (ngrams: number): void => {
    if (ngrams > RECLAIM_NGRAMS) workers?.reclaim();
  };
  return () => {
    // Weights take less room than counts, so all orders are estimated before the store is allocated.
    const pending: WeightTable[] = [];
    for (const table of tables) {
      pending.push(table);
      reclaimAfter(table.words.length);
    }
    const builder = storeBuilder(order, { memory, workers, hasAllSuffixes: true });
    // A function of its own, so that nothing refers to the table once it returns.
    const addNext = (): void => builder.add(pending.shift() as WeightTable);
    for (const size of [0, ...pending.slice(0, -1).map(({ words }) => words.length)]) {
      reclaimAfter(size);
      addNext();
    }
    return new NgramModel({
      store: builder.finish(),
      vocabulary,
      tokenizer,
      normalized,
      smoothing,
    });
  };
}

/**
 * Trains a model on sentences (strings or token arrays), or on counts.
 *
 * @example train(["el gato duerme", "el perro come"], { order: 2 }).probability("gato", ["el"])
 */
export function train(corpus: Corpus, options: TrainOptions): NgramModel;
export function train(counts: NgramCounts, options?: TrainFromCountsOptions): NgramModel;
export function train(
  source: Corpus | NgramCounts,
  options: Partial<TrainOptions> = {},
): NgramModel {
  if (!(source instanceof NgramCounts)) {
    const finish = planModel(countNgrams(source, countOptions(options as TrainOptions)), options);
    return finish();
  }
  const { order = source.order } = options;
  if (checkOrder(order) > source.order)
    throw new OptionError("order", `must not exceed that of the counts, ${source.order}`);
  const { tables, vocabulary, tokenizer, sentences } = source;
  return planModel(
    new NgramCounts(tables.slice(0, order), vocabulary, tokenizer, sentences),
    options,
  )();
}

/** `train` for streamed text, one sentence a line, which may be longer than any string. */
export async function trainStream(stream: TextStream, options: TrainOptions): Promise<NgramModel> {
  return countNgramsStream(stream, countOptions(options))
    .then((counts) => planModel(counts, options))
    .then((finish) => finish());
}

/** `train` for count files, as `readCounts` takes them. The model is the same as that of their text. */
export async function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges">,
): Promise<NgramModel> {
  return readCounts(stream, countOptions(options))
    .then((counts) => planModel(counts, options))
    .then((finish) => finish());
}
