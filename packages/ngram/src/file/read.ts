import type { Chunks, TextSource } from "@nlp/core";
import {
  checkMemory,
  checkOptions,
  isContainer,
  type JobRunner,
  peek,
  readContainerStream,
  runHere,
  textSources,
} from "@nlp/plumbing";
import { readArpa } from "../arpa/read.js";
import { isKenlm, SIGNATURE_BYTES } from "../kenlm/header.js";
import { kenlmFromStream } from "../kenlm/read.js";
import type { NgramModel } from "../model.js";
import { modelFromContainer, READABLE } from "./binary.js";
import { TOO_LARGE_TO_LOAD } from "./description.js";
import { READ_OPTIONS, type ReadModelOptions } from "./options.js";

/** Chunks that are ready at once would make reading, opening and the first use one long pause in a page. */
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export async function readEitherFormat(
  source: TextSource,
  options: ReadModelOptions,
  runJobs: JobRunner,
): Promise<NgramModel> {
  const [head, chunks] = await peek(source.chunks, SIGNATURE_BYTES);
  if (isKenlm(head)) return kenlmFromStream(chunks, { ...options, encoding: source.encoding });
  if (!isContainer(head)) return readArpa({ ...source, chunks }, options, runJobs);
  const checkSize = (size: number): void => checkMemory(size, options.memory, TOO_LARGE_TO_LOAD);
  const container = await readContainerStream(chunks, READABLE, checkSize);
  await nextTask();
  const model = modelFromContainer(container, options);
  await nextTask();
  return model;
}

/**
 * Reads a model, ARPA, binary or KenLM's, from a stream such as `response.body` or `file.stream()`, or from
 * an array of chunks.
 *
 * @example await readModel([arpaText])
 */
export function readModel(
  stream: Chunks | TextSource,
  options: ReadModelOptions = {},
): Promise<NgramModel> {
  checkOptions(options, READ_OPTIONS);
  return readEitherFormat(textSources(stream)[0], options, runHere);
}
