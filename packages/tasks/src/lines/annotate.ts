import {
  type Block,
  CARRIAGE_RETURN,
  checkFlag,
  checkKind,
  jsonNumber,
  withRoom,
} from "@nlp/plumbing";
import type { Documents } from "../documents.js";
import { findLines, type LineOptions, type Lines, lineText, readTexts } from "./read-block.js";

/** How a stream's documents are read, and written back with their results. */
export interface AnnotationOptions extends LineOptions {
  /** Write lines of plain text as JSON objects, with the line under `text`. */
  json?: boolean;
  /** Goes before the names of the added JSON fields. */
  prefix?: string;
}

export const ANNOTATION_OPTIONS = ["prose", "field", "skipBadRecords", "json", "prefix"] as const;

const CLOSING_BRACE = 0x7d;

const asJson = (value: unknown): string =>
  typeof value === "number" ? jsonNumber(value) : JSON.stringify(value);

const asColumn = (value: unknown, isCount: boolean): string =>
  typeof value === "number" && !isCount ? value.toFixed(4) : `${value ?? "-"}`;

export const writesJson = ({ json, field }: AnnotationOptions): boolean =>
  json || field !== undefined;

/**
 * Reads lines, and writes them back with the `names` of their results added: as fields of a JSON
 * record, or as columns before plain text. A line's bytes are copied and never serialised again, so
 * its numbers, escapes, key order and end stay.
 */
export class Annotator<Result> {
  private readonly fields: readonly string[];
  private readonly encoder = new TextEncoder();
  /** The lines and then the output, up to `length`. Copying within one array makes no view of each line. */
  private buffer = new Uint8Array(0);
  private length = 0;

  constructor(
    readonly names: readonly (keyof Result & string)[],
    private readonly options: AnnotationOptions,
  ) {
    const { prefix = "", field = "" } = options;
    checkKind("prefix", typeof prefix === "string", "a string");
    checkKind("field", typeof field === "string", "a string");
    checkFlag("json", options.json);
    checkFlag("skipBadRecords", options.skipBadRecords);
    this.fields = names.map((name) => prefix + name);
  }

  /** Each line's result, or `undefined` if it holds no document. */
  read(
    block: Block,
    resultsOf: (documents: Documents) => Result[],
  ): { lines: Lines; results: (Result | undefined)[]; skipped: string[] } {
    const { field, prose, skipBadRecords } = this.options;
    if (field === undefined && !prose && !skipBadRecords)
      return { lines: findLines(block.bytes), results: resultsOf(block), skipped: [] };
    const { lines, texts, skipped } = readTexts(block, this.options, this.fields);
    const all = resultsOf(texts.map((text) => text ?? ""));
    return {
      lines,
      results: all.map((result, at) => (texts[at] === undefined ? undefined : result)),
      skipped,
    };
  }

  /** A line with no result is dropped. */
  write(lines: Lines, results: readonly (Result | undefined)[]): Uint8Array {
    const { names, options } = this;
    const keys = this.fields.map((field) => `,${JSON.stringify(field)}:`);
    const { bytes, starts, ends } = lines;
    const isJson = writesJson(options);
    const isRecord = options.field !== undefined;
    this.buffer = withRoom(this.buffer, 2 * bytes.length);
    this.buffer.set(bytes);
    this.length = bytes.length;
    for (let index = 0; index < starts.length; index++) {
      const result = results[index];
      if (!result) continue;
      let added = "";
      for (let column = 0; column < names.length; column++) {
        const name = names[column];
        if (isJson) added += keys[column] + asJson(result[name]);
        else added += `${asColumn(result[name], name === "unknownTokens")}\t`;
      }
      if (isJson && !isRecord) {
        this.addText(`{"text":${JSON.stringify(lineText(lines, index))}${added}}\n`);
        continue;
      }
      const end = ends[index];
      const splice = isRecord ? bytes.lastIndexOf(CLOSING_BRACE, end) : starts[index];
      const feed = bytes[end] === CARRIAGE_RETURN ? end + 1 : end;
      if (isRecord) this.copy(starts[index], splice);
      if (added) this.addText(added);
      this.copy(splice, Math.min(feed + 1, bytes.length));
      if (feed === bytes.length) this.addText("\n");
    }
    return this.buffer.slice(bytes.length, this.length);
  }

  private copy(start: number, end: number): void {
    this.buffer = withRoom(this.buffer, this.length + end - start);
    this.buffer.copyWithin(this.length, start, end);
    this.length += end - start;
  }

  private addText(text: string): void {
    this.buffer = withRoom(this.buffer, this.length + 3 * text.length);
    this.length += this.encoder.encodeInto(text, this.buffer.subarray(this.length)).written;
  }
}
