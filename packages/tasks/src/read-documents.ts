import { OptionError, type TextStream, type WorkOptions } from "@nlp/core";
import {
  CARRIAGE_RETURN,
  checkChoice,
  checkFlag,
  checkKind,
  checkOptions,
  placedBlocks,
  sentenceSources,
} from "@nlp/plumbing";
import { isBlank, type SentenceOptions, sentencesOf } from "./documents.js";
import { type LineOptions, lineText, readTexts, reportingSkipped } from "./lines/read-block.js";

/** Options of `readDocuments`. */
export interface ReadDocumentsOptions extends Pick<LineOptions, "field"> {
  /** What makes one document: a line (the default), the lines up to a blank one, or a whole source. */
  documents?: "line" | "paragraph" | "file";
}

/** A document as it was read from a file. */
export interface SourceDocument {
  text: string;
  /** Its lines as they were written, but for the last one's end: for JSON Lines, the whole record. */
  raw: string;
  /** The end of its last line. */
  lineEnd: "\n" | "\r\n";
  source?: string;
  /** Where it starts, from 1. */
  line: number;
}

/** Reads a text's documents into memory, each with its place. Blank lines start none. */
export async function readDocuments(
  stream: TextStream,
  options: ReadDocumentsOptions = {},
): Promise<SourceDocument[]> {
  const { field, documents: unit = "line" } = checkOptions(options, ["field", "documents"]);
  checkChoice("documents", unit, ["line", "paragraph", "file"]);
  if (field !== undefined && unit !== "line")
    throw new OptionError("documents", "does not apply to JSON Lines, where each record is one");
  const documents: SourceDocument[] = [];
  for (const source of sentenceSources(stream)) {
    let open: SourceDocument | undefined;
    for await (const block of placedBlocks(source)) {
      const { lines, texts } = readTexts(block, { field });
      texts.forEach((text, index) => {
        if (text === undefined) return;
        const raw = field === undefined ? text : lineText(lines, index);
        const lineEnd = block.bytes[lines.ends[index]] === CARRIAGE_RETURN ? "\r\n" : "\n";
        const blank = isBlank(raw);
        if (unit === "line" || (blank && unit === "paragraph")) open = undefined;
        if (open) {
          open.text += `\n${text}`;
          open.raw += open.lineEnd + raw;
          open.lineEnd = lineEnd;
        } else if (!blank) {
          open = { text, raw, lineEnd, source: source.name, line: (block.place.line ?? 1) + index };
          documents.push(open);
        }
      });
    }
  }
  return documents;
}

/** Options of `readField`. */
export type ReadFieldOptions = SentenceOptions &
  Pick<LineOptions, "skipBadRecords"> &
  Pick<WorkOptions, "onNotice">;

/**
 * Reads one field of JSON Lines in constant memory. It yields batches of records, each as the
 * sentences that `filter` would score.
 *
 * @example for await (const records of readField(textFiles("crawl.jsonl"), "text")) use(records.flat());
 */
export async function* readField(
  stream: TextStream,
  field: string,
  options: ReadFieldOptions = {},
): AsyncGenerator<string[][]> {
  checkKind("field", typeof field === "string", "a field's name, as a string");
  checkOptions(options, ["prose", "joinsLines", "skipBadRecords", "onNotice"]);
  const skipBadRecords = checkFlag("skipBadRecords", options.skipBadRecords);
  const blocks = async function* (): AsyncGenerator<ReturnType<typeof readTexts>> {
    for await (const block of placedBlocks(stream))
      yield readTexts(block, { field, skipBadRecords });
  };
  for await (const block of reportingSkipped(blocks(), options)) {
    const texts = block.texts.filter((text) => text !== undefined);
    yield texts.map((text) => sentencesOf(text, options).filter((sentence) => !isBlank(sentence)));
  }
}
