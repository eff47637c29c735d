// Tells a file's format. An option, an extension or a signature decides. Otherwise the first lines
// suggest a layout, and its parser refuses any row that does not agree with it.
import { InputError, type LineBatch, OptionError } from "@nlp/core";
import { checkChoice, checkFlag, checkNumber, quote } from "@nlp/plumbing";
import { splitOnSpaces } from "../raw-text.js";
import type { Tagger } from "../tagger.js";
import {
  type ColumnLayout,
  cellsOf,
  countOf,
  isQuoted,
  isRemark,
  TEXT_OR_COLUMNS,
} from "./columns.js";
import { isBlank } from "./rows.js";

/** CoNLL-U, a word a line in columns, or a sentence a line as `word/TAG`. */
export type TaggedFormat = "conllu" | "columns" | "slash";
export const TAGGED_FORMATS: readonly TaggedFormat[] = ["conllu", "columns", "slash"];

export interface LayoutOptions {
  format?: TaggedFormat | "text";
  wordColumn?: number;
  tagColumn?: number;
  quoted?: boolean;
}

export type Layout =
  { format: "conllu" | "slash" | "text" } | ({ format: "columns" } & ColumnLayout);

/** How many lines suggest the layout. A fixed number, so that how a stream is cut cannot matter. */
export const SAMPLE_LINES = 100;

/** The option given, if any, that only a column file has. */
const columnOption = (options: LayoutOptions): string | undefined =>
  (["wordColumn", "tagColumn", "quoted"] as const).find((name) => options[name]);

export function checkLayoutOptions(options: LayoutOptions, formats: readonly string[]): void {
  const { format } = options;
  if (format !== undefined) checkChoice("format", format, formats);
  checkFlag("quoted", options.quoted);
  for (const name of ["wordColumn", "tagColumn"] as const) {
    if (options[name] !== undefined)
      checkNumber(name, options[name], { integer: true, minimum: 1 });
  }
  const option = columnOption(options);
  if (option && (format ?? "columns") !== "columns") {
    throw new OptionError(option, `is for columns, and not for the format ${format}`);
  }
}

/** The first lines of a source, and those among them that must hold words. */
class Sample {
  readonly lines: string[];
  readonly rows: string[];

  constructor(readonly head: LineBatch) {
    this.lines = head.lines.slice(0, SAMPLE_LINES);
    const filled = this.lines.filter((line) => !isBlank(line) && !isRemark(line));
    const uncommented = filled.filter((line) => !line.startsWith("# "));
    this.rows = uncommented.length > 0 ? uncommented : filled;
  }

  fault(row: string, reason: string): InputError {
    return new InputError(reason, { source: this.head.source, line: this.lines.indexOf(row) + 1 });
  }
}

/** A numbered row of ten columns. Other separators than tabs are a fault that the parser names. */
const CONLLU_ROW =
  /^\d+(?:[-.]\d+)?(?:(?:\t[^\t]+){9}|(?:[ ,;]+[^ ,;]+){8,}[ ,;]+(?:_|\w+=\S+)\s*$)/;

function isConllu({ head, lines, rows }: Sample): boolean {
  const [opening = ""] = lines;
  return (
    /\.conllu(?:\.gz|\.zst)?$/i.test(head.source ?? "") ||
    opening.startsWith("# global.columns") ||
    (rows.length === 0 && opening.startsWith("# ")) ||
    rows.slice(0, 2).some((row) => CONLLU_ROW.test(row.slice(0, 10_000)))
  );
}

/** For each token of a row, the tag after its last `mark`, or "". */
const tagsAfter = (mark: string, row: string): string[] =>
  splitOnSpaces(row).map((token) =>
    token.includes(mark, 1) ? token.slice(token.lastIndexOf(mark) + 1) : "",
  );

/** `word/TAG` shows in a row that is wholly so, or in the first token of every row. */
function isSlash({ rows }: Sample, isTag: (text: string) => boolean): boolean {
  const table = rows.map((row) => tagsAfter("/", row));
  return (
    table.some((tags) => tags.every(Boolean) && tags.some(isTag)) ||
    (table.length > 0 && table.every((tags) => tags.length > 1 && isTag(tags[0])))
  );
}

