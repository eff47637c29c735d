import type { LanguageModel, WorkOptions } from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import { checkKind, checkOptions, checkpoint, pickOptions, WORK_OPTIONS } from "@nlp/plumbing";
import { mapInThreads, type PoolOptions, threadCount } from "@nlp/plumbing/node";
import type { Alignment } from "../align.js";
import { type AlphabetOptions, readAlphabet } from "../alphabet.js";
import { createDecoder, DECODER_OPTIONS, type DecoderOptions, stringsOf } from "../decoder.js";
import type { Hypothesis } from "../stream.js";
import { searchWeights, type Tuning } from "../weight-search.js";
import { alignJob, decodeJob, type LabelledFile, type Read, trialJob } from "./jobs.js";
import { readBytes } from "./npy.js";

/** Options of `decodeFiles` and `tuneFiles`. */
export interface DecodeFilesOptions extends DecoderOptions, ThreadOptions, WorkOptions {
  /**
   * How `model` reaches a worker. Without this, a model is used on one thread. For an n-gram model:
   * `{ share: shareModel, module: import.meta.resolve("@nlp/ngram/node") }`.
   */
  sharing?: {
    /** Makes data of the model, which can be posted. */
    share(model: LanguageModel): unknown;
    /** The URL of a module whose `modelFromShared` opens that data. */
    module: string;
  };
}

/** A decoder as data that can be posted to a worker. */
export interface SharedDecoder {
  options: DecoderOptions;
  modelModule?: string;
  model?: unknown;
}

const FILE_OPTIONS = [...DECODER_OPTIONS, "sharing", "threads", ...WORK_OPTIONS] as const;

async function* mapFiles<Job extends { path: string }, Result>(
  jobs: readonly Job[],
  pool: Omit<PoolOptions<Read<Job>, Result>, "entry">,
  stage: string,
  work: WorkOptions,
): AsyncGenerator<Result> {
  const entry = new URL("./worker.js", import.meta.url);
  async function* read(): AsyncGenerator<Read<Job>> {
    for (const job of jobs) yield { ...job, bytes: await readBytes(job.path) };
  }
  let done = 0;
  for await (const result of mapInThreads(read(), { ...pool, entry })) {
    checkpoint(work, stage, ++done, jobs.length);
    yield result;
  }
}

function prepare(given: DecodeFilesOptions) {
  const { model, onNotice, ...options } = pickOptions(
    checkOptions(given, FILE_OPTIONS),
    DECODER_OPTIONS,
  );
  // An iterator can be read only once, and cannot be posted.
  if (options.lexicon !== undefined) options.lexicon = stringsOf("lexicon", options.lexicon);
  const decoder = createDecoder({ ...options, model, onNotice });
  const threads = threadCount(given);
  const { sharing } = given;
  // A user's own tokenizer is a function, which cannot be posted either.
  const canShare = !model || (sharing && !model.tokenizer?.settings.custom);
  const shared = (): SharedDecoder =>
    model ? { options, modelModule: sharing?.module, model: sharing?.share(model) } : { options };
  return { decoder, threads: canShare ? threads : 1, shared };
}

function checkLabelled(files: readonly LabelledFile[]): void {
  const areLabelled = Array.isArray(files) && files.every((file) => typeof file?.text === "string");
  checkKind("files", areLabelled, "a list of { path, text }");
}

/** Decodes `.npy` files on all cores, and yields each one's best texts, in order. */
export async function* decodeFiles(
  paths: readonly string[],
  options: DecodeFilesOptions,
): AsyncGenerator<Hypothesis[]> {
  checkKind("paths", Array.isArray(paths), "a list of files' names");
  const { decoder, threads, shared } = prepare(options);
  const pool = { task: "decode", threads, shared, run: decodeJob(decoder) };
  const jobs = paths.map((path) => ({ path }));
  yield* mapFiles(jobs, pool, "Decoding", options);
}

/** `tuneDecoder` for `.npy` files, on all cores. Only the files in hand are in memory. */
export async function tuneFiles(
  files: readonly LabelledFile[],
  options: DecodeFilesOptions,
): Promise<Tuning> {
  checkLabelled(files);
  const { decoder, threads, shared } = prepare(options);
  const pool = { task: "trial", threads, shared, run: trialJob(decoder) };
  const references = files.map(({ text }) => text);
  const search = searchWeights(decoder.weights, references);
  let round = search.next();
  for (let count = 1; !round.done; count++) {
    const trials = round.value;
    const jobs = files.map(({ path }) => ({ path, trials }));
    const byFile: string[][] = [];
    for await (const texts of mapFiles(jobs, pool, `Tuning, round ${count}`, options))
      byFile.push(texts);
    round = search.next(trials.map((_weights, trial) => byFile.map((texts) => texts[trial])));
  }
  return round.value;
}

/** `align` for `.npy` files, on all cores. Yields in order. */
export async function* alignFiles(
  files: readonly LabelledFile[],
  options: AlphabetOptions & ThreadOptions & WorkOptions,
): AsyncGenerator<Alignment> {
  checkLabelled(files);
  const alphabet = readAlphabet(
    checkOptions(options, ["labels", "blank", "threads", ...WORK_OPTIONS]),
  );
  const pool = { task: "align", threads: threadCount(options), shared: () => alphabet };
  yield* mapFiles(files, { ...pool, run: alignJob(alphabet) }, "Aligning", options);
}
