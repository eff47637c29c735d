// Training within a budget: in memory if the corpus fits, and else in shards on disk.
import { encodeDev, type NgramCounts, type TextStream } from "@nlp/core";
import {
  checkWritable,
  countOrSpool,
  readCountsOrSpool,
  type SpooledCorpus,
  type ThreadOptions,
  withTemporaryFolder,
  writeWhole,
} from "@nlp/core/node";
import {
  blamingOnlySource,
  checkFlag,
  checkObject,
  checkOptions,
  pickOptions,
  textSources,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { checkEstimateOptions } from "@nlp/smoothing";
import { estimate } from "@nlp/smoothing/node";
import { checkArpaWords } from "../arpa/write.js";
import type { NgramModel } from "../model.js";
import { counting, estimating, modelMaker, TRAIN_OPTIONS, type TrainOptions } from "../train.js";
import { isArpaPath, saveModel } from "./files.js";
import { Budget } from "./shards/budget.js";
import { arpaOfShards, modelOfShards } from "./shards/outputs.js";
import { MailSpool } from "./shards/spool.js";
import { ShardedTraining } from "./shards/stages.js";
import { ThreadRunner } from "./shards/threads.js";
import type { ModelSummary } from "./summary.js";
import { onAllCores } from "./threads.js";

/** Options of `trainStream` in Node. */
export interface BudgetOptions extends TrainOptions, ThreadOptions {
  /**
   * The bytes that the whole process may take, beside the model that it returns. By default, what it
   * holds already and three quarters of what is available.
   */
  memory?: number;
  /** Where to keep what does not fit. The system's folder (`TMPDIR`) by default. */
  temporaryFolder?: string;
}

/** Options of `trainToFile`. */
export interface TrainToFileOptions extends BudgetOptions {
  /** The stream is of count files, and not of text. */
  counts?: boolean;
}

interface Request {
  stream: TextStream;
  isCounts: boolean;
  /** Where shards may write ARPA text, in place of making a model. */
  arpaPath?: string;
}

/** `handed` is emptied, so that nothing holds the counts and each order's can be freed once it is estimated. */
function trainInMemory(
  handed: NgramCounts[],
  options: TrainOptions,
  threads: number,
): Promise<NgramModel> {
  return onAllCores({ threads }, async (workers) => {
    const [makeModel, estimated] = await Promise.resolve(handed.splice(0)[0]).then((counts) => {
      const [smoother, settings] = estimating(options);
      // They start now, to be ready when the weights are.
      workers.threadsFor(counts.tables.reduce((sum, { words }) => sum + words.length, 0));
      return Promise.all([
        modelMaker(counts),
        estimate(counts, smoother, { ...settings, threads }),
      ]);
    });
    return makeModel(estimated, workers);
  });
}

async function trainInShards(
  { stream, isCounts, arpaPath }: Request,
  corpus: SpooledCorpus,
  { folder, pieces, rows }: MailSpool,
  options: TrainOptions,
  budget: Budget,
): Promise<ModelSummary> {
  const [smoother, settings] = estimating(options);
  const cutoffs = checkEstimateOptions(smoother, options.order, settings);
  const dev = options.dev === undefined ? undefined : encodeDev(options.dev, corpus);
  const { size, threads } = budget.share(rows, corpus.unigrams.length, dev?.length ?? 0);
  if (arpaPath) checkArpaWords(corpus.vocabulary.words);
  const runner = new ThreadRunner(
    folder,
    size,
    threads,
    new URL("./shard-worker.js", import.meta.url),
  );
  try {
    // What reading held is garbage now.
    await runner.rest();
    const work = pickOptions(options, WORK_OPTIONS);
    const output = arpaPath ? "arpa" : "store";
    const { shardRows } = size;
    const training = new ShardedTraining(
      { ...work, corpus, pieces, isCounts, smoother, cutoffs, dev, shardRows, output },
      runner,
    );
    const summary = await training.count().catch((error) => {
      throw blamingOnlySource(error, textSources(stream));
    });
    if (!arpaPath) return await modelOfShards(training, runner, summary);
    await writeWhole(arpaPath, arpaOfShards(training, runner, summary), { signal: work.signal });
    return summary;
  } finally {
    await runner.rest();
  }
}

/** The model or, if shards have written it to `arpaPath`, its summary. Tests give a budget of their own. */
export async function trainWithin(
  request: Request,
  options: BudgetOptions,
  budgetOf = (own: TrainOptions & ThreadOptions): Budget => new Budget(own),
): Promise<ModelSummary> {
  const { threads, temporaryFolder, ...rest } = checkOptions(options, [
    ...TRAIN_OPTIONS,
    "threads",
    "temporaryFolder",
  ]);
  const { memory, ...reading } = counting(rest);
  const budget = budgetOf(options);
  return withTemporaryFolder(temporaryFolder, async (folder) => {
    const { stream, isCounts } = request;
    const spool = new MailSpool(folder, budget, options.onNotice);
    const handed: NgramCounts[] = [];
    const corpus = await (isCounts
      ? readCountsOrSpool(stream, reading, spool)
      : countOrSpool(stream, { ...reading, threads: budget.threads }, spool)
    ).then((read) => ("translation" in read ? read : void handed.push(read)));
    return corpus
      ? trainInShards(request, corpus, spool, rest, budget)
      : trainInMemory(handed, rest, budget.threads);
  });
}

/** `trainStream` on all cores. What does not fit in `memory` goes through temporary files, and the model is the same. */
export function trainStream(stream: TextStream, options: BudgetOptions): Promise<NgramModel> {
  return trainWithin({ stream, isCounts: false }, options) as Promise<NgramModel>;
}

/** `trainFromCountFiles` on all cores, and within `memory` as `trainStream` is. */
export function trainFromCountFiles(
  stream: TextStream,
  options: Omit<BudgetOptions, "merges">,
): Promise<NgramModel> {
  return trainWithin({ stream, isCounts: true }, options) as Promise<NgramModel>;
}

/**
 * `trainStream` and then `saveModel`, except that an ARPA model is written as it is made, and so may
 * be far larger than memory.
 *
 * @example await trainToFile(textFiles("corpus.txt"), "model.arpa", { order: 5, memory: 2e9 })
 */
export async function trainToFile(
  stream: TextStream,
  path: string,
  options: TrainToFileOptions,
): Promise<ModelSummary> {
  const { counts, ...rest } = checkObject("options", options, "{ order: 3 }");
  checkWritable(path);
  const request = {
    stream,
    isCounts: checkFlag("counts", counts),
    arpaPath: isArpaPath(path) ? path : undefined,
  };
  let threads = 1;
  const model = await trainWithin(request, rest, (own) => {
    const budget = new Budget(own);
    ({ threads } = budget);
    return budget;
  });
  if ("store" in model)
    await saveModel(model as NgramModel, path, { ...pickOptions(rest, WORK_OPTIONS), threads });
  const { order, ngrams, bytes, vocabulary, tokenizer, normalized, smoothing } = model;
  return { order, ngrams, bytes, vocabulary, tokenizer, normalized, smoothing };
}
