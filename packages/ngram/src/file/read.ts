import type { Chunks, TextSource } from "@nlp/core";
import {
  checkOptions,
  concatenate,
  isContainer,
  type JobRunner,
  runHere,
  textSources,
} from "@nlp/plumbing";
import { type ReadModelOptions, readArpa } from "../arpa/read.js";
import type { NgramModel } from "../model.js";
import { modelFromBytes } from "./binary.js";

export async function readEitherFormat(
  source: TextSource,
  options: ReadModelOptions,
  runJobs: JobRunner,
): Promise<NgramModel> {
  const rest = (async function* (): AsyncGenerator<Uint8Array> {
    for await (const chunk of source.chunks)
      yield typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
  })();
  let head: Uint8Array = new Uint8Array(0);
  while (head.length < 4) {
    const { value } = await rest.next();
    if (!value) break;
    head = concatenate([head, value]);
  }
  if (isContainer(head)) {
    const parts = [head];
    for await (const chunk of rest) parts.push(chunk);
    return modelFromBytes(concatenate(parts), options);
  }
  const chunks = (async function* (): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  })();
  return readArpa({ ...source, chunks }, options, runJobs);
}

/**
 * Reads a model, ARPA or binary, from a stream such as `response.body` or `file.stream()`, or from
 * an array of chunks.
 *
 * @example await readModel([arpaText])
 */
export function readModel(
  stream: Chunks | TextSource,
  options: ReadModelOptions = {},
): Promise<NgramModel> {
  checkOptions(options);
  return readEitherFormat(textSources(stream)[0], options, runHere);
}
