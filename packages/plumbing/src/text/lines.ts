import { InputError, LimitError, type Place } from "../errors.js";
import { concatenate } from "../file/container.js";
import { NGRAM_HEAD_BYTES, refuseNgrams } from "./not-text.js";
import { type TextSource, type TextStream, textSources, utf8Chunks, watchHead } from "./sources.js";

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;

/** Under V8's longest string, so that any line can become one. */
const MAXIMUM_LINE_BYTES = 500 * 2 ** 20;

export function notUtf8(place: Place): InputError {
  return new InputError(
    'the text is not valid UTF-8; name its encoding, as in `encoding: "latin1"` or `encoding: "utf-16le"`',
    place,
  );
}

function withoutByteOrderMark(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** Whether the bytes are one line, which carriage returns break into several. */
function hasOnlyCarriageReturns(bytes: Uint8Array): boolean {
  let end = bytes.length;
  while (bytes[end - 1] === LINE_FEED || bytes[end - 1] === CARRIAGE_RETURN) end--;
  const text = bytes.subarray(0, end);
  return !text.includes(LINE_FEED) && text.includes(CARRIAGE_RETURN);
}

const onlyCarriageReturns = (source?: string): InputError =>
  new InputError(
    "the lines end in carriage returns alone (CR); save the text with LF or CRLF line ends",
    { source },
  );

/** A text that is all in memory, as `lineBlocks` would give it. */
export function wholeText(bytes: Uint8Array): Uint8Array {
  if (hasOnlyCarriageReturns(bytes)) throw onlyCarriageReturns();
  return withoutByteOrderMark(bytes);
}

/** For a reader that can take a line in parts: where in a chunk one may end, or 0. `held` bytes of the line come before. */
type FindBreak = (chunk: Uint8Array, held: number) => number;

/** Cuts chunks again at line feeds. Only a line that spans two chunks is copied. */
async function* cutAtLines(source: TextSource, findBreak?: FindBreak): AsyncGenerator<Uint8Array> {
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  for await (const chunk of utf8Chunks(source)) {
    const end = chunk.lastIndexOf(LINE_FEED) + 1 || (findBreak?.(chunk, pendingBytes) ?? 0);
    if (end > 0) {
      const start = pendingBytes > 0 ? chunk.indexOf(LINE_FEED) + 1 || end : 0;
      if (start > 0) yield concatenate([...pending, chunk.subarray(0, start)]);
      if (start < end) yield chunk.subarray(start, end);
      pending = [];
      pendingBytes = 0;
    }
    // A copy, since the source may fill this buffer again.
    pending.push(new Uint8Array(chunk.subarray(end)));
    pendingBytes += chunk.length - end;
    if (pendingBytes > MAXIMUM_LINE_BYTES) {
      throw new LimitError(
        `${source.name ?? "the text"} has a line above 500 MiB; break it into lines with LF or CRLF`,
      );
    }
  }
  if (pendingBytes > 0) yield concatenate(pending);
}

/** The source as UTF-8, in blocks of whole lines. Only the last, or one that `findBreak` ends, lacks its line feed. */
export async function* lineBlocks(
  source: TextSource,
  findBreak?: FindBreak,
): AsyncGenerator<Uint8Array> {
  const { name, sentences, verbatim } = source;
  if (verbatim) return yield* cutAtLines(source, findBreak);
  const watch = watchHead((head) => refuseNgrams(head, name), NGRAM_HEAD_BYTES);
  let blocks = 0;
  let isOneBrokenLine = false;
  for await (const lines of cutAtLines(source, findBreak)) {
    const block = blocks++ === 0 ? withoutByteOrderMark(lines) : lines;
    if (sentences) watch(block);
    isOneBrokenLine = blocks === 1 && hasOnlyCarriageReturns(block);
    // With a line feed at its end, other lines may follow and show its carriage returns to be strays.
    if (isOneBrokenLine && block.at(-1) !== LINE_FEED) break;
    if (block.length > 0) yield block;
  }
  if (isOneBrokenLine) throw onlyCarriageReturns(name);
}

function countLineFeeds(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** Whole lines of UTF-8, and the place of the first. */
export interface Block {
  bytes: Uint8Array;
  place: Place;
  /** Its first line began in the block before. */
  continues?: boolean;
}

/** Every source in blocks that any thread can read, and blame a line in. */
export async function* placedBlocks(
  stream: TextStream,
  findBreak?: FindBreak,
): AsyncGenerator<Block> {
  for (const source of textSources(stream)) {
    let line = 1;
    let continues = false;
    for await (const bytes of lineBlocks(source, findBreak)) {
      const place = { source: source.name, line };
      line += countLineFeeds(bytes);
      yield { bytes, place, continues };
      continues = bytes.at(-1) !== LINE_FEED;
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
    const valid = block.subarray(
      0,
      block.findIndex((byte, at) => byte !== again[at]),
    );
    throw notUtf8({ ...place, line: (place.line ?? 1) + countLineFeeds(valid) });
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
  for await (const { bytes, place } of placedBlocks(stream))
    yield { lines: decodeLines(bytes, place), source: place.source, firstLine: place.line ?? 1 };
}

/** The lines that are not blank, one at a time, each with its place. */
export async function* filledLines(stream: TextStream): AsyncGenerator<[string, Place]> {
  for await (const { lines, source, firstLine } of readLines(stream))
    for (const [index, line] of lines.entries())
      if (line.trim() !== "") yield [line, { source, line: firstLine + index }];
}

/** A small text, whole, with its lines joined by LF. */
export async function readText(stream: TextStream): Promise<string> {
  const parts: string[] = [];
  for await (const { lines } of readLines(stream)) parts.push(lines.join("\n"));
  return parts.join("\n");
}
