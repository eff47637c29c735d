import {
  type Corpus,
  type Encoder,
  InputError,
  type Place,
  type Sentence,
  splitSentences,
  type TextStream,
} from "@nlp/core";
import {
  decodeLines,
  JOINED_FILES,
  LINE_FEED,
  lineBlocks,
  quote,
  textSources,
  wholeText,
} from "@nlp/plumbing";

/** Some documents, each of any number of sentences. */
export interface Documents {
  /** Adds them to the encoder, and returns where each one's ids end. */
  encode(encoder: Encoder): Int32Array;
}

export interface DocumentOptions {
  /** Find the sentences in each document. By default each of its lines is one. */
  prose?: boolean;
}

export interface LineOptions extends DocumentOptions {
  /**
   * The input is JSON Lines, and this field holds the text; `meta.text` is `text` inside `meta`. By
   * default each line is a document.
   */
  field?: string;
}

/** Whole lines of UTF-8, and the place of the first. */
export interface Block {
  bytes: Uint8Array;
  place: Place;
}

export const isBlank = (text: string): boolean => !/\P{White_Space}/u.test(text);

function countLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let at = 0; at < bytes.length; lines++)
    at = bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
  return lines;
}

export async function* blocksOf(stream: TextStream): AsyncGenerator<Block> {
  for (const source of textSources(stream)) {
    let line = 1;
    for await (const bytes of lineBlocks(source)) {
      yield { bytes, place: { source: source.name, line } };
      line += countLines(bytes);
    }
  }
}

/** One string has a document on each line. A list of tokens is a document of one sentence. */
export function documentList(documents: Corpus): string[] {
  if (typeof documents === "string")
    return decodeLines(wholeText(new TextEncoder().encode(documents)), {});
  if (typeof documents?.[Symbol.iterator] !== "function")
    throw new InputError("the documents must be a string or an iterable of strings");
  return Array.from(documents, (document, index) => {
    if (typeof document === "string") return document;
    if (Array.isArray(document)) return document.join(" ");
    throw new InputError(`document ${index + 1} is neither a string nor an array of strings`);
  });
}

export function textDocuments(texts: readonly string[], { prose }: DocumentOptions): Documents {
  const lined = prose ? texts.map((text) => splitSentences(text).join("\n")) : texts;
  return {
    encode(encoder: Encoder): Int32Array {
      let line = encoder.lines;
      // One call for all the documents costs much less than one for each.
      encoder.addLines(new TextEncoder().encode(`${lined.join("\n")}\n`));
      const ends = new Int32Array(lined.length);
      lined.forEach((text, index) => {
        for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) line++;
        ends[index] = encoder.ends[line++];
      });
      return ends;
    },
  };
}

/** Characters of text that make a batch whose ids and scores take little memory. */
const BATCH_LENGTH = 1 << 18;

export function* batchesOf(texts: readonly string[]): Generator<string[]> {
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let length = 0; end < texts.length && length < BATCH_LENGTH; end++)
      length += texts[end].length + 1;
    yield texts.slice(start, end);
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The field named `path` or, if there is none, the one that its dots lead to. */
function valueAt(record: Record<string, unknown>, path: string, owner: string): unknown {
  if (Object.hasOwn(record, path)) return record[path];
  const dot = path.indexOf(".");
  const outer = path.slice(0, dot);
  const inner = dot >= 0 && Object.hasOwn(record, outer) ? record[outer] : undefined;
  if (isRecord(inner)) return valueAt(inner, path.slice(dot + 1), `the field ${quote(outer)}`);
  if (inner !== undefined)
    throw new InputError(`${owner} has no field ${quote(path)}: ${quote(outer)} is not an object`);
  const fields = Object.keys(record).slice(0, 10).map(quote).join(", ");
  throw new InputError(`${owner} has no field ${quote(path)}; it has ${fields || "none"}`);
}

/** A record's text. A blank line, or a field that is `null`, has none. */
function fieldText(line: string, field: string, reserved: readonly string[]): string {
  if (isBlank(line)) return "";
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    if (line.startsWith("\uFEFF")) throw new InputError(JOINED_FILES);
    throw new InputError(
      `this is not JSON, and --field needs one whole object on each line: ${quote(line)}`,
    );
  }
  if (!isRecord(record))
    throw new InputError(`--field needs one JSON object on each line; got ${quote(line)}`);
  const text = valueAt(record, field, "the record") ?? "";
  const taken = reserved.find((name) => Object.hasOwn(record, name));
  if (taken !== undefined) {
    throw new InputError(
      `the record already has a field ${quote(taken)}; give --prefix to name the new fields apart`,
    );
  }
  if (typeof text === "string") return text;
  throw new InputError(`the field ${quote(field)} is not a string`);
}

/** The text of each line. `reserved` are fields about to be added, which no record may have. */
export function textsOf(
  lines: string[],
  place: Place,
  field: string | undefined,
  reserved: readonly string[] = [],
): string[] {
  if (field === undefined) return lines;
  return lines.map((line, index) => {
    try {
      return fieldText(line, field, reserved);
    } catch (error) {
      const line = (place.line ?? 1) + index;
      throw error instanceof InputError ? new InputError(error.reason, { ...place, line }) : error;
    }
  });
}

/** The block's lines, and the document that each holds. */
export function readBlock(
  { bytes, place }: Block,
  options: LineOptions,
  reserved?: readonly string[],
): { lines: string[]; documents: Documents } {
  const lines = decodeLines(bytes, place);
  if (options.field !== undefined || options.prose) {
    const texts = textsOf(lines, place, options.field, reserved);
    return { lines, documents: textDocuments(texts, options) };
  }
  const encode = (encoder: Encoder): Int32Array => {
    const count = encoder.addLines(bytes, place);
    return encoder.ends.subarray(encoder.lines - count, encoder.lines);
  };
  return { lines, documents: { encode } };
}

/** The text in a form that can be read more than once. */
export const sentenceList = (text: Corpus): Sentence[] =>
  typeof text === "object" && text?.[Symbol.iterator] ? [...text] : documentList(text);
