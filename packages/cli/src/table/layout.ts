// Tells a table's delimiter and header from its first rows.
import { InputError } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import Papa from "papaparse";
import { isMissing, isNumber } from "./column.js";

export interface LayoutFlags {
  delimiter?: string;
  header?: boolean;
}

export interface Layout {
  delimiter: string;
  width: number;
  header?: string[];
  /** How many rows come before the data, empty ones included. */
  skipped: number;
  /** How many of those are neither empty nor the header. */
  titles: number;
}

const SAMPLE_ROWS = 200;
const SAMPLE_LENGTH = 1 << 20;
/** Commas come last, since they are also found inside numbers. */
const DELIMITERS = ["\t", "|", ";", ","];

/** A spreadsheet saves an empty row as delimiters. */
export const isEmptyRow = (cells: readonly string[]): boolean =>
  cells.every((cell) => cell.trim() === "");

interface Sample {
  delimiter: string;
  rows: string[][];
  /** The commonest number of cells, and the share of the rows that have it. */
  width: number;
  agreement: number;
}

function sampleWith(text: string, delimiter: string): Sample {
  const options = { delimiter, newline: "\n", preview: SAMPLE_ROWS } as const;
  const rows = Papa.parse<string[]>(text.slice(0, SAMPLE_LENGTH), options).data;
  const widths = rows.filter((cells) => !isEmptyRow(cells)).map(({ length }) => length);
  const countOf = (width: number): number => widths.filter((other) => other === width).length;
  const width = widths.reduce((best, next) => (countOf(next) >= countOf(best) ? next : best), 1);
  return { delimiter, rows, width, agreement: countOf(width) / widths.length };
}

/** Under a header of one cell, `1,5` is one number. */
function isOneColumn({ delimiter, rows }: Sample): boolean {
  const lines = rows.filter((cells) => !isEmptyRow(cells)).map((cells) => cells.join(delimiter));
  const start = lines.findIndex(isNumber);
  return (
    delimiter === "," &&
    start > 0 &&
    !lines[start - 1].includes(",") &&
    lines.slice(start).every((line) => isNumber(line) || !line.includes(","))
  );
}

function bestSample(text: string): Sample {
  const samples = DELIMITERS.map((delimiter) => sampleWith(text, delimiter));
  const wide = samples.filter((sample) => sample.width > 1 && !isOneColumn(sample));
  if (wide.length > 0)
    return wide.reduce((best, next) => (next.agreement > best.agreement ? next : best));
  // One column is written back with a delimiter that its cells lack.
  return samples.findLast(({ agreement }) => agreement === 1) ?? samples[0];
}

/** As `0,1,2` from pandas, or years, above measurements. */
function mayNumberColumns([first, ...rest]: string[][], numeric: number[]): boolean {
  const cells = numeric.map((column) => first[column]).filter(Boolean);
  const isWhole = (cell = ""): boolean => /^\d+$/.test(cell);
  return (
    (cells.length > 1 || cells[0] === "0") &&
    cells.every((cell, at) => isWhole(cell) && Number(cell) === Number(cells[0]) + at) &&
    rest.some((row) => numeric.some((column) => /[.,]/.test(row[column] ?? "")))
  );
}

const isText = (cell = ""): boolean => !isMissing(cell) && !isNumber(cell);

/** The columns in which these rows have numbers, and no more texts than numbers. */
function numericColumns(rows: string[][], width: number): number[] {
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => row[column]);
    return cells.filter(isNumber).length >= Math.max(1, cells.filter(isText).length);
  });
}

/** Whether a row names every numeric column. The first may go without, as the index of pandas and R does. */
function isHeader(cells: string[], numeric: number[], data: string[][]): boolean {
  const hasSecond = (row: string[]): boolean => !isEmptyRow(row.slice(1));
  return (
    (hasSecond(cells) || !data.some(hasSecond)) &&
    numeric.every((column) => column === 0 || cells[column]?.trim()) &&
    (numeric.length === 0 || numeric.some((column) => isText(cells[column])))
  );
}

/** The header is the row that has text above the numbers. Whatever is above it is a title. */
export function findLayout(text: string, source: string | undefined, flags: LayoutFlags): Layout {
  const { delimiter, rows, width } = flags.delimiter
    ? sampleWith(text, flags.delimiter)
    : bestSample(text);
  const filled = [...rows.keys()].filter((row) => !isEmptyRow(rows[row]));
  const full = filled.filter((row) => rows[row].length >= width);
  const data = full.slice(full.length >> 1).map((row) => rows[row]);
  const numeric = numericColumns(data, width);
  const start = full.find((row) => numeric.some((column) => isNumber(rows[row][column])));
  const above = filled.filter((row) => row < (start ?? rows.length));
  const headers = above.filter((row) => isHeader(rows[row], numeric, data));
  // Of two such rows the second may be faulty data, unless an empty row or a remark comes before it.
  const opens = (row: number): boolean =>
    isEmptyRow(rows[row - 1]) || /^(?:# |sep=)/.test(rows[row - 1][0]);
  const found = headers.findLast((row) => row === headers[0] || opens(row));
  const header =
    flags.header === false ? undefined : (found ?? (flags.header ? full[0] : undefined));

  if (header === undefined && flags.header === undefined && start !== undefined) {
    const hasText = (row: number): boolean => numeric.some((column) => isText(rows[row][column]));
    const doubtful =
      [...above, start].find((row) => hasText(row) || !full.includes(row)) ??
      (mayNumberColumns(rows.slice(start), numeric) ? start : undefined);
    if (doubtful !== undefined) {
      throw new InputError(
        `${quote(rows[doubtful].join(delimiter))} may be the header; name every column in words, or give --header or --no-header`,
        { source, line: doubtful + 1 },
      );
    }
  }
  const top = header ?? full[0] ?? 0;
  return {
    delimiter,
    width,
    header: header === undefined ? undefined : rows[header],
    skipped: header === undefined ? top : top + 1,
    titles: filled.filter((row) => row < top).length,
  };
}
