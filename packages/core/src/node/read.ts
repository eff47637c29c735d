import { createReadStream, openSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import type { TextSource } from "@nlp/plumbing";
import { checkOptions, checkpoint, type WorkOptions } from "@nlp/plumbing";
import { checkPath, fileError, isGzip, statusOf } from "@nlp/plumbing/node";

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
          highWaterMark: CHUNK_BYTES,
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
  const raw = rawChunks(path, name, work);
  try {
    const { value: head } = await raw.next();
    if (!head) return;
    const whole = (async function* (): AsyncGenerator<Uint8Array> {
      yield head;
      yield* raw;
    })();
    if (!isGzip(head)) return yield* whole;
    const compressed = Readable.from(whole, { objectMode: false });
    // The pipeline's errors surface through the stream that it returns.
    yield* pipeline(compressed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    throw fileError(error, name);
  } finally {
    await raw.return(undefined);
  }
}

/** Options of `textFiles`. */
export interface TextFileOptions extends WorkOptions {
  /** UTF-8 by default. Any label of the WHATWG Encoding Standard, such as `latin1`. */
  encoding?: string;
}

/** Text files, gzipped or not, each opened when its turn comes. `-` is standard input. */
export function textFiles(
  paths: string | readonly string[],
  options: TextFileOptions = {},
): TextSource[] {
  checkOptions(options);
  return [paths].flat().map((path) => {
    checkPath(path);
    const name = path === "-" ? "standard input" : path;
    const chunks = { [Symbol.asyncIterator]: () => fileChunks(path, name, options) };
    return { name, chunks, encoding: options.encoding };
  });
}
