// Training is three steps: core counts, smoothing estimates, and the weights are laid out in a store.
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
import {
  COUNTING_OPTIONS,
  checkMemory,
  checkNumber,
  checkObject,
  checkOptions,
  checkOrder,
  noWorkers,
  pickOptions,
  WORK_OPTIONS,
  type Workers,
  withOverhead,
} from "@nlp/plumbing";
import {
  checkEstimateOptions,
  type Estimate,
  type EstimateOptions,
  estimate,
  modifiedKneserNey,
  type Smoother,
  type WeightTable,
} from "@nlp/smoothing";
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

const ESTIMATE_OPTIONS = ["dev", "prune", ...WORK_OPTIONS] as const;
const FROM_COUNTS_OPTIONS = ["order", "smoothing", "memory", ...ESTIMATE_OPTIONS] as const;
export const TRAIN_OPTIONS = ["order", "smoothing", "dev", "prune", ...COUNTING_OPTIONS] as const;

/** An n-gram's counts and weights while it is estimated, or its weights and its record in the store. */
export const BYTES_PER_NGRAM = 26;

/** The arguments of `estimate` that follow the counts. */
export function estimating(options: TrainFromCountsOptions): [Smoother, EstimateOptions] {
  return [options.smoothing ?? modifiedKneserNey(), pickOptions(options, ESTIMATE_OPTIONS)];
}

/** The count that a word needs to outlive `prune`, if that cuts words. The rest become `<unk>`. */
function leastWordCount(
  order: number,
  options: TrainFromCountsOptions,
  closed?: boolean,
): number | undefined {
  const [smoother, rest] = estimating(options);
  const [cutoff] = checkEstimateOptions(smoother, order, rest);
  if (cutoff === 0) return undefined;
  if (closed) throw new OptionError("prune", "must start with 0 if the vocabulary is closed");
  return cutoff + 1;
}

/** The options for counting. Bad ones of any step are refused here, before any text is read. */
export function counting(options: TrainOptions): CountOptions {
  checkOrder(options?.order);
  const { smoothing, dev, prune, ...rest } = checkOptions(options, TRAIN_OPTIONS);
  const { vocabulary = {} } = options;
  const { closed, words, minimumCount = 1 } = checkObject("vocabulary", vocabulary, "{ words }");
  const least = leastWordCount(options.order, options, closed);
  if (!least || words) return rest;
  checkNumber("minimumCount", minimumCount, { integer: true, minimum: 1 });
  return { ...rest, vocabulary: { ...vocabulary, minimumCount: Math.max(least, minimumCount) } };
}

/** Refuses counts whose model will not fit, and returns the last step, which does not hold on to them. */
export function modelMaker(
  { tables, vocabulary, tokenizer }: NgramCounts,
  memory?: number,
): (estimated: Estimate, workers?: Workers) => NgramModel {
  const ngrams = tables.reduce((sum, { words }) => sum + words.length, 0);
  checkMemory(
    withOverhead(ngrams * BYTES_PER_NGRAM, vocabulary.size),
    memory,
    "lower `order`, or in Node use `trainStream()`, which need not hold them all",
  );
  return ({ tables: waiting, ...method }, workers = noWorkers) => {
    const builder = storeBuilder(waiting.length, { memory, workers, hasAllSuffixes: true });
    // A function of its own, so that nothing refers to the table once it returns.
    const addNext = (): void => builder.add(waiting.shift() as WeightTable);
    while (waiting.length > 0) {
      const bytes = waiting[0].words.byteLength;
      addNext();
      if (waiting.length > 0) workers.reclaim(bytes);
    }
    return new NgramModel({ store: builder.finish(), vocabulary, tokenizer, ...method });
  };
}

/** Counts and estimates. The counts are garbage once it returns, before the store takes its memory. */
function estimateFrom(count: () => NgramCounts, options: TrainFromCountsOptions): () => NgramModel {
  const counts = count();
  const makeModel = modelMaker(counts, options.memory);
  const estimated = estimate(counts, ...estimating(options));
  return () => makeModel(estimated);
}

function trainOnStreamed(
  counted: Promise<NgramCounts>,
  options: TrainFromCountsOptions,
): Promise<NgramModel> {
  return counted.then((counts) => estimateFrom(() => counts, options)).then((finish) => finish());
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
  options: TrainFromCountsOptions = {},
): NgramModel {
  if (!(source instanceof NgramCounts))
    return estimateFrom(() => countNgrams(source, counting(options as TrainOptions)), options)();
  const { order = source.order } = checkOptions(options, FROM_COUNTS_OPTIONS);
  const minimumCount = leastWordCount(order, options, source.vocabulary.closed);
  return estimateFrom(() => source.narrow({ order, minimumCount }), options)();
}

/** `train` for streamed text, one sentence a line, which may be longer than any string. */
export async function trainStream(stream: TextStream, options: TrainOptions): Promise<NgramModel> {
  return trainOnStreamed(countNgramsStream(stream, counting(options)), options);
}

/** `train` for count files, as `readCounts` takes them. The model is the same as that of their text. */
export async function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges">,
): Promise<NgramModel> {
  return trainOnStreamed(readCounts(stream, counting(options)), options);
}
