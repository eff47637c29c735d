// CSV and TSV as columns of numbers, with the text of each row kept for writing back.
import { InputError, LimitError, type TextSource } from "@nlp/core";
import { decodeLines, placedBlocks, quote, withRoom } from "@nlp/plumbing";
import Papa from "papaparse";
import { Column, type DecimalMark } from "./column.js";
import { findLayout, isEmptyRow, type Layout, type LayoutFlags } from "./layout.js";

export interface TableFlags extends LayoutFlags {
  decimal?: DecimalMark;
}

/** Under V8's longest string. */
const LONGEST_TEXT = 500 * 2 ** 20;
const SUMMARY = /^(?:grand |sub)?(?:totals?|totales|sum|suma|average|mean|promedio)\s*:?$/i;

export class Table {
  readonly layout: Layout;
  readonly columns: Column[];
  /** The number of rows that hold data. */
  length = 0;
  /** The empty rows between those. */
  gaps = 0;
  /** The header as it was written. */
  headerText = "";
  /** Where each row starts and ends in the text. */
  private bounds: Int32Array = new Int32Array(0);

  constructor(
    private readonly text: string,
    readonly source: string | undefined,
    readonly lineEnd: string,
    private readonly flags: TableFlags,
  ) {
    this.layout = findLayout(text, source, flags);
    const { header, width } = this.layout;
    this.columns = Array.from(
      { length: (header ?? []).findLastIndex((name) => name.trim() !== "") + 1 || width },
      (_, index) => new Column(header?.[index]?.trim().normalize() ?? "", index),
    );
    this.readRows();
    if (this.length === 0) throw new InputError("the table has no rows of data", { source });
    this.refuseSummary();
  }

  private readRows(): void {
    const { columns, text } = this;
    const { delimiter, skipped, header } = this.layout;
    const width = columns.length;
    let seen = 0;
    let end = 0;
    let empty = 0;
    const step = ({ data: cells, errors, meta }: Papa.ParseStepResult<string[]>): void => {
      const start = end;
      end = meta.cursor;
      if (errors.length > 0)
        throw this.faultAt(
          start,
          "a quote is not closed where its cell ends; write a quote inside quotes as two",
        );
      if (++seen < skipped) return;
      // In a table of one column, pandas writes a missing value as two quotes.
      if (seen > skipped && isEmptyRow(cells) && (width > 1 || text[start] !== '"'))
        return void empty++;
      // Dashes under the header stand for no units.
      if (this.length === 0 && seen > skipped && width > 1 && /^[-\s]*$/.test(cells.join("")))
        return;
      let last = text[end - 1] === "\n" ? end - 1 : end;
      // Delimiters at the end of a row make empty cells, which are no columns.
      if (cells.length > width && isEmptyRow(cells.slice(width))) {
        for (; cells.length > width; cells.pop()) last = text.lastIndexOf(delimiter, last - 1);
      }
      if (seen === skipped) {
        if (header) this.headerText = text.slice(start, last);
        return;
      }
      if (cells.length !== width) {
        const other = header ? "the header has" : "others have";
        throw this.faultAt(start, `this row has ${cells.length} cells, and ${other} ${width}`);
      }
      const row = this.length++;
      if (row > 0) this.gaps += empty;
      empty = 0;
      if (2 * row >= this.bounds.length) this.bounds = withRoom(this.bounds, 2 * row + 2);
      this.bounds[2 * row] = start;
      this.bounds[2 * row + 1] = last;
      for (let index = 0; index < width; index++) columns[index].add(row, cells[index]);
    };
    // The fast mode would first cut the whole text into lines.
    Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: false, step });
  }

  private refuseSummary(): void {
    const isSummary = (row: number): boolean =>
      this.cellsOf(row).some((cell) => SUMMARY.test(cell.trim()));
    const last = this.length - 1;
    if (isSummary(last) && !isSummary(0))
      throw this.fault(last, "this row sums up the others, and is no observation; delete it");
  }

  private faultAt(offset: number, reason: string): InputError {
    let line = 1;
    for (
      let at = this.text.indexOf("\n");
      at >= 0 && at < offset;
      at = this.text.indexOf("\n", at + 1)
    )
      line++;
    return new InputError(reason, { source: this.source, line });
  }

  /** An error that names a row's line. */
  fault(row: number, reason: string): InputError {
    return this.faultAt(this.bounds[2 * row], reason);
  }

  /** An error that names a cell's line, column and text. */
  cellFault(row: number, column: Column, problem: string): InputError {
    return this.fault(
      row,
      `${quote(this.cellsOf(row)[column.index] ?? "")} in column ${labelOf(column)} ${problem}`,
    );
  }

  /** A row as it was written. */
  textOf(row: number): string {
    return this.text.slice(this.bounds[2 * row], this.bounds[2 * row + 1]);
  }

  cellsOf(row: number): string[] {
    const text = this.textOf(row);
    const { delimiter } = this.layout;
    if (!text.includes('"')) return text.split(delimiter);
    return Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data[0];
  }

  /** The decimal mark of these columns, if they show one and only one. */
  markOf(columns: readonly Column[]): DecimalMark | undefined {
    const marks = new Set(columns.flatMap((column) => [...column.marks]));
    return this.flags.decimal ?? (marks.size === 1 ? [...marks][0] : undefined);
  }

  /** Refuses text in a column, and decides whether its `1,234` is about one or about a thousand. */
  checkNumbers(column: Column): void {
    const { firstText, firstAmbiguous, marks, hasHundreds } = column;
    if (firstText) {
      const advice =
        firstText.row === 0
          ? "; if this row belongs to the header, leave only one line of names"
          : "";
      throw this.cellFault(firstText.row, column, `is not a number${advice}`);
    }
    if (!firstAmbiguous) return;
    // Beside 987, the mark in 1.234 or 1,234 would part the thousands.
    const { delimiter } = this.layout;
    const isPlain = firstAmbiguous.text.includes(".")
      ? delimiter !== ";" && !hasHundreds
      : delimiter === "," && hasHundreds;
    const others = marks.size > 0 ? [column] : this.columns.filter(({ texts }) => texts === 0);
    const mark = this.markOf(others) ?? (isPlain && marks.size === 0 ? "." : undefined);
    if (!mark) {
      const problem =
        "may have decimals or thousands; give --decimal . or --decimal , for the decimal mark";
      throw this.cellFault(firstAmbiguous.row, column, problem);
    }
    column.settle(mark);
  }
}

/** A column's name in quotes, or else its number. */
export const labelOf = ({ name, index }: Column): string =>
  name === "" ? String(index + 1) : quote(name);

export const listOf = (columns: readonly Column[]): string => columns.map(labelOf).join(", ");

export async function readTable(source: TextSource, flags: TableFlags): Promise<Table> {
  const parts: string[] = [];
  let length = 0;
  let lineEnd: string | undefined;
  for await (const { bytes, place } of placedBlocks(source)) {
    lineEnd ??= bytes[bytes.indexOf(10) - 1] === 13 ? "\r\n" : "\n";
    parts.push(decodeLines(bytes, place).join("\n"));
    length += bytes.length;
    if (length > LONGEST_TEXT)
      throw new LimitError(
        `${source.name} is above 500 MiB; part it into files, each of whole sequences`,
      );
  }
  // The parser would drop a second byte-order mark, and count its places without it.
  return new Table(parts.join("\n").replace(/^\uFEFF+/, ""), source.name, lineEnd ?? "\n", flags);
}
