// CoNLL-U, as https://universaldependencies.org/format.html specifies it.
import type { LineBatch } from "@nlp/core";
import { JOINED_FILES, quote } from "@nlp/plumbing";
import type { TagColumn } from "../sentence.js";
import {
  emptySentence,
  faultAt,
  formatConfidence,
  isBlank,
  type ParsedSentence,
  tagChecker,
} from "./rows.js";

const NAMES = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];
const FIELD_OF = { upos: 3, xpos: 4 } as const;
const QUOTED = "the line is in quotes, as a spreadsheet saves it; CoNLL-U has no quoting";

/** Finds where each of a row's fields ends. */
function findFields(batch: LineBatch, row: number, ends: Int32Array): void {
  const line = batch.lines[row];
  let count = 0;
  for (let start = 0; start <= line.length && count < NAMES.length; start = ends[count++] + 1) {
    const tab = line.indexOf("\t", start);
    ends[count] = tab < 0 ? line.length : tab;
    if (ends[count] === start) {
      throw faultAt(
        batch,
        row,
        `the ${NAMES[count]} column is empty; CoNLL-U writes _ for no value`,
      );
    }
  }
  // A spreadsheet may pad the row with empty columns.
  if (count === NAMES.length && (ends[9] === line.length || isBlank(line.slice(ends[9])))) return;
  const found = line.trimEnd().split("\t").length;
  throw faultAt(
    batch,
    row,
    `CoNLL-U has 10 columns separated by tabs, and this row has ${found}` +
      (found === 1 ? "" : "; for another layout give `wordColumn` and `tagColumn`"),
  );
}

function checkComment(batch: LineBatch, row: number): void {
  const columns = /^# global\.columns *=(.*)/.exec(batch.lines[row])?.[1].trim();
  if (columns !== undefined && columns !== NAMES.join(" ")) {
    throw faultAt(
      batch,
      row,
      "this is CoNLL-U Plus, with its own columns; give `wordColumn` and `tagColumn`",
    );
  }
}

/** The sentences' words, which are the rows with an integer id, and their tags if `column` is given. */
export function parseConllu(batch: LineBatch, column?: TagColumn): ParsedSentence[] {
  const { lines } = batch;
  const checkTag = tagChecker(batch, ` in the ${column?.toUpperCase()} column`);
  const field = column && FIELD_OF[column];
  const ends = new Int32Array(NAMES.length);
  const sentences: ParsedSentence[] = [];
  let sentence = emptySentence();
  for (let row = 0; row <= lines.length; row++) {
    const line = row < lines.length ? lines[row] : "";
    const { words } = sentence;
    if (isBlank(line)) {
      if ((sentence.multiwords?.at(-1)?.end ?? 0) > words.length) {
        throw faultAt(batch, row - 1, "the sentence ends inside a range of words");
      }
      if (words.length === 0) continue;
      sentences.push(sentence);
      sentence = emptySentence();
      continue;
    }
    if (line.charCodeAt(0) === 0x23) {
      checkComment(batch, row);
      continue;
    }
    if (line.charCodeAt(0) === 0xfeff) throw faultAt(batch, row, JOINED_FILES);
    if (line.charCodeAt(0) === 0x22) throw faultAt(batch, row, QUOTED);
    findFields(batch, row, ends);
    const form = line.slice(ends[0] + 1, ends[1]);
    const id = line.slice(0, ends[0]);
    const due = String(words.length + 1);
    if (id === due || id.replace(/^0+/, "") === due) {
      words.push(form);
      sentence.rows.push(row);
      if (field) {
        sentence.tags.push(checkTag(line.slice(ends[field - 1] + 1, ends[field]), form, row));
      }
      continue;
    }
    const [, first, mark, second] = /^(\d+)([-.])(\d+)$/.exec(id) ?? [];
    const isFree = (sentence.multiwords?.at(-1)?.end ?? 0) <= words.length;
    if (mark === "-" && +first === words.length + 1 && +second >= +first && isFree) {
      sentence.multiwords ??= [];
      sentence.multiwords.push({ form, start: words.length, end: +second });
    } else if (mark !== "." || +first !== words.length) {
      const hint = id === "1" ? "; a blank line must end each sentence" : "";
      throw faultAt(batch, row, `the ID ${quote(id)} stands where word ${due} is due${hint}`);
    }
  }
  return sentences;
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
