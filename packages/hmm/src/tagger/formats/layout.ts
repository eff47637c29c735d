// Tells a file's format from its first lines.
import { InputError, type LineBatch, OptionError } from "@nlp/core";
import { checkChoice, checkNumber } from "@nlp/plumbing";
import { splitOnSpaces } from "../raw-text.js";
import type { Tagger } from "../tagger.js";
import { type ColumnLayout, fieldsOf, isRemark } from "./columns.js";
import { isBlank } from "./rows.js";
import { splitToken } from "./slash.js";

/** CoNLL-U, a word a line in columns, or a sentence a line as `word/TAG`. */
export type TaggedFormat = "conllu" | "columns" | "slash";
export const TAGGED_FORMATS: readonly TaggedFormat[] = ["conllu", "columns", "slash"];

export interface LayoutOptions {
  format?: TaggedFormat | "text";
  tokenizer?: "whitespace" | "words";
  wordColumn?: number;
  tagColumn?: number;
}

export type Layout =
  | { format: "conllu" | "slash" }
  | ({ format: "columns" } & ColumnLayout)
  | { format: "text"; tokenizer: "whitespace" | "words" };

/** How many lines decide. A fixed number, so that how a stream is cut cannot matter. */
export const SAMPLE_LINES = 100;

export function checkLayoutOptions(options: LayoutOptions, formats: readonly string[]): void {
  const { format, tokenizer } = options;
  if (format !== undefined) checkChoice("format", format, formats);
  if (tokenizer !== undefined) checkChoice("tokenizer", tokenizer, ["whitespace", "words"]);
  if (tokenizer !== undefined && (format ?? "text") !== "text") {
    throw new OptionError("tokenizer", `is for text, and not for the format ${format}`);
  }
  for (const name of ["wordColumn", "tagColumn"] as const) {
    if (options[name] === undefined) continue;
    checkNumber(name, options[name], { integer: true, minimum: 1 });
    if ((format ?? "columns") !== "columns") {
      throw new OptionError(name, `is for columns, and not for the format ${format}`);
    }
  }
}

const share = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / Math.max(items.length, 1);

/** A numbered row with tabs, or with as many columns as CoNLL-U has but some other separator. */
const CONLLU_ROW = /^\d+(?:[-.]\d+)?(?:\t[^\t]*\t|(?:[ ,;]+[^ ,;]+){8,}[ ,;]+(?:_|\w+=\S+)\s*$)/;

