import { createReadStream, openSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { createGunzip } from "node:zlib";
import { InputError } from "../errors.js";
import { checkOptions, checkpoint, type WorkOptions } from "../options.js";
import type { TextSource } from "../text/lines.js";
import { checkPath, statusOf } from "./status.js";

const CHUNK_BYTES = 1 << 20;

/** Gives a failure to read or write the file's name, and turns the system's errors into ours. */
export function fileError(error: unknown, source: string): unknown {
  if (error instanceof InputError) {
    return error.place.source ? error : new InputError(error.reason, { ...error.place, source });
  }
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (typeof code !== "string" || errno === undefined) return error;
  if (code.startsWith("Z_")) {
    return new InputError(`the gzip data is cut off or damaged (${message})`, { source });
  }
  if (code === "EISDIR") return new InputError("this is a folder, not a file", { source });
  return new InputError(getSystemErrorMap().get(errno)?.[1] ?? message, { source });
}

export const isGzip = (head: Uint8Array): boolean => head[0] === 0x1f && head[1] === 0x8b;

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