/** Refuses `word_TAG` and its like, which would pass for columns or for text. */
function refuseOtherMarks(sample: Sample, isTag: (text: string) => boolean): void {
  const { rows } = sample;
  for (const mark of rows.length > 0 ? "_|\\#:,;" : "") {
    // The first row may be a header.
    if (!rows.slice(rows.length > 1 ? 1 : 0).every((row) => tagsAfter(mark, row).every(isTag)))
      continue;
    if (!tagsAfter(mark, rows[0]).every(Boolean)) continue;
    const reason = ",;".includes(mark)
      ? "commas or semicolons part these columns; save the file with tabs"
      : `these words are written as word${mark}TAG; write word/TAG`;
    throw sample.fault(rows[0], `${reason}, or give \`format\` to read it as it is`);
  }
}

const hasTab = (row: string): boolean => row.trimEnd().includes("\t");
const END_MARK = /^\p{STerm}$/u;

/** Whether each row ends in some tag, of this tagger or for spans, and agrees with a row beside it. */
function rowsWithTags({ rows }: Sample, tagger: Tagger): boolean[] {
  const table = rows.map((row) => cellsOf(row, " "));
  // Punctuation can be a tag, but it ends tokenized text too.
  const endsInTag = (tokens: string[]): boolean => {
    const tag = tokens.length > 1 ? tokens[tokens.length - 1] : "";
    return /^(?:O|[BIMELSU]-\S+)$/.test(tag) || (/\p{L}/u.test(tag) && tagger.tags.includes(tag));
  };
  return table.map((tokens, index) => {
    const agrees = (other?: string[]): boolean =>
      other?.length === tokens.length && endsInTag(other);
    return (
      endsInTag(tokens) &&
      (hasTab(rows[index]) || [table[index - 1], table[index + 1]].some(agrees))
    );
  });
}

/**
 * Whether untagged lines hold a word each, and not a sentence each. Only words mark where their
 * sentences end: with a blank line between them, or an end mark by itself. Doubt is refused.
 */
function isWordPerLine(sample: Sample, tagger: Tagger, mostSpaces: number): boolean {
  const { lines, rows } = sample;
  const table = rows.map((row) => cellsOf(row, "\t"));
  const isTable = table.every((cells) => cells.length > 1 && cells.length === table[0].length);
  const phrase = table.findIndex((cells) => cells.some((cell) => countOf(" ", cell) > mostSpaces));
  const isSentence = (cells: string[]): boolean =>
    cells.some((cell) => /[\p{L}\p{M}]\p{STerm}$/u.test(cell) && !tagger.knows(cell));
  const hasEndMark = table.some(
    ([word], index) => END_MARK.test(word) && table[index - 1]?.[0].includes(" ") === false,
  );
  if (!isTable) {
    if (rows.length < 2 || table.every(isSentence) || rows.every((row) => /\S\s+\S/.test(row)))
      return false;
    if (phrase >= 0 && !hasEndMark) return false;
  }
  const hasBreak = /\n\s*\n/.test(lines.join("\n").trim()) || lines.some(isRemark);
  if (phrase < 0 && (hasEndMark || (hasBreak && !table.some(isSentence)))) return true;
  const row = rows[Math.max(phrase, 0)];
  throw sample.fault(
    row,
    `${quote(row.trim())} may be a sentence or a word's row; ${TEXT_OR_COLUMNS}`,
  );
}

const WORD_HEADING = /^"?(?:word|token|form|text|palabra)s?"?$/i;
const TAG_HEADING =
  /^"?(?:(?:\w{2,20}[_-]?)?(?:tag|label)|[ux]?pos|ner|chunk|entity|etiqueta)s?"?$/i;

/** A header is sought this far down, below any title. */
const HEADER_ROWS = 4;

const isHeading = (cells: string[]): boolean =>
  [WORD_HEADING, TAG_HEADING].every((heading) => cells.some((cell) => heading.test(cell)));

