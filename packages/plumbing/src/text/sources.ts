// What a stream of text may be, and how it becomes UTF-8.
import { InputError, OptionError } from "../errors.js";
import { concatenate } from "../file/container.js";
import { checkKind } from "../options.js";
import { checkSignature, HEAD_BYTES, refuseNul } from "./not-text.js";

/** Pieces of a text, cut anywhere: a Node stream, a browser's `file.stream()`, or an array. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** A stream of text with the name that errors give it. It is UTF-8 unless `encoding` says not. */
export interface TextSource {
  chunks: Chunks;
  name?: string;
  encoding?: string;
  /** Refuse a count file or an ARPA model. Whatever reads sentences or documents does so unasked. */
  sentences?: boolean;
  /** The lines were taken out of a file, such as from its records, so the checks on a file's start do not apply. */
  verbatim?: boolean;
}

/** One text or several, read one after another. A file's last line never joins the next file. */
export type TextStream = Chunks | TextSource | readonly TextSource[];

const STREAM = "chunks of bytes or text, such as textFiles(path) or [text]";

const isSource = (value: unknown): value is TextSource =>
  typeof value === "object" && value !== null && "chunks" in value;

export function checkChunks(chunks: unknown): Chunks {
  const isIterable = Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks);
  checkKind("stream", isIterable, STREAM);
  return chunks as Chunks;
}

export async function* checkedChunks(chunks: Chunks): AsyncGenerator<Uint8Array | string> {
  for await (const chunk of checkChunks(chunks)) {
    checkKind("stream", typeof chunk === "string" || ArrayBuffer.isView(chunk), STREAM);
    yield chunk;
  }
}

async function* byteChunks(chunks: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of checkedChunks(chunks))
    yield typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
}

/** All of a stream's bytes, for a format that is parsed whole. */
export async function allBytes(chunks: Chunks): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  // Copied, since the source may fill its buffer again.
  for await (const chunk of byteChunks(chunks)) parts.push(new Uint8Array(chunk));
  return concatenate(parts);
}

export function textSources(stream: TextStream): readonly TextSource[] {
  if (isSource(stream)) return [stream];
  if (Array.isArray(stream) && stream.every(isSource)) return stream;
  if (typeof stream === "string") {
    throw new OptionError(
      "stream",
      "is a string: pass textFiles(path) for a file, or [text] for text",
    );
  }
  return [{ chunks: stream instanceof Uint8Array ? [stream] : checkChunks(stream) }];
}

/** `textSources` for a reader of sentences, to which a count file or an ARPA model is a mistake. */
export function sentenceSources(stream: TextStream): TextSource[] {
  return textSources(stream).map(({ chunks, name, encoding, verbatim }) => ({
    chunks,
    name,
    encoding,
    verbatim,
    sentences: true,
  }));
}

/**
 * Shows `check` the head of a stream each time that it grows, since a pipe's next bytes may never come.
 * A call with no chunk says that the stream has ended.
 */
export function watchHead(
  check: (head: Uint8Array, isComplete: boolean) => void,
  length = HEAD_BYTES,
): (chunk?: Uint8Array) => void {
  let head = new Uint8Array(0);
  return (chunk) => {
    if (head.length === length) return;
    if (chunk) head = concatenate([head, chunk.subarray(0, length - head.length)]);
    check(head, !chunk || head.length === length);
  };
}

export async function* utf8Chunks(source: TextSource): AsyncGenerator<Uint8Array> {
  const { chunks, name, encoding = "utf-8" } = source;
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new OptionError("encoding", `must name an encoding, such as latin1; got ${encoding}`);
  }
  const encoder = new TextEncoder();
  const transcode = (chunk?: Uint8Array): Uint8Array => {
    try {
      return encoder.encode(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw new InputError(`the text is not valid ${encoding}; check \`encoding\``, {
        source: name,
      });
    }
  };
  const watchRaw = watchHead((head) => checkSignature(head, decoder.encoding, name));
  const watchUtf8 = watchHead((head, isComplete) => {
    // It takes a whole line to tell a count file.
    if (isComplete || head.includes(10)) refuseNul(head, name);
  });
  const convert = (chunk: Uint8Array): Uint8Array => {
    watchRaw(chunk);
    // UTF-8 is checked where it becomes strings, which knows the line.
    const utf8 = decoder.encoding === "utf-8" ? chunk : transcode(chunk);
    watchUtf8(utf8);
    return utf8;
  };
  for await (const chunk of checkedChunks(chunks))
    yield typeof chunk === "string" ? encoder.encode(chunk) : convert(chunk);
  yield transcode();
  watchUtf8();
}

/**
 * A stream's first `length` bytes or more, and the whole stream again. A line feed ends the head early,
 * since a program that has sent one line may be waiting for the answer.
 */
export async function peek(
  chunks: Chunks,
  length: number,
): Promise<[head: Uint8Array, whole: AsyncGenerator<Uint8Array>]> {
  const rest = byteChunks(chunks);
  let head: Uint8Array = new Uint8Array(0);
  while (head.length < length && !head.includes(10)) {
    // A source may fill one buffer again and again.
    const earlier = Uint8Array.from(head);
    const { value } = await rest.next();
    if (!value) break;
    head = earlier.length > 0 ? concatenate([earlier, value]) : value;
  }
  async function* whole(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return [head, whole()];
}
