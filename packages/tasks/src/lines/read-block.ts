import { InputError, type WorkOptions } from "@nlp/core";
import { type Block, CARRIAGE_RETURN, checkpoint, LINE_FEED, notUtf8, quote } from "@nlp/plumbing";
import { type DocumentOptions, isBlank } from "../documents.js";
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

/** Line `i` lies in `bytes` from `starts[i]` up to `ends[i]`, where its LF or CRLF begins. */
export interface Lines {
  bytes: Uint8Array;
  starts: number[];
  ends: number[];
}

export function findLines(bytes: Uint8Array): Lines {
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

/**
 * Each line's document, or `undefined` if it has none: it is a blank line of JSON Lines, or it is
 * skipped, and `skipped` has its fault. `reserved` are fields about to be added, which no record may have.
 */
export function readTexts(
  { bytes, place }: Block,
  { field, skipBadRecords }: LineOptions,
  reserved: readonly string[] = [],
): { lines: Lines; texts: (string | undefined)[]; skipped: string[] } {
  const lines = findLines(bytes);
  const skipped: string[] = [];
  const texts = lines.starts.map((_start, index) => {
    let taken: string | undefined;
    try {
      const line = lineText(lines, index);
      if (field === undefined) return line;
      if (isBlank(line)) return undefined;
      const { record, text } = parseRecord(line, field);
      taken = reserved.find((name) => Object.hasOwn(record, name));
      if (taken === undefined) return text;
      throw new InputError(
        `the record already has a field ${quote(taken)}; give \`prefix\` to name the new fields apart`,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = new InputError(error.reason, { ...place, line: (place.line ?? 1) + index });
      // A field that is taken is no fault of the record, so it is never skipped.
      if (!skipBadRecords || taken !== undefined) throw fault;
      skipped.push(fault.message);
      return undefined;
    }
  });
  return { lines, texts, skipped };
}

/** Further skipped records are only counted. */
const NAMED_FAULTS = 10;

/** Passes on what became of each block, and tells `work` of the progress and the skipped records. */
export async function* reportingSkipped<Outcome extends { skipped: string[] }>(
  outcomes: AsyncIterable<Outcome>,
  work: WorkOptions,
): AsyncGenerator<Outcome> {
  let blocks = 0;
  let skipped = 0;
  for await (const outcome of outcomes) {
    for (const fault of outcome.skipped)
      if (skipped++ < NAMED_FAULTS) work.onNotice?.(`skipped ${fault}`);
    checkpoint(work, "Scoring", ++blocks);
    yield outcome;
  }
  if (skipped > 0) work.onNotice?.(`bad records skipped: ${skipped}`);
}