/** `withTags` asks for the tags, and `hasTags` says that the rows end in some, wanted or not. */
function columnLayout(
  sample: Sample,
  options: LayoutOptions,
  withTags: boolean,
  { mostSpaces = Infinity, hasTags = withTags } = {},
): Layout {
  const { rows } = sample;
  // Where some untagged row has no space, the others are words with spaces inside.
  const isOneColumn = !hasTags && rows.some((row) => cellsOf(row, " ").length === 1);
  const separator = isOneColumn || rows.some(hasTab) ? "\t" : " ";
  const table = rows.map((row) => cellsOf(row, separator));
  const header = table.slice(0, HEADER_ROWS).findIndex(isHeading);
  const first = header >= 0 ? header : table.findIndex((cells) => cells.length > 1);
  const names = table[first] ?? [];
  const width = names.length || (withTags ? 2 : 1);
  const wordIndex = (options.wordColumn ?? 1) - 1;
  const tagIndex = (options.tagColumn ?? width) - 1;
  const namedWords = names.findIndex((name) => WORD_HEADING.test(name));
  const hasHeader = isHeading(names);

  const fault = (reason: string): InputError => sample.fault(rows[0], reason);
  const isNamed = options.format === "columns";
  if (first > 0 && !isNamed && (hasHeader || !withTags)) {
    throw fault(
      `${quote(rows[0].trim())} may be a title above the table; delete it, or give \`format: "columns"\` if it is a word`,
    );
  }
  if (rows.length > 0 && Math.max(wordIndex, tagIndex) >= width) {
    throw fault(`there is no column ${Math.max(wordIndex, tagIndex) + 1}: the rows have ${width}`);
  }
  if (withTags && wordIndex === tagIndex) {
    throw fault(`column ${tagIndex + 1} cannot hold both words and tags; give \`tagColumn\``);
  }
  if (withTags && hasHeader && !options.tagColumn && !TAG_HEADING.test(names[tagIndex])) {
    throw fault(
      `the last column, ${quote(names[tagIndex])}, may not hold the tags; give \`tagColumn\``,
    );
  }
  if (options.wordColumn === undefined) {
    if (hasHeader && namedWords > 0) {
      throw fault(`the header has the words elsewhere; give \`wordColumn: ${namedWords + 1}\``);
    }
    const isNumbered = table
      .slice(table.length > 2 ? 1 : 0)
      .every(([cell]) => /^"?\d+(?:[-.]\d+)?"?$/.test(cell));
    if (isNumbered && table.length > 1 && width > (withTags ? 2 : 1)) {
      throw fault(
        "the first column numbers the rows; name that of the words, as in `wordColumn: 2`",
      );
    }
  }

  const cells = table.flat();
  // A spreadsheet parts cells with tabs, and leaves no quote bare.
  const isLiteral =
    separator === " " || cells.some((cell) => cell.includes('"') && !isQuoted(cell));
  let quotes: ColumnLayout["quotes"] = isNamed || isLiteral ? "keep" : "refuse";
  if (options.quoted || (cells.length > 1 && cells.every(isQuoted))) quotes = "remove";
  return {
    format: "columns",
    separator,
    width,
    wordIndex,
    tagIndex,
    header: hasHeader ? rows[first].trim() : undefined,
    quotes,
    isNamed,
    lastCells: new Set(["#", ...table.map((row) => row[row.length - 1])]),
    mostSpaces,
  };
}

/** The layout of a source that opens with `head`: one to be tagged by `tagger`, or else a tagged one. */
export function detectLayout(head: LineBatch, options: LayoutOptions, tagger?: Tagger): Layout {
  const format = options.format ?? (columnOption(options) && "columns");
  if (format && format !== "columns") return { format };
  const sample = new Sample(head);
  if (format) return columnLayout(sample, options, !tagger);
  if (isConllu(sample)) return { format: "conllu" };
  const isTag = (text: string): boolean => (tagger ? tagger.tags.includes(text) : text !== "");
  if (isSlash(sample, isTag)) return { format: "slash" };
  refuseOtherMarks(sample, isTag);
  if (!tagger) return columnLayout(sample, options, true);
  const tagged = rowsWithTags(sample, tagger).filter(Boolean).length;
  if (2 * tagged > sample.rows.length)
    return columnLayout(sample, options, false, { hasTags: true });
  // Words have spaces inside in some languages, such as Vietnamese.
  const spaced = tagger.model.words.join("\n").match(/ .*/g) ?? [];
  const mostSpaces = spaced.reduce((most, rest) => Math.max(most, countOf(" ", rest)), 0);
  const isColumns =
    tagged > 0 ||
    sample.lines.some((line) => line.startsWith("-DOCSTART-")) ||
    (sample.rows.length > 0 && isWordPerLine(sample, tagger, mostSpaces));
  return isColumns ? columnLayout(sample, options, false, { mostSpaces }) : { format: "text" };
}
