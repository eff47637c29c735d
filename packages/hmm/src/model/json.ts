import { InputError } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import { createHmm, type Hmm, type Label } from "../chain/tables.js";

const VERSION = 1;
const FIELDS = "version states symbols unknownSymbol initial transition end emission";

/** An HMM as JSON that people can read and edit: one row a line, every number exact. */
export function hmmToJson(hmm: Hmm<Label, Label>): string {
  const inline = (value: unknown): string =>
    Array.isArray(value) ? `[${value.map(inline).join(", ")}]` : JSON.stringify(value);
  const fields = Object.entries({ version: VERSION, ...createHmm(hmm) }).map(([name, value]) =>
    Array.isArray(value) && Array.isArray(value[0])
      ? `  "${name}": [\n    ${value.map(inline).join(",\n    ")}\n  ]`
      : `  "${name}": ${inline(value)}`,
  );
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Reads an HMM from JSON text. An unknown field is an error, so that a misspelt one is not lost. */
export function hmmFromJson(text: string): Hmm<Label, Label> {
  let tables: Hmm<Label, Label> & { version?: unknown };
  try {
    tables = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const line = position ? text.slice(0, Number(position)).split("\n").length : undefined;
    throw new InputError(`this is not valid JSON: ${message}`, { line });
  }
  if (typeof tables !== "object" || tables === null || Array.isArray(tables)) {
    throw new InputError("an HMM's JSON must be an object that holds its tables");
  }
  if ((tables.version ?? VERSION) !== VERSION) {
    throw new InputError(`version must be the number ${VERSION}; for a later one, upgrade @nlp`);
  }
  const fields = FIELDS.split(" ");
  const stray = Object.keys(tables).find((name) => !fields.includes(name));
  if (stray !== undefined) {
    throw new InputError(
      `${quote(stray)} is not a field of an HMM, which has ${fields.join(", ")}`,
    );
  }
  // Python writes an absent field as null.
  return createHmm({
    ...tables,
    end: tables.end ?? undefined,
    unknownSymbol: tables.unknownSymbol ?? undefined,
  });
}
