import { closeSync, openSync, readSync } from "node:fs";
import { OptionError, type WorkOptions } from "@nlp/core";
import { type ThreadOptions, textFiles, writeWhole } from "@nlp/core/node";
import {
  checkFlag,
  checkMemory,
  checkOptions,
  containerParts,
  isContainer,
  pickOptions,
  WORK_OPTIONS,
} from "@nlp/plumbing";
import {
  availableMemory,
  checkPath,
  fileError,
  readContainerFile,
  statusOf,
} from "@nlp/plumbing/node";
import { arpaChunks } from "../arpa/write.js";
import { modelContainer, modelFromContainer, READABLE } from "../file/binary.js";
import { compactContainer } from "../file/compact-write.js";
import { TOO_LARGE_TO_LOAD } from "../file/description.js";
import { READ_OPTIONS, type ReadModelOptions } from "../file/options.js";
import { readEitherFormat } from "../file/read.js";
import { isKenlm, SIGNATURE_BYTES } from "../kenlm/header.js";
import type { NgramModel } from "../model.js";
import { readKenlmFile } from "./kenlm-file.js";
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
    const head = status?.isFile() ? readHead(path, SIGNATURE_BYTES) : new Uint8Array(0);
    const size = Number(status?.size);
    if (isKenlm(head)) return await readKenlmFile(path, size, { ...options, memory });
    if (isContainer(head)) {
      checkMemory(size, memory, TOO_LARGE_TO_LOAD);
      const container = await readContainerFile(path, READABLE);
      options.signal?.throwIfAborted();
      return modelFromContainer(container, { ...options, memory });
    }
    const [source] = textFiles(path, pickOptions(options, ["encoding", ...WORK_OPTIONS]));
    return await readEitherFormat(source, { ...options, memory }, runInThreads(options));
  } catch (error) {
    throw fileError(error, path);
  }
}

function readHead(path: string, length: number): Uint8Array {
  const head = new Uint8Array(length);
  const file = openSync(path, "r");
  try {
    return head.subarray(0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

const isArpaPath = (path: string): boolean => /\.arpa(\.gz)?$/i.test(path);

/** Options of `saveModel`. */
export interface SaveModelOptions extends WorkOptions, ThreadOptions {
  /** Write the compact format: several times smaller, with rounded weights, and slower to load. */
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
  const chunks = isArpaPath(path)
    ? arpaChunks(model, options, runInThreads(options))
    : containerParts(options.compact ? compactContainer(model, options) : modelContainer(model));
  await writeWhole(path, chunks, { signal: options.signal });
}
