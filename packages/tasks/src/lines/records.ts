import { InputError } from "@nlp/core";
import { JOINED_FILES, quote } from "@nlp/plumbing";

type JsonRecord = Record<string, unknown>;

const isRecord = (value: unknown): value is JsonRecord =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The field named `path` or, if there is none, the one that its dots lead to. */
function valueAt(record: JsonRecord, path: string, owner: string): unknown {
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

/** A line of JSON Lines, and the text in its `field`, where `null` is blank. */
export function parseRecord(line: string, field: string): { record: JsonRecord; text: string } {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    if (line.startsWith("\uFEFF")) throw new InputError(JOINED_FILES);
    throw new InputError(
      `this is not JSON, and \`field\` needs one whole object on each line: ${quote(line)}`,
    );
  }
  if (!isRecord(record))
    throw new InputError(`\`field\` needs one JSON object on each line; got ${quote(line)}`);
  const text = valueAt(record, field, "the record") ?? "";
  if (typeof text === "string") return { record, text };
  throw new InputError(`the field ${quote(field)} is not a string`);
}
