import { createReadStream, openSync } from "node:fs";
import {
  checkOptions,
  checkpoint,
  type TextSource,
  type TextStream,
  textSources,
  WORK_OPTIONS,
  type WorkOptions,
} from "@nlp/plumbing";
import { checkPath, type FileStatus, fileError, statusOf } from "@nlp/plumbing/node";
import { decompressed } from "./decompress.js";

const CHUNK_BYTES = 1 << 20;

/** A file's text, and how far it has been read. */
class FileChunks {
  done = 0;
  #status?: FileStatus;

  constructor(
    private readonly path: string,
    private readonly name: string,
    private readonly work: WorkOptions,
  ) {}

  /** NaN for a pipe. A file that cannot be read says so when its turn comes. */
  get total(): number {
    try {
      this.#status ??= statusOf(this.path === "-" ? 0 : this.path);
    } catch {}
    return this.#status?.isFile() ? Number(this.#status.size) : Number.NaN;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    try {
      yield* decompressed(this.rawChunks());
    } catch (error) {
      throw fileError(error, this.name);
    }
  }

  private async *rawChunks(): AsyncGenerator<Uint8Array> {
    const { path, name, work } = this;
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
    this.done = 0;
    for await (const chunk of stream) {
      yield chunk;
      this.done += chunk.length;
      checkpoint(work, `Reading ${name}`, this.done, total);
    }
  }
}

/** Tells the bytes read so far and in all, if the stream is of files that `textFiles` opens. */
export function inputMeter(stream: TextStream): () => { done: number; total: number } | undefined {
  const sources = textSources(stream);
  let calls = 0;
  return () => {
    // Of many files it tells only now and then, or the cost would grow with the square of their number.
    if (calls++ % Math.ceil(sources.length / 64) !== 0) return undefined;
    const sum = { done: 0, total: 0 };
    for (const { chunks } of sources) {
      if (!(chunks instanceof FileChunks && chunks.total >= 0)) return undefined;
      sum.done += chunks.done;
      sum.total += chunks.total;
    }
    return sum;
  };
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
    return { name, chunks: new FileChunks(path, name, options), encoding: options.encoding };
  });
}
