import { createReadStream, openSync } from "node:fs";
import {
  checkOptions,
  checkpoint,
  type TextSource,
  WORK_OPTIONS,
  type WorkOptions,
} from "@nlp/plumbing";
import { checkPath, fileError, statusOf } from "@nlp/plumbing/node";
import { decompressed } from "./decompress.js";

const CHUNK_BYTES = 1 << 20;

async function* rawChunks(
  path: string,
  name: string,
  work: WorkOptions,
): AsyncGenerator<Uint8Array> {
  const descriptor = path === "-" ? 0 : openSync(path, "r");
  const total = Number(statusOf(descriptor)?.size) || undefined;
  const stream =
    path === "-" && total === undefined
      ? process.stdin
      : createReadStream("", {
          fd: descriptor,
          // Each read allocates this much, which for many small files keeps the collector busy.
          highWaterMark: Math.min(CHUNK_BYTES, (total ?? CHUNK_BYTES) + 4096),
          autoClose: path !== "-",
        });
  let done = 0;
  for await (const chunk of stream) {
    yield chunk;
    done += chunk.length;
    checkpoint(work, `Reading ${name}`, done, total);
  }
}

async function* fileChunks(
  path: string,
  name: string,
  work: WorkOptions,
): AsyncGenerator<Uint8Array> {
  try {
    yield* decompressed(rawChunks(path, name, work));
  } catch (error) {
    throw fileError(error, name);
  }
}

/** Options of `textFiles`. */
export interface TextFileOptions extends WorkOptions {
  /** UTF-8 by default. Any label of the WHATWG Encoding Standard, such as `latin1`. */
  encoding?: string;
}

/** Text files, plain, gzip or Zstandard, each opened when its turn comes. `-` is standard input. */
export function textFiles(
  paths: string | readonly string[],
  options: TextFileOptions = {},
): TextSource[] {
  checkOptions(options, ["encoding", ...WORK_OPTIONS]);
  return [paths].flat().map((path) => {
    checkPath(path);
    const name = path === "-" ? "standard input" : path;
    const chunks = { [Symbol.asyncIterator]: () => fileChunks(path, name, options) };
    return { name, chunks, encoding: options.encoding };
  });
}
