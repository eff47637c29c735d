import { InputError, LimitError, OptionError, type Place } from "../errors.js";
import { concatenate } from "../file/container.js";
import { checkKind } from "../options.js";
import { onlyText } from "./not-text.js";

/** Pieces of a text, cut anywhere: a Node stream, a browser's `file.stream()`, or an array. */
export type Chunks = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

/** A stream of text with the name that errors give it. It is UTF-8 unless `encoding` says not. */
export interface TextSource {
  chunks: Chunks;
  name?: string;
  encoding?: string;
}

/** One text or several, read one after another. A file's last line never joins the next file. */
export type TextStream = Chunks | TextSource | readonly TextSource[];

export const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Under V8's longest string, so that any line can become one. */
const MAXIMUM_LINE_BYTES = 500 * 2 ** 20;

const STREAM = "chunks of bytes or text, such as textFiles(path) or [text]";

const isSource = (value: unknown): value is TextSource =>
  typeof value === "object" && value !== null && "chunks" in value;

export function checkChunks(chunks: unknown): Chunks {
  const isIterable = Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks);
  checkKind("stream", isIterable, STREAM);
  return chunks as Chunks;
}

export async function* checkedChunks(chunks: Chunks): AsyncGenerator<Uint8Array | string> {
  for await (const chunk of chunks) {
    checkKind("stream", typeof chunk === "string" || ArrayBuffer.isView(chunk), STREAM);
    yield chunk;
  }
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

export function notUtf8(place: Place): InputError {
  return new InputError(
    'the text is not valid UTF-8; name its encoding, as in `encoding: "latin1"` or `encoding: "utf-16le"`',
    place,
  );
}

async function* utf8Chunks({
  chunks,
  name,
  encoding = "utf-8",
}: TextSource): AsyncGenerator<Uint8Array> {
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
  // UTF-8 is checked where it becomes strings, which knows the line.
  const isUtf8 = decoder.encoding === "utf-8";
  const convert = onlyText(isUtf8 ? (chunk) => chunk : transcode, decoder.encoding, name);
  for await (const chunk of checkedChunks(checkChunks(chunks)))
    yield typeof chunk === "string" ? encoder.encode(chunk) : convert(chunk);
  yield transcode();
}

function withoutByteOrderMark(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** A text with no line feed at all ends its lines with carriage returns, as old Mac files do. */
export function wholeText(bytes: Uint8Array): Uint8Array {
  const text = withoutByteOrderMark(bytes);
  if (text.includes(LINE_FEED) || !text.includes(CARRIAGE_RETURN)) return text;
  return text.map((byte) => (byte === CARRIAGE_RETURN ? LINE_FEED : byte));
}

/** The source as UTF-8, in blocks of whole lines. Only the last may lack its line feed. */
export async function* lineBlocks(source: TextSource): AsyncGenerator<Uint8Array> {
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  let isFirst = true;
  for await (const chunk of utf8Chunks(source)) {
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      // Only the line that spans two chunks is copied.
      const start = pendingBytes > 0 ? chunk.indexOf(LINE_FEED) + 1 : 0;
      for (const block of [
        concatenate([...pending, chunk.subarray(0, start)]),
        chunk.subarray(start, end),
      ]) {
        if (block.length === 0) continue;
        yield isFirst ? withoutByteOrderMark(block) : block;
        isFirst = false;
      }
      pending = [];
      pendingBytes = 0;
    }
    pending.push(Uint8Array.prototype.slice.call(chunk, end));
    pendingBytes += chunk.length - end;
    if (pendingBytes > MAXIMUM_LINE_BYTES) {
      throw new LimitError(
        `${source.name ?? "the text"} has a line above 500 MiB; break it into lines`,
      );
    }
  }
  const rest = isFirst ? wholeText(concatenate(pending)) : concatenate(pending);
  if (rest.length > 0) yield rest;
}

/** Whole lines of UTF-8, and the place of the first. */
export interface Block {
  bytes: Uint8Array;
  place: Place;
}

/** Every source in blocks that any thread can read, and blame a line in. */
export async function* placedBlocks(stream: TextStream): AsyncGenerator<Block> {
  for (const source of textSources(stream)) {
    let line = 1;
    for await (const bytes of lineBlocks(source)) {
      const place = { source: source.name, line };
      for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1))
        line++;
      yield { bytes, place };
    }
  }
}

/** Cuts a block of whole lines into smaller ones, each ending at the first line end past `size` bytes. */
export function* splitBlock(block: Uint8Array, size: number): Generator<Uint8Array> {
  for (let start = 0, end = 0; start < block.length; start = end) {
    end = block.indexOf(LINE_FEED, start + size) + 1 || block.length;
    yield block.subarray(start, end);
  }
}

/** The lines of a block, without their LF or CRLF. `place` is that of its first line. */
export function decodeLines(block: Uint8Array, place: Place): string[] {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(block);
  } catch {
    // Decoding leniently and encoding again keeps every byte up to the first bad one.
    const again = new TextEncoder().encode(
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(block),
    );
    let line = place.line ?? 1;
    for (let at = 0; at < block.length && block[at] === again[at]; at++) {
      if (block[at] === LINE_FEED) line++;
    }
    throw notUtf8({ ...place, line });
  }
  const lines = text.split(text.includes("\r") ? /\r?\n/ : "\n");
  if (lines[lines.length - 1] === "") lines.pop();
  return lines;
}

/** Consecutive lines of one source. */
export interface LineBatch {
  lines: string[];
  source?: string;
  /** The number of `lines[0]` in its source, from 1. */
  firstLine: number;
}

/** Reads any amount of text as batches of lines, blank ones included, in constant memory. */
export async function* readLines(stream: TextStream): AsyncGenerator<LineBatch> {
  for (const source of textSources(stream)) {
    let firstLine = 1;
    for await (const block of lineBlocks(source)) {
      const lines = decodeLines(block, { source: source.name, line: firstLine });
      yield { lines, source: source.name, firstLine };
      firstLine += lines.length;
    }
  }
}

/** A small text, whole, with its lines joined by LF. */
export async function readText(stream: TextStream): Promise<string> {
  const parts: string[] = [];
  for await (const { lines } of readLines(stream)) parts.push(lines.join("\n"));
  return parts.join("\n");
}
