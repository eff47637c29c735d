// A word a line, in columns parted by tabs or spaces, and a blank line after each sentence.
import type { LineBatch } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import { emptySentence, faultAt, isBlank, type ParsedSentence, tagChecker } from "./rows.js";

/** What every row of a column file must agree with. */
export interface ColumnLayout {
  separator: "\t" | " ";
  width: number;
  /** From 0. */
  wordIndex: number;
  tagIndex: number;
  /** The row that names the columns, if there is one. */
  header?: string;
  /** What to do with a cell in a spreadsheet's quotes. */
  quotes: "keep" | "remove" | "refuse";
  /** Whether the user named the format, so that no row can call it into doubt. */
  isNamed: boolean;
  /** The last cells of the first rows. They tell the word `#` from a comment. */
  lastCells: ReadonlySet<string>;
  /** A word with more spaces than this may be a whole sentence. */
  mostSpaces: number;
}

/** A row's cells, less the empty ones at its end. White space such as U+00A0 can be a word, or be in one. */
export function cellsOf(line: string, separator: ColumnLayout["separator"]): string[] {
  const row = line.trimEnd();
  if (separator === " ") return row.match(/[^ \t\ufeff]+/g) ?? [];
  if (!row.includes("\t")) return [row.trimStart()];
  const cells: string[] = [];
  for (let start = 0, end = 0; end < row.length; start = end + 1) {
    end = row.indexOf("\t", start);
    if (end < 0) end = row.length;
    const cell = row.slice(start, end);
    cells.push(cell.trim() || cell);
  }
  return cells;
}

/** A cell in quotes, with any quote inside it doubled. */
export const isQuoted = (cell: string): boolean => /^"[^"]*(?:""[^"]*)*"$/.test(cell);

export function countOf(mark: " " | "\t", text: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}

const REMARK = /^"?(?:# ?[^\s=]+(?: id)? = |# id \S|# new(?:doc|par)\s*$|-DOCSTART-)/;

/** A line that announces itself as standing between sentences: `# name = value`, `# id …` or `-DOCSTART-`. */
export const isRemark = (line: string): boolean =>
  (line[0] === "#" || line[0] === "-" || line[0] === '"') && REMARK.test(line);

export function isHeader(line: string, { header }: ColumnLayout): boolean {
  return header !== undefined && line.trim() === header;
}

/** Whether a line above a sentence's first word is a comment, and not a row whose word is `#`. */
function isComment(batch: LineBatch, row: number, layout: ColumnLayout): boolean {
  const line = batch.lines[row];
  if (line[0] !== "#" || !/^#(?: |\r?$)/.test(line)) return false;
  const cells = cellsOf(line, layout.separator);
  if (layout.separator === "\t" && cells[0] === "#") return layout.width > cells.length;
  if (layout.separator === "\t" && cells.length === 1) return true;
  if (layout.lastCells.has(cells[cells.length - 1])) return false;
  if (cells.length !== layout.width) return true;
  if (layout.isNamed) return false;
  throw faultAt(
    batch,
    row,
    'this may be a comment or a word; write a comment as # name = value, or give `format: "columns"` if it is a word',
  );
}

/** The sentences' words, and their tags if `withTags`. */
export function parseColumns(
  batch: LineBatch,
  layout: ColumnLayout,
  withTags: boolean,
): ParsedSentence[] {
  const { separator, width, quotes, wordIndex, tagIndex, mostSpaces } = layout;
  const { lines } = batch;
  const checkTag = tagChecker(batch);
  const textOf = (row: number, cell = ""): string => {
    if (cell[0] !== '"' || quotes === "keep" || !isQuoted(cell)) return cell;
    const inner = cell.slice(1, -1);
    if (quotes === "remove") return inner.replaceAll('""', '"');
    // A spreadsheet quotes only the cells that hold one of these.
    if (!/[",;]/.test(inner)) return cell;
    throw faultAt(
      batch,
      row,
      `${cell} may be in a spreadsheet's quotes; give \`quoted\` to remove them, or \`format: "columns"\` to keep them`,
    );
  };
  const checkWidth = (row: number, cells: string[]): void => {
    if (withTags && cells.length === 1) {
      const hint = "; a file must be CoNLL-U, word/TAG, or columns parted by tabs or spaces";
      tagChecker(batch, hint)("", cells[0], row);
    }
    // Rows that are yet to be tagged may end in empty cells.
    const isPadded = cells.length < width && countOf("\t", lines[row]) >= width - 1;
    if (cells.length === width || (!withTags && (isPadded || layout.isNamed))) return;
    const advice = withTags ? "each needs one word and its tag" : "give `format` to say what it is";
    throw faultAt(
      batch,
      row,
      `this row has ${cells.length} columns and the first has ${width}; ${advice}`,
    );
  };

  const sentences: ParsedSentence[] = [];
  let sentence = emptySentence();
  for (let row = 0; row <= lines.length; row++) {
    const line = row < lines.length ? lines[row] : "";
    if (isBlank(line) || isRemark(line) || isHeader(line, layout)) {
      if (sentence.words.length === 0) continue;
      sentences.push(sentence);
      sentence = emptySentence();
      continue;
    }
    if (sentence.words.length === 0 && isComment(batch, row, layout)) continue;
    const cells = cellsOf(line, separator);
    if (cells.length !== width || withTags) checkWidth(row, cells);
    const word = textOf(row, cells[wordIndex]);
    if (word === "") throw faultAt(batch, row, `there is no word in column ${wordIndex + 1}`);
    if (mostSpaces < Infinity && countOf(" ", word) > mostSpaces) {
      throw faultAt(batch, row, `${quote(word)} may be one word or several; ${TEXT_OR_COLUMNS}`);
    }
    sentence.words.push(word);
    sentence.rows.push(row);
    if (withTags) sentence.tags.push(checkTag(textOf(row, cells[tagIndex]), word, row));
  }
  return sentences;
}

export const TEXT_OR_COLUMNS =
  'give `format: "text"` if each line is a sentence, or `format: "columns"` if each is a word';

/** A row with one more cell after its last column, and without its line end. */
export function appendCell(line: string, cell: string, layout: ColumnLayout): string {
  const { separator, width, quotes } = layout;
  const row = line.trimEnd();
  let gap: string = separator;
  // The empty cells at the row's end, which trimming took.
  if (separator === "\t" && (row.length < line.length || layout.isNamed)) {
    gap += "\t".repeat(Math.max(0, width - 1 - countOf("\t", row)));
  }
  const text = quotes === "remove" && cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  return row + gap + text;
}