function columnLayout(
  rows: readonly string[],
  options: LayoutOptions,
  tagger?: Tagger,
): ColumnLayout {
  const widthsBy = (separator: "\t" | " "): number[] =>
    rows.map((row) => fieldsOf(row, separator).length).sort((left, right) => left - right);
  const spaced = widthsBy(" ");
  // Untagged rows of uneven width are words with spaces inside.
  const isTabbed =
    share(rows, (row) => row.trim().includes("\t")) >= 0.5 ||
    (tagger !== undefined && (spaced[0] ?? 1) === 1);
  const separator = isTabbed ? "\t" : " ";
  const width = widthsBy(separator)[rows.length >> 1] ?? 2;
  return {
    separator,
    width,
    isQuoted: rows.length > 0 && rows.every((row) => /^"[^\t]+"\t"/.test(row)),
    wordIndex: (options.wordColumn ?? 1) - 1,
    tagIndex: (options.tagColumn ?? width) - 1,
  };
}

/** Whether lines to be tagged are rows of columns, and not sentences. */
function isColumns(rows: readonly string[], tagger: Tagger): boolean {
  if (rows.length < 2) return false;
  const { separator, width } = columnLayout(rows, {}, tagger);
  const table = rows.map((row) => fieldsOf(row, separator));
  if (share(table, (fields) => fields.length === width) < 0.9) return false;
  if (width > 1) {
    const hasTag = (fields: string[]): boolean => tagger.tags.includes(fields[width - 1]);
    return separator === "\t" || share(table, hasTag) > 0.5;
  }
  // Text in a script without spaces has one run a line too, but it is long and not a known word.
  const isWord = ([field]: string[]): boolean =>
    tagger.knows(field) || !/\s|[\p{L}\p{M}][.!?。！？]$/u.test(field);
  return share(table, isWord) > 0.8;
}

/**
 * One word a line may be a column of words or a list of one-word sentences, and their tags differ.
 * Only a column marks where sentences end: with a blank line between words, or an end mark by itself.
 */
function checkSingleColumn({ lines, source }: LineBatch): void {
  const sample = lines.slice(0, SAMPLE_LINES).join("\n").trim().split("\n");
  if (sample.some((line) => isBlank(line) || /^\p{STerm}+$/u.test(line.trim()))) return;
  throw new InputError(
    "each line has one word, and no blank line lies between them; give --format text if each line is a sentence, or --format columns if the lines make one together",
    { source },
  );
}

/** Why these rows would be misread under this layout, if they would. */
function columnFault(
  rows: readonly string[],
  { separator, width, wordIndex, tagIndex }: ColumnLayout,
  options: LayoutOptions,
  tagger?: Tagger,
): string | undefined {
  if (width === 1) {
    const endsInTag = (row: string): boolean =>
      tagger?.tags.includes(/.[,;]([^,;]+)$/.exec(row.trim())?.[1] ?? "") === true;
    if (share(rows, endsInTag) <= 0.5) return undefined;
    return "commas or semicolons part these columns; save the file with tabs";
  }
  if (rows.length > 0 && Math.max(wordIndex, tagIndex) >= width)
    return `there is no column ${Math.max(wordIndex, tagIndex) + 1}: most rows have ${width}`;
  if (!tagger && wordIndex === tagIndex)
    return `column ${tagIndex + 1} cannot hold both words and tags; give --tag-column`;
  const numbers = rows.map((row) => Number(fieldsOf(row, separator)[0].replaceAll('"', "")));
  const counted = numbers.filter((number, row) => number <= 1 || number === numbers[row - 1] + 1);
  const hasOtherWords = options.wordColumn === undefined && width > (tagger ? 1 : 2);
  if (hasOtherWords && counted.length > Math.max(2, 0.7 * rows.length))
    return "the first column numbers the rows; give --word-column, such as --word-column 2";
  return undefined;
}

/** Text is raw if its punctuation clings to words more often than it stands alone. */
function isRaw(tokens: readonly string[], tagger: Tagger): boolean {
  const clings = (token: string): boolean =>
    /[\p{L}\p{M}\p{N}]["'”’»)]?\p{Term}+["'”’»)]?$/u.test(token.slice(-8)) && !tagger.knows(token);
  return share(tokens, clings) > share(tokens, (token) => /^\p{Term}+$/u.test(token));
}

function detectFormat(
  rows: readonly string[],
  tokens: readonly string[],
  source: string,
  tagger?: Tagger,
): Layout["format"] {
  const uncommented = rows.filter((row) => !row.startsWith("#"));
  if (
    /\.conllu(?:\.gz)?$/i.test(source) ||
    share(uncommented, (row) => CONLLU_ROW.test(row.slice(0, 2000))) >= 0.5
  ) {
    return "conllu";
  }
  const tags = tagger && new Set(tagger.tags);
  const isPair = (token: string): boolean => {
    const [, tag] = splitToken(token);
    return tags ? tags.has(tag) : tag !== "";
  };
  if (share(tokens, isPair) > 0.5) return "slash";
  return !tagger || isColumns(rows, tagger) ? "columns" : "text";
}

/** The layout of a source that opens with `head`: one to be tagged by `tagger`, or else a tagged one. */
export function detectLayout(head: LineBatch, options: LayoutOptions, tagger?: Tagger): Layout {
  const { source, lines } = head;
  const rows = lines.slice(0, SAMPLE_LINES).filter((line) => !isBlank(line) && !isRemark(line));
  const tokens = rows.flatMap((row) => splitOnSpaces(row.slice(0, 2000)));
  const hasColumns = options.wordColumn !== undefined || options.tagColumn !== undefined;
  const format =
    options.format ??
    (options.tokenizer && "text") ??
    (hasColumns ? "columns" : undefined) ??
    // Nothing but `# name = value` so far: CoNLL-U opens so.
    (rows.length === 0 && lines[0]?.startsWith("# ") ? "conllu" : undefined) ??
    detectFormat(rows, tokens, source ?? "", tagger);
  if (format === "text") {
    const tokenizer =
      options.tokenizer ?? (tagger && isRaw(tokens, tagger) ? "words" : "whitespace");
    return { format, tokenizer };
  }
  if (format !== "columns") return { format };
  const layout = columnLayout(rows, options, tagger);
  const fault = columnFault(rows, layout, options, tagger);
  if (fault) throw new InputError(fault, { source });
  if (tagger && layout.width === 1 && !options.format && !hasColumns) checkSingleColumn(head);
  return { format, ...layout };
}
