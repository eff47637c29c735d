// CoNLL-U, as https://universaldependencies.org/format.html specifies it.
import { InputError, type LineBatch } from "@nlp/core";
import { JOINED_FILES, quote } from "@nlp/plumbing";
import type { TagColumn } from "../sentence.js";
import {
  formatConfidence,
  isBlank,
  isInRange,
  type ParsedSentence,
  parseRows,
  tagChecker,
} from "./rows.js";

const NAMES = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];
const FIELD_OF = { upos: 3, xpos: 4 } as const;
const QUOTED = "the line is in quotes, as a spreadsheet saves it; CoNLL-U has no quoting";

/** Finds where each of a row's fields ends. */
function findFields(line: string, ends: Int32Array): void {
  let count = 0;
  for (let start = 0; start <= line.length && count < NAMES.length; start = ends[count++] + 1) {
    const tab = line.indexOf("\t", start);
    ends[count] = tab < 0 ? line.length : tab;
    if (ends[count] === start) {
      throw new InputError(`the ${NAMES[count]} column is empty; CoNLL-U writes _ for no value`);
    }
  }
  // A spreadsheet may pad the row with empty columns.
  if (count === NAMES.length && (ends[9] === line.length || isBlank(line.slice(ends[9])))) return;
  const found = line.trimEnd().split("\t").length;
  throw new InputError(
    `CoNLL-U has 10 columns separated by tabs, and this row has ${found}` +
      (found === 1 ? "" : "; for another layout give `wordColumn` and `tagColumn`"),
  );
}

function checkComment(line: string): void {
  const columns = /^# global\.columns *=(.*)/.exec(line)?.[1].trim();
  if (columns !== undefined && columns !== NAMES.join(" ")) {
    throw new InputError(
      "this is CoNLL-U Plus, with its own columns; give `wordColumn` and `tagColumn`",
    );
  }
}

/** The sentences' words, which are the rows with an integer id, and their tags if `column` is given. */
export function parseConllu(batch: LineBatch, column?: TagColumn): ParsedSentence[] {
  const checkTag = tagChecker(` in the ${column?.toUpperCase()} column`);
  const field = column && FIELD_OF[column];
  const ends = new Int32Array(NAMES.length);
  return parseRows(batch, isBlank, (line, sentence, row) => {
    if (line[0] === "#") return checkComment(line);
    if (line[0] === "\ufeff") throw new InputError(JOINED_FILES);
    if (line[0] === '"') throw new InputError(QUOTED);
    findFields(line, ends);
    const { words, tags, rows } = sentence;
    const id = line.slice(0, ends[0]);
    const form = line.slice(ends[0] + 1, ends[1]);
    const due = String(words.length + 1);
    if (id === due || id.replace(/^0+/, "") === due) {
      words.push(form);
      rows.push(row);
      if (field) tags.push(checkTag(line.slice(ends[field - 1] + 1, ends[field]), form));
      return;
    }
    const [, first, mark, second] = /^(\d+)([-.])(\d+)$/.exec(id) ?? [];
    if (mark === "-" && +first === +due && +second >= +first && !isInRange(sentence)) {
      sentence.multiwords ??= [];
      sentence.multiwords.push({ form, start: words.length, end: +second });
    } else if (mark !== "." || +first !== words.length) {
      const hint = id === "1" ? "; a blank line must end each sentence" : "";
      throw new InputError(`the ID ${quote(id)} stands where word ${due} is due${hint}`);
    }
  });
}

const CONFIDENCE = "Confidence=";

/** A valid row with its tag replaced, and any confidence among its MISC values. */
export function retagRow(
  line: string,
  column: TagColumn,
  tag: string,
  confidence?: number,
): string {
  let start = 0;
  for (let field = 0; field < FIELD_OF[column]; field++) start = line.indexOf("\t", start) + 1;
  const tagged = line.slice(0, start) + tag + line.slice(line.indexOf("\t", start));
  if (confidence === undefined) return tagged;
  const row = tagged.trimEnd();
  const miscStart = row.lastIndexOf("\t") + 1;
  const others = row
    .slice(miscStart)
    .split("|")
    .filter((value) => value !== "_" && !value.startsWith(CONFIDENCE));
  return row.slice(0, miscStart) + [...others, CONFIDENCE + formatConfidence(confidence)].join("|");
}
