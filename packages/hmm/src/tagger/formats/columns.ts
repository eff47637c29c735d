// A word a line, in columns parted by tabs or spaces, and a blank line after each sentence.
import type { LineBatch } from "@nlp/core";
import { splitOnSpaces } from "../raw-text.js";
import {
  emptySentence,
  faultAt,
  isBlank,
  type ParsedSentence,
  tagChecker,
  unquoted,
} from "./rows.js";

export interface ColumnLayout {
  separator: "\t" | " ";
  /** How many columns every row has. */
  width: number;
  /** Whether every field is in quotes, as some spreadsheets save them. */
  isQuoted: boolean;
  /** From 0. */
  wordIndex: number;
  tagIndex: number;
}

export function fieldsOf(line: string, separator: ColumnLayout["separator"]): string[] {
  if (separator === " ") return splitOnSpaces(line);
  if (!line.includes("\t")) return [line.trim()];
  const fields: string[] = [];
  const row = line.trimEnd();
  for (let start = 0, end = 0; end < row.length; start = end + 1) {
    end = row.indexOf("\t", start);
    if (end < 0) end = row.length;
    fields.push(row.slice(start, end).trim());
  }
  return fields;
}

/** `#` is a word too, so only these are not rows: `# name = value`, and CoNLL-2003's document mark. */
export const isRemark = (line: string): boolean =>
  ((line[0] === "#" || line[0] === '"') &&
    /^"?# ?[^\s=]+(?: id)? = |^# new(?:doc|par)\s*$/.test(line)) ||
  (line[0] === "-" && line.startsWith("-DOCSTART-"));

/** Whether the batch opens a file whose first row names its columns. */
export function hasHeader({ lines, firstLine }: LineBatch, layout: ColumnLayout): boolean {
  if (firstLine > 1 || lines.length === 0) return false;
  const names = fieldsOf(lines[0].replaceAll('"', ""), layout.separator);
  return (
    /^(?:word|token|form|text|palabra)s?$/i.test(names[layout.wordIndex]) &&
    names.some((name) =>
      /^(?:(?:\w{2,20}[_-]?)?(?:tag|label)|[ux]?pos|ner|etiqueta)s?$/i.test(name),
    )
  );
}

/** The sentences' words, and their tags if `withTags`. */
export function parseColumns(
  batch: LineBatch,
  layout: ColumnLayout,
  withTags: boolean,
): ParsedSentence[] {
  const { separator, width, isQuoted, wordIndex, tagIndex } = layout;
  const { lines } = batch;
  const checkTag = tagChecker(batch);
  const textOf = (field = ""): string =>
    isQuoted ? field.replace(/^"(.*)"$/, "$1").replaceAll('""', '"') : unquoted(field);
  const sentences: ParsedSentence[] = [];
  let sentence = emptySentence();
  for (let row = hasHeader(batch, layout) ? 1 : 0; row <= lines.length; row++) {
    if (row === lines.length || isBlank(lines[row])) {
      if (sentence.words.length === 0) continue;
      sentences.push(sentence);
      sentence = emptySentence();
      continue;
    }
    const line = lines[row];
    if (isRemark(line)) continue;
    const fields = fieldsOf(line, separator);
    if (fields.length !== width && line.startsWith("# ")) continue;
    const word = textOf(fields[wordIndex]);
    if (withTags && fields.length === 1) {
      const hint = "; a file must be CoNLL-U, word/TAG, or columns parted by tabs or spaces";
      tagChecker(batch, hint)("", fields[0], row);
    }
    if (withTags && fields.length !== width) {
      throw faultAt(
        batch,
        row,
        `this row has ${fields.length} columns and most have ${width}; each needs one word and its tag`,
      );
    }
    if (word === "") throw faultAt(batch, row, `there is no word in column ${wordIndex + 1}`);
    sentence.words.push(word);
    sentence.rows.push(row);
    if (withTags) sentence.tags.push(checkTag(textOf(fields[tagIndex]), word, row));
  }
  return sentences;
}
