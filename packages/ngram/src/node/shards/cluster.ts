// Training in shards where something else, such as Spark, runs the jobs and carries their mail.
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import {
  type Corpus,
  encodeDev,
  InputError,
  restoreTokenizer,
  type TextStream,
  type Tokenizer,
  type TokenizerSettings,
  Vocabulary,
} from "@nlp/core";
import { countOrSpool, readCountsOrSpool, type SpooledCorpus } from "@nlp/core/node";
import { checkKind, checkOptions, pickOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { createFolder } from "@nlp/plumbing/node";
import { checkEstimateOptions, modifiedKneserNey, type Smoother } from "@nlp/smoothing";
import { type CountSummary, planShards } from "@nlp/smoothing/node";
import { checkArpaWords } from "../../arpa/write.js";
import { counting, estimating, type TrainOptions } from "../../train.js";
import type { ModelSummary } from "../summary.js";
import { Budget } from "./budget.js";
import { Desk, type JobSize } from "./desk.js";
import type { EstimateInput } from "./estimate.js";
import { type Job, runJob, type StageRunner } from "./jobs.js";
import { Mail } from "./mail.js";
import { ShardedTraining } from "./stages.js";

/** One job for each shard, each to be given to `runClusterJob`. */
export interface ClusterStage {
  /** Opaque, and the same for every job. */
  bytes: Uint8Array;
  shards: number;
  /** The boxes whose mail each job must find in its folder. None for the first stage, whose jobs read the text. */
  reads: readonly string[];
  /** Those of them that a later stage reads again. */
  keeps: readonly string[];
}

/** What runs the jobs. The model is what they leave in the boxes `text1`, `text2` and so on, in the order of the shards. */
export interface Cluster {
  /** How many parts the text is in. */
  partitions: number;
  /** Yields the jobs' results, in the order of their shards. */
  run(stage: ClusterStage): AsyncIterable<Uint8Array>;
}

/** Options of `trainOnCluster`. `memory` is that of one job. */
export interface ClusterOptions
  extends Omit<TrainOptions, "tokenizer" | "normalization" | "merges" | "dev"> {
  dev?: (tokenizer: Tokenizer) => Promise<Corpus>;
}

/** The words and the tokenizer, as plain data. */
interface Words {
  vocabulary: unknown;
  tokenizer: TokenizerSettings;
}

interface Parcel {
  size: JobSize;
  /** Absent in the first stage. */
  job?: Omit<Job, "shard">;
  words?: Words;
  summary?: Omit<CountSummary, keyof Words>;
}

/**
 * Directs a training to ARPA, holding only the words. `unigrams` is the text's count file of order 1.
 * `spark/job.py` shows how the jobs are run.
 */
export async function trainOnCluster(
  unigrams: TextStream,
  cluster: Cluster,
  options: ClusterOptions,
): Promise<ModelSummary> {
  checkKind("cluster", cluster?.partitions, "an object with partitions and run");
  const { dev: readDev, ...rest } = checkOptions(options, [
    "order",
    "smoothing",
    "prune",
    "dev",
    "vocabulary",
    "memory",
    ...WORK_OPTIONS,
  ]);
  const work = pickOptions(options, WORK_OPTIONS);
  const { order, vocabulary } = counting({ ...rest, dev: readDev && [] });
  const budget = new Budget(rest);
  const corpus = (await readCountsOrSpool(
    unigrams,
    { ...work, order: 1, vocabulary },
    { fits: (size) => budget.fits(size) && false, write() {} },
  )) as SpooledCorpus;
  checkArpaWords(corpus.vocabulary.words);
  const [smoother, settings] = estimating(rest);
  const cutoffs = checkEstimateOptions(smoother, order, settings);
  const dev = readDev && encodeDev(await readDev(corpus.tokenizer), corpus);
  const { partitions: pieces } = cluster;
  const tokens = corpus.unigrams.reduce((sum, count) => sum + count);
  const { size } = budget.share(tokens, corpus.unigrams.length, dev?.length ?? 0, pieces);

  const words = { vocabulary: corpus.vocabulary.toJSON(), tokenizer: corpus.tokenizer.settings };
  const send = (
    parcel: Omit<Parcel, "size">,
    stage: Omit<ClusterStage, "bytes">,
  ): AsyncIterable<Uint8Array> => cluster.run({ ...stage, bytes: serialize({ ...parcel, size }) });
  const runner: StageRunner = {
    async *run({ name, input, shards, reads, keeps = [], summary }) {
      const parcel: Omit<Parcel, "size"> = { job: { name, input } };
      if (summary) {
        const { vocabulary, tokenizer, ...plain } = summary;
        Object.assign(parcel, {
          job: { name, input: { ...input, rule: null } },
          words,
          summary: plain,
        });
      }
      for await (const result of send(parcel, { shards, reads, keeps })) yield deserialize(result);
    },
    async rest() {},
  };
  if (order > 1)
    for await (const _done of send({ words }, { shards: pieces, reads: [], keeps: [] }));
  // Those jobs leave the text under the vocabulary's own ids.
  corpus.translation = { ids: Int32Array.from(corpus.unigrams.keys()) };
  const { shardRows } = size;
  const training = new ShardedTraining(
    { ...work, corpus, pieces, isCounts: false, smoother, cutoffs, dev, shardRows, output: "arpa" },
    runner,
  );
  const summary = await training.count();
  for await (const _address of training.print(summary));
  return summary;
}

async function spoolPartition(
  text: TextStream,
  shard: number,
  folder: string,
  order: number,
  { vocabulary, tokenizer }: Pick<SpooledCorpus, keyof Words>,
): Promise<void> {
  const draftFolder = join(folder, "draft");
  createFolder(draftFolder);
  const draft = new Mail(draftFolder);
  let corpus: SpooledCorpus;
  try {
    corpus = (await countOrSpool(
      text,
      { order, tokenizer, threads: 1 },
      { fits: () => false, write: (length, ids) => draft.send("piece", 0, length, ids) },
    )) as SpooledCorpus;
  } catch (error) {
    if (error instanceof InputError && error.reason.endsWith("has no sentences")) return;
    throw error;
  }
  const ids = corpus.translation.ids.map((id) => vocabulary.id(corpus.vocabulary.words[id]));
  const mail = new Mail(folder);
  for (const { tag, bytes, read } of draft.receive("piece", 0)) {
    const piece = new Int32Array(bytes / 4);
    read(piece);
    for (let at = 0; at < piece.length; at++) piece[at] = ids[piece[at]];
    mail.send("piece", shard, tag, piece);
  }
}

/** Where a job of `trainOnCluster` is done. */
export interface ClusterJob {
  shard: number;
  /** It holds the job's mail, in a file `BOX-SHARD-0` for each box, and gains files of that form for other jobs. */
  folder: string;
  /** That of the training. */
  smoothing?: Smoother;
  /** Opens the job's part of the text, in the first stage. */
  text(tokenizer: Tokenizer): TextStream;
}

/** Does one job of a stage, and returns its result. */
export async function runClusterJob(stage: Uint8Array, options: ClusterJob): Promise<Uint8Array> {
  checkKind("stage", stage instanceof Uint8Array, "the bytes of a stage");
  const {
    shard,
    folder,
    text,
    smoothing = modifiedKneserNey(),
  } = checkOptions(options, ["shard", "folder", "smoothing", "text"]);
  const { size, job, words, summary } = deserialize(stage) as Parcel;
  const reading = words && {
    vocabulary: Vocabulary.fromJSON(words.vocabulary),
    tokenizer: restoreTokenizer(words.tokenizer),
  };
  if (reading && summary) {
    const input = job?.input as EstimateInput;
    input.rule = planShards({ ...summary, ...reading }, smoothing).rules[input.length - 1];
  } else if (reading)
    await spoolPartition(text(reading.tokenizer), shard, folder, size.order, reading);
  return serialize(job && runJob(new Desk(new Mail(folder), size), { ...job, shard }));
}
