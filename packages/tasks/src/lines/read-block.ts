import { InputError } from "@nlp/core";
import { type Block, LINE_FEED, notUtf8, quote } from "@nlp/plumbing";
import { type DocumentOptions, type Documents, isBlank, listedDocuments } from "../documents.js";
import { parseRecord } from "./records.js";

/** How the lines of a stream hold documents. */
export interface LineOptions extends DocumentOptions {
  /**
   * The input is JSON Lines, and this field holds the text; `meta.text` is `text` inside `meta`. By
   * default each line is a document.
   */
  field?: string;
  /** Leave out a line that cannot be read, and tell `onNotice`. By default it is an error. */
  skipBadRecords?: boolean;
}

export const CARRIAGE_RETURN = 13;

/** Line `i` lies in `bytes` from `starts[i]` up to `ends[i]`, where its LF or CRLF begins. */
export interface Lines {
  bytes: Uint8Array;
  starts: number[];
  ends: number[];
}

function findLines(bytes: Uint8Array): Lines {
  const lines: Lines = { bytes, starts: [], ends: [] };
  for (let start = 0, feed = 0; start < bytes.length; start = feed + 1) {
    feed = bytes.indexOf(LINE_FEED, start);
    if (feed < 0) feed = bytes.length;
    lines.starts.push(start);
    lines.ends.push(bytes[feed - 1] === CARRIAGE_RETURN ? feed - 1 : feed);
  }
  return lines;
}

const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function lineText({ bytes, starts, ends }: Lines, index: number): string {
  try {
    return decoder.decode(bytes.subarray(starts[index], ends[index]));
  } catch {
    throw notUtf8({});
  }
}

/** The lines of a block that hold documents. A blank line of JSON Lines holds none. */
interface Texts {
  lines: Lines;
  texts: string[];
  /** Each one's number in its source. */
  lineNumbers: number[];
  /** The fault of each line that was skipped. */
  skipped: string[];
}

/** `reserved` are fields about to be added, which no record may have. */
export function readTexts(
  { bytes, place }: Block,
  { field, skipBadRecords }: LineOptions,
  reserved: readonly string[] = [],
): Texts {
  const all = findLines(bytes);
  const lines: Lines = { bytes, starts: [], ends: [] };
  const found: Texts = { lines, texts: [], lineNumbers: [], skipped: [] };
  for (let index = 0; index < all.starts.length; index++) {
    const here = { ...place, line: (place.line ?? 1) + index };
    let taken: string | undefined;
    try {
      const line = lineText(all, index);
      if (field === undefined) found.texts.push(line);
      else if (isBlank(line)) continue;
      else {
        const { record, text } = parseRecord(line, field);
        taken = reserved.find((name) => Object.hasOwn(record, name));
        found.texts.push(text);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = new InputError(error.reason, here);
      if (!skipBadRecords) throw fault;
      found.skipped.push(fault.message);
      continue;
    }
    // This is no fault of the record, so it is never skipped.
    if (taken !== undefined) {
      throw new InputError(
        `the record already has a field ${quote(taken)}; give \`prefix\` to name the new fields apart`,
        here,
      );
    }
    lines.starts.push(all.starts[index]);
    lines.ends.push(all.ends[index]);
    found.lineNumbers.push(here.line);
  }
  return found;
}

/** `readTexts`, for documents that are only to be encoded. Plain lines then need not become strings. */
export function readBlock(
  block: Block,
  options: LineOptions,
  reserved: readonly string[],
): { lines: Lines; documents: Documents; skipped: string[] } {
  if (options.field !== undefined || options.prose || options.skipBadRecords) {
    const { lines, texts, skipped } = readTexts(block, options, reserved);
    return { lines, documents: listedDocuments(texts, options), skipped };
  }
  const documents: Documents = (encoder) => {
    const count = encoder.addLines(block.bytes, block.place);
    return encoder.ends.subarray(encoder.lines - count, encoder.lines);
  };
  return { lines: findLines(block.bytes), documents, skipped: [] };
}
