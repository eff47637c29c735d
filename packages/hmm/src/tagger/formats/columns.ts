// A word a line, in columns parted by tabs or spaces, and a blank line after each sentence.
import { InputError, type LineBatch } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import { isBlank, noTag, type ParsedSentence, parseRows, tagChecker } from "./rows.js";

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
function isComment(line: string, layout: ColumnLayout): boolean {
  if (line[0] !== "#" || !/^#(?: |\r?$)/.test(line)) return false;
  const cells = cellsOf(line, layout.separator);
  if (layout.separator === "\t" && cells[0] === "#") return layout.width > cells.length;
  if (layout.separator === "\t" && cells.length === 1) return true;
  if (layout.lastCells.has(cells[cells.length - 1])) return false;
  if (cells.length !== layout.width) return true;
  if (layout.isNamed) return false;
  throw new InputError(
    'this may be a comment or a word; write a comment as # name = value, or give `format: "columns"` if it is a word',
  );
}

/** Every line that could be more than a bare word has white space, quotes around it or this remark. */
const NOT_BARE = /[^\S\n]|^".*"$|^"?-DOCSTART-/m;

/** Sentences of bare words, cut out whole. Reading them row by row adds about a tenth to tagging. */
function sliceSentences(lines: string[]): ParsedSentence[] {
  const sentences: ParsedSentence[] = [];
  const rows = [...lines.keys()];
  for (let start = 0, end = 0; start < lines.length; start = end + 1) {
    end = lines.indexOf("", start);
    if (end < 0) end = lines.length;
    if (end > start)
      sentences.push({ words: lines.slice(start, end), tags: [], rows: rows.slice(start, end) });
  }
  return sentences;
}

/** The sentences' words, and their tags if `withTags`. */
export function parseColumns(
  batch: LineBatch,
  layout: ColumnLayout,
  withTags: boolean,
): ParsedSentence[] {
  const { separator, width, quotes, wordIndex, tagIndex, mostSpaces } = layout;
  if (width === 1 && !NOT_BARE.test(batch.lines.join("\n"))) return sliceSentences(batch.lines);
  const checkTag = tagChecker();
  const textOf = (cell = ""): string => {
    if (cell[0] !== '"' || quotes === "keep" || !isQuoted(cell)) return cell;
    const inner = cell.slice(1, -1);
    if (quotes === "remove") return inner.replaceAll('""', '"');
    // A spreadsheet quotes only the cells that hold one of these.
    if (!/[",;]/.test(inner)) return cell;
    throw new InputError(
      `${cell} may be in a spreadsheet's quotes; give \`quoted\` to remove them, or \`format: "columns"\` to keep them`,
    );
  };
  const checkWidth = (line: string, cells: string[]): void => {
    if (withTags && cells.length === 1) {
      throw noTag(
        cells[0],
        "; a file must be CoNLL-U, word/TAG, or columns parted by tabs or spaces",
      );
    }
    // Rows that are yet to be tagged may end in empty cells.
    const isPadded = cells.length < width && countOf("\t", line) >= width - 1;
    if (cells.length === width || (!withTags && (isPadded || layout.isNamed))) return;
    const advice = withTags ? "each needs one word and its tag" : "give `format` to say what it is";
    throw new InputError(
      `this row has ${cells.length} columns and the first has ${width}; ${advice}`,
    );
  };
  const endsSentence = (line: string): boolean =>
    isBlank(line) || isRemark(line) || isHeader(line, layout);

  return parseRows(batch, endsSentence, (line, { words, tags, rows }, row) => {
    if (words.length === 0 && isComment(line, layout)) return;
    const cells = cellsOf(line, separator);
    if (cells.length !== width || withTags) checkWidth(line, cells);
    const word = textOf(cells[wordIndex]);
    if (word === "") throw new InputError(`there is no word in column ${wordIndex + 1}`);
    if (mostSpaces < Infinity && countOf(" ", word) > mostSpaces) {
      throw new InputError(`${quote(word)} may be one word or several; ${TEXT_OR_COLUMNS}`);
    }
    words.push(word);
    rows.push(row);
    if (withTags) tags.push(checkTag(textOf(cells[tagIndex]), word));
  });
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
