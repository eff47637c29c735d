import { open } from "node:fs/promises";
import type { TextStream } from "@nlp/core";
import { type ThreadOptions, textFiles, writeWhole } from "@nlp/core/node";
import { allBytes, checkOptions, isContainer } from "@nlp/plumbing";
import {
  fileError,
  mapInThreads,
  readContainer,
  readHead,
  statusOf,
  type Task,
} from "@nlp/plumbing/node";
import { fromContainer, READABLE } from "../tagger/file.js";
import type { TaggerModel } from "../tagger/model.js";
import {
  TAG_STREAM_OPTIONS,
  type TaggingJob,
  type TagStreamOptions,
  tagBlock,
  taggingJobs,
} from "../tagger/tag-stream.js";
import { checkTagger, Tagger } from "../tagger/tagger.js";

/** An uncompressed regular file goes straight into the tagger's arrays, in half the time. */
async function readPlainFile(path: string): Promise<Tagger | undefined> {
  const status = path === "-" ? undefined : statusOf(path);
  if (!status?.isFile()) return undefined;
  const file = await open(path);
  try {
    if (!isContainer(await readHead(file, 4))) return undefined;
    return new Tagger(fromContainer(await readContainer(file, Number(status.size), READABLE)));
  } finally {
    await file.close();
  }
}

/** Reads a tagger from a file, gzipped or not. */
export async function loadTagger(path: string): Promise<Tagger> {
  const [{ chunks }] = textFiles([path]);
  try {
    return (await readPlainFile(path)) ?? Tagger.fromBytes(await allBytes(chunks));
  } catch (error) {
    throw fileError(error, path);
  }
}

/** Writes a tagger whole or not at all. A name that ends in `.gz` is compressed. */
export async function saveTagger(tagger: Tagger, path: string): Promise<void> {
  checkTagger(tagger);
  await writeWhole(path, [tagger.toBytes()]);
}

export const taggingTask: Task<
  { model: TaggerModel; options: TagStreamOptions },
  TaggingJob,
  string
> = ({ model, options }) => {
  const tagger = new Tagger(model);
  return (job) => tagBlock(tagger, job, options);
};

/** The main entry's `tagStream` on several threads, with the same output. A short input starts no worker. */
export async function* tagStream(
  tagger: Tagger,
  stream: TextStream,
  options: TagStreamOptions & ThreadOptions = {},
): AsyncGenerator<string> {
  const { threads } = checkOptions(options, [...TAG_STREAM_OPTIONS, "threads"]);
  yield* mapInThreads(taggingJobs(tagger, stream, options), {
    entry: new URL("./worker.js", import.meta.url),
    task: "tagging",
    threads,
    // A signal cannot be sent to a worker.
    shared: () => ({ model: tagger.model, options: { ...options, signal: undefined } }),
    run: (job) => tagBlock(tagger, job, options),
    coldJobs: 8,
  });
}
