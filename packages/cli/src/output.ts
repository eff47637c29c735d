import { once } from "node:events";
import { InputError, NlpError, OptionError } from "@nlp/core";
import { flagOf, inCommandTerms } from "./command-terms.js";
import { printable, printableLines } from "./printable.js";
import { endProgress } from "./progress.js";

/** Long output is written in pieces of about this many characters. */
export const PIECE_LENGTH = 1 << 16;

const decoder = new TextDecoder();

/** A pipe gets the data as it is; a terminal must not obey it. */
function forTerminal(data: string | Uint8Array): string {
  endProgress(true);
  return printableLines(typeof data === "string" ? data : decoder.decode(data, { stream: true }));
}

/** Writes to standard output, and waits while the reader is slow. */
export async function write(data: string | Uint8Array): Promise<void> {
  const { stdout } = process;
  if (!stdout.write(stdout.isTTY ? forTerminal(data) : data)) await once(stdout, "drain");
}

/** Writes lines in pieces, so that no string holds them all. */
export async function writeLines(lines: Iterable<string>, lineEnd = "\n"): Promise<void> {
  let text = "";
  for (const line of lines) {
    text += line + lineEnd;
    if (text.length < PIECE_LENGTH) continue;
    await write(text);
    text = "";
  }
  await write(text);
}

/** One line of JSON. JSON has no infinities, so they become strings. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, item) =>
    item === Infinity || item === -Infinity ? String(item) : item,
  );
}

/** As in `1 of 4 (25.00%)`. */
export const partOf = (part: number, whole: number): string =>
  `${part} of ${whole} (${whole > 0 ? `${((100 * part) / whole).toFixed(2)}%` : "-"})`;

export type Cell = string | number | null;

function formatCell(cell: Cell): string {
  if (typeof cell === "string") return printable(cell);
  if (cell === null) return "-";
  return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(7)));
}

/** An aligned table without borders. Columns of numbers are right-aligned. */
export async function formatTable(rows: Cell[][], head: string[] = []): Promise<string> {
  const [{ markdownTable }, { default: width }] = await Promise.all([
    import("markdown-table"),
    import("fast-string-width"),
  ]);
  const align = (rows[0] ?? []).map((_cell, column) =>
    rows.some((row) => typeof row[column] === "string") ? "" : "r",
  );
  // Markdown's bars and rule are taken out. A cell's own bars hide as NULs, which no cell has.
  const cells = (head.length > 0 ? [head, ...rows] : rows).map((row) =>
    row.map((cell) => formatCell(cell).replaceAll("|", "\0")),
  );
  const table = markdownTable(cells, {
    align,
    stringLength: (cell) => width(cell.replaceAll("\0", "|")),
    padding: false,
    delimiterStart: false,
    delimiterEnd: false,
  });
  const lines = table.replace(/\n.*/, "").replaceAll("|", "  ").replaceAll("\0", "|").split("\n");
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

/** Prints a command's result: `value` under `--json`, and otherwise the table. */
export async function report(
  options: { json?: boolean },
  value: unknown,
  rows: Cell[][],
  head?: string[],
): Promise<void> {
  await write(options.json ? `${toJson(value)}\n` : await formatTable(rows, head));
}

function tell(message: string): void {
  endProgress();
  console.error(`nlp: ${printable(message)}`);
}

export function notice(message: string): void {
  tell(inCommandTerms(message));
}

function describeFailure(error: unknown): string {
  if (!(error instanceof NlpError)) return `unexpected failure: ${String(error)}`;
  const { message } = error;
  if (error instanceof OptionError)
    return (
      (flagOf(error.option) ?? error.option) + inCommandTerms(message.slice(error.option.length))
    );
  // The place holds a file's name, which stays as it is.
  if (error instanceof InputError)
    return message.slice(0, -error.reason.length) + inCommandTerms(error.reason);
  return inCommandTerms(message);
}

/** Prints a failure without a stack trace, and returns the exit code. */
export function reportFailure(error: unknown): number {
  tell(describeFailure(error));
  return error instanceof OptionError ? 2 : 1;
}
