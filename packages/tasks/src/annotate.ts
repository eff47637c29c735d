import { OptionError } from "@nlp/core";
import { jsonNumber } from "@nlp/plumbing";
import type { LineOptions } from "./documents.js";

/** How a stream's documents are read, and written back with their results. */
export interface AnnotationOptions extends LineOptions {
  /** Write lines of plain text as JSON objects, with the line under `text`. */
  json?: boolean;
  /** Goes before the names of the added JSON fields. */
  prefix?: string;
}

type Value = string | number | null | Record<string, number>;

const asJson = (value: Value): string =>
  typeof value === "number" ? jsonNumber(value) : JSON.stringify(value);

const asColumn = (value: Value): string =>
  typeof value === "number" ? value.toFixed(4) : `${value ?? "-"}`;

/**
 * Writes lines back with values added: as fields of a JSON record, or as columns before plain text.
 * A record is spliced and never serialised again, so its numbers, escapes and key order stay.
 */
export class Annotator {
  /** The fields that are added. */
  readonly names: readonly string[];
  private readonly keys: readonly string[];

  constructor(
    names: readonly string[],
    private readonly options: AnnotationOptions,
  ) {
    const { prefix = "", field } = options;
    for (const [name, value] of Object.entries({ prefix, field })) {
      if (value !== undefined && typeof value !== "string")
        throw new OptionError(name, `must be a string; got ${String(value)}`);
    }
    this.names = names.map((name) => prefix + name);
    this.keys = this.names.map((name) => `,${JSON.stringify(name)}:`);
  }

  /** `valuesOf` gives a line's values, one for each name, or `undefined` to drop the line. */
  write(
    lines: readonly string[],
    valuesOf: (index: number) => readonly Value[] | undefined,
  ): Uint8Array {
    const { keys } = this;
    const isRecord = this.options.field !== undefined;
    const isJson = isRecord || this.options.json;
    let output = "";
    lines.forEach((line, index) => {
      const values = valuesOf(index);
      const close = isRecord ? line.lastIndexOf("}") : 0;
      // A blank line is no record.
      if (!values || close < 0) return;
      let added = "";
      for (let column = 0; column < keys.length; column++)
        added += isJson ? keys[column] + asJson(values[column]) : `${asColumn(values[column])}\t`;
      if (isRecord) output += `${line.slice(0, close)}${added}${line.slice(close)}\n`;
      else output += isJson ? `{"text":${JSON.stringify(line)}${added}}\n` : `${added}${line}\n`;
    });
    return new TextEncoder().encode(output);
  }
}
