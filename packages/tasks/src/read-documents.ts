import { OptionError, readLines, type TextStream } from "@nlp/core";
import { checkChoice, checkOptions, textSources } from "@nlp/plumbing";
import { isBlank, type LineOptions, textsOf } from "./documents.js";

/** Options of `readDocuments`. */
export interface ReadDocumentsOptions extends Pick<LineOptions, "field"> {
  /** What makes one document: a line (the default), the lines up to a blank one, or a whole source. */
  documents?: "line" | "paragraph" | "file";
}

/** A document as it was read from a file. */
export interface SourceDocument {
  text: string;
  /** Its lines as they were written: for JSON Lines, the whole record. */
  raw: string;
  source?: string;
  /** Where it starts, from 1. */
  line: number;
}

/** Reads a text's documents into memory, each with its place. Blank lines start none. */
export async function readDocuments(
  stream: TextStream,
  options: ReadDocumentsOptions = {},
): Promise<SourceDocument[]> {
  const { field, documents: unit = "line" } = checkOptions(options);
  checkChoice("documents", unit, ["line", "paragraph", "file"]);
  if (field !== undefined && unit !== "line")
    throw new OptionError("documents", "does not apply to JSON Lines, where each record is one");
  const documents: SourceDocument[] = [];
  for (const text of textSources(stream)) {
    let open: SourceDocument | undefined;
    for await (const { lines, source, firstLine } of readLines(text)) {
      const texts = textsOf(lines, { source, line: firstLine }, field);
      lines.forEach((raw, index) => {
        const blank = isBlank(raw);
        if (unit === "line" || (blank && unit === "paragraph")) open = undefined;
        if (open) {
          open.raw += `\n${raw}`;
          open.text = open.raw;
        } else if (!blank) {
          open = { text: texts[index], raw, source, line: firstLine + index };
          documents.push(open);
        }
      });
    }
  }
  return documents;
}
