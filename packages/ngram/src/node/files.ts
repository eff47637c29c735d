import { OptionError, type WorkOptions } from "@nlp/core";
import { type ThreadOptions, textFiles, writeWhole } from "@nlp/core/node";
import {
  checkFlag,
  checkMemory,
  checkModel,
  checkOptions,
  containerParts,
  pickOptions,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import { availableMemory, checkPath, fileError, statusOf } from "@nlp/plumbing/node";
import { arpaChunks } from "../arpa/write.js";
import { modelContainer } from "../file/binary.js";
import { compactContainer } from "../file/compact.js";
import { READ_OPTIONS, type ReadModelOptions } from "../file/options.js";
import { readEitherFormat } from "../file/read.js";
import type { NgramModel } from "../model.js";
import { PackedStore } from "../store/packed/packed-store.js";
import { listingOf } from "../store/store.js";
import { readBinaryFile } from "./binary-file.js";
import { runInThreads } from "./threads.js";

/** Options of `loadModel`. */
export interface LoadModelOptions extends ReadModelOptions, ThreadOptions {
  /** The encoding of an ARPA file, or of a KenLM file's words. UTF-8 by default. */
  encoding?: string;
}

/** Loads a model, binary, ARPA or KenLM's, gzipped or not. Its first bytes tell which, not its name. */
export async function loadModel(path: string, options: LoadModelOptions = {}): Promise<NgramModel> {
  checkPath(path);
  checkOptions(options, ["encoding", "threads", ...READ_OPTIONS]);
  const { memory = availableMemory() } = options;
  try {
    // A binary file goes straight into the model's own arrays. Anything else is streamed.
    const status = path === "-" ? undefined : statusOf(path);
    const model =
      status?.isFile() && (await readBinaryFile(path, Number(status.size), { ...options, memory }));
    if (model) return model;
    const [source] = textFiles(path, pickOptions(options, ["encoding", ...WORK_OPTIONS]));
    return await readEitherFormat(source, { ...options, memory }, runInThreads(options));
  } catch (error) {
    throw fileError(error, path);
  }
}

export const isArpaPath = (path: string): boolean => /\.arpa(\.gz)?$/i.test(path);

/** A compact model's peak while it is unpacked: the plain model and two decoded orders. Measured on English. */
const UNPACKING_BYTES_PER_NGRAM = 40;

/** Options of `saveModel`. */
export interface SaveModelOptions extends WorkOptions, ThreadOptions {
  /** Write the compact format: several times smaller, on disk and in memory, with rounded weights. */
  compact?: boolean;
}

/**
 * Saves a model, whole or not at all: as ARPA if the name ends in `.arpa` or `.arpa.gz`, and
 * otherwise in the binary format.
 */
export async function saveModel(
  model: NgramModel,
  path: string,
  options: SaveModelOptions = {},
): Promise<void> {
  checkOptions(options, ["compact", "threads", ...WORK_OPTIONS]);
  if (checkFlag("compact", options.compact) && isArpaPath(path))
    throw new OptionError("compact", "is a binary format, so the file's name cannot end in .arpa");
  checkModel(model, "store");
  // Refused here, since an error in writing would name the new file.
  if (listingOf(model.store) instanceof PackedStore && !options.compact) {
    checkMemory(
      model.ngrams.reduce((bytes, count) => bytes + UNPACKING_BYTES_PER_NGRAM * count, 0),
      availableMemory(),
      "a compact model is unpacked to be saved in another format, so convert it where there is more",
    );
  }
  const chunks = isArpaPath(path)
    ? arpaChunks(model, options, runInThreads(options))
    : containerParts(options.compact ? compactContainer(model, options) : modelContainer(model));
  await writeWhole(path, chunks, { signal: options.signal });
}
