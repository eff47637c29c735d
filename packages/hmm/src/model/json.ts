import { InputError } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import { type AnyHmm, createHmm, type Hmm, type Label } from "../chain/tables.js";
import { checkSavable, emissionFrom, kindsOf, type ReadHmmOptions } from "./saved-emission.js";

const FIELDS = "version states symbols unknownSymbol initial transition end emission";

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

/** JSON with a line for each member of an object, and for each row of a table. */
function layOut(value: unknown, margin = ""): string {
  if (!isNested(value)) return JSON.stringify(value);
  const inner = `${margin}  `;
  const isList = Array.isArray(value);
  if (isList && !value.some(isNested)) return `[${value.map((one) => layOut(one)).join(", ")}]`;
  const lines = Object.entries(value).map(
    ([name, member]) => inner + (isList ? "" : `${JSON.stringify(name)}: `) + layOut(member, inner),
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${margin}${isList ? "]" : "}"}`;
}

/** An HMM as JSON that people can read and edit: one row a line, every number exact. */
export function hmmToJson(hmm: AnyHmm): string {
  const valid = createHmm(hmm);
  if (!valid.symbols) checkSavable(valid.emission);
  // Symbols need nothing of version 2, so earlier releases can read them.
  return `${layOut({ version: valid.symbols ? 1 : 2, ...valid })}\n`;
}

/** Reads an HMM from JSON text. An unknown field is an error, so that a misspelt one is not lost. */
export function hmmFromJson(text: string): Hmm<Label, Label>;
export function hmmFromJson(text: string, options: ReadHmmOptions): AnyHmm;
export function hmmFromJson(text: string, options: ReadHmmOptions = {}): AnyHmm {
  const kinds = kindsOf(options);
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
  if (![1, 2].includes((tables.version ?? 1) as number)) {
    throw new InputError("version must be the number 1 or 2; for a later one, upgrade @nlp");
  }
  const fields = FIELDS.split(" ");
  const stray = Object.keys(tables).find((name) => !fields.includes(name));
  if (stray !== undefined) {
    throw new InputError(
      `${quote(stray)} is not a field of an HMM, which has ${fields.join(", ")}`,
    );
  }
  const isSeries = isNested(tables.emission) && !Array.isArray(tables.emission);
  if (isSeries && (tables.symbols ?? tables.unknownSymbol ?? null) !== null)
    throw new InputError("a model with symbols must have a list of rows as its emission");
  // Python writes an absent field as null.
  return createHmm({
    ...tables,
    symbols: tables.symbols ?? undefined,
    emission: isSeries ? emissionFrom(tables.emission, kinds) : tables.emission,
    end: tables.end ?? undefined,
    unknownSymbol: tables.unknownSymbol ?? undefined,
  } as AnyHmm);
}
