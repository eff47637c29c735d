import { checkFlag, checkKind, jsonNumber, withRoom } from "@nlp/plumbing";
import { CARRIAGE_RETURN, type LineOptions, type Lines, lineText } from "./read-block.js";

/** How a stream's documents are read, and written back with their results. */
export interface AnnotationOptions extends LineOptions {
  /** Write lines of plain text as JSON objects, with the line under `text`. */
  json?: boolean;
  /** Goes before the names of the added JSON fields. */
  prefix?: string;
}

export const ANNOTATION_OPTIONS = ["prose", "field", "skipBadRecords", "json", "prefix"] as const;

/** What became of a block of lines, and the faults of those that were skipped. */
export interface Outcome<Result> {
  result: Result;
  skipped: string[];
}

export type Value = string | number | null | Record<string, number>;

const CLOSING_BRACE = 0x7d;

const asJson = (value: Value): string =>
  typeof value === "number" ? jsonNumber(value) : JSON.stringify(value);

const asColumn = (value: Value): string =>
  typeof value === "number" ? value.toFixed(4) : `${value ?? "-"}`;

export const writesJson = ({ json, field }: AnnotationOptions): boolean =>
  json || field !== undefined;

/**
 * Writes lines back with values added: as fields of a JSON record, or as columns before plain text.
 * A line's bytes are copied and never serialised again, so its numbers, escapes, key order and end stay.
 */
export class Annotator {
  /** The fields that are added. */
  readonly names: readonly string[];
  private readonly keys: readonly string[];
  private readonly encoder = new TextEncoder();
  /** The lines and then the output, up to `length`. Copying within one array makes no view of each line. */
  private buffer = new Uint8Array(0);
  private length = 0;

  constructor(
    names: readonly string[],
    private readonly options: AnnotationOptions,
  ) {
    const { prefix = "", field = "" } = options;
    checkKind("prefix", typeof prefix === "string", "a string");
    checkKind("field", typeof field === "string", "a string");
    checkFlag("json", options.json);
    checkFlag("skipBadRecords", options.skipBadRecords);
    this.names = names.map((name) => prefix + name);
    this.keys = this.names.map((name) => `,${JSON.stringify(name)}:`);
  }

  /** `valuesOf` gives a line's values, one for each name, or `undefined` to drop the line. */
  write(lines: Lines, valuesOf: (index: number) => readonly Value[] | undefined): Uint8Array {
    const { keys, options } = this;
    const { bytes, starts, ends } = lines;
    const isJson = writesJson(options);
    const isRecord = options.field !== undefined;
    this.buffer = withRoom(this.buffer, 2 * bytes.length);
    this.buffer.set(bytes);
    this.length = bytes.length;
    for (let index = 0; index < starts.length; index++) {
      const values = valuesOf(index);
      if (!values) continue;
      let added = "";
      for (let column = 0; column < keys.length; column++)
        added += isJson ? keys[column] + asJson(values[column]) : `${asColumn(values[column])}\t`;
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
