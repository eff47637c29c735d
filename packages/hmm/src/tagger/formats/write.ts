import { InputError } from "@nlp/core";
import { checkChoice, checkOptions, quote } from "@nlp/plumbing";
import {
  badTag,
  checkSentence,
  checkSentences,
  isTag,
  TAG_COLUMNS,
  type TagColumn,
  type TaggedSentence,
} from "../sentence.js";
import { retagRow } from "./conllu.js";
import { TAGGED_FORMATS, type TaggedFormat } from "./layout.js";
import { formatConfidence } from "./rows.js";
import { TOKEN_BREAK } from "./slash.js";

/** A sentence to write. `joined` lists the words that no space follows. */
export interface OutputSentence extends TaggedSentence {
  confidences?: readonly number[];
  joined?: readonly number[];
}

function checkWritable(texts: readonly string[], forbidden: RegExp, format: string): void {
  const text = texts.find((text) => text === "" || forbidden.test(text));
  if (text === undefined) return;
  const advice = format === "word/TAG" ? "; write columns or CoNLL-U" : "";
  throw new InputError(`${quote(text)} cannot be written in ${format}${advice}`);
}

function writeSlash({ words, tags, joined }: OutputSentence): string {
  // Words that were split from text hold no white space.
  if (!joined) checkWritable(words, TOKEN_BREAK, "word/TAG");
  checkWritable(tags, /\//, "word/TAG");
  let line = "";
  for (let index = 0; index < words.length; index++) {
    line += words[index];
    line += `/${tags[index]}${index < words.length - 1 ? " " : ""}`;
  }
  return `${line}\n`;
}

function writeColumns({ words, tags, confidences }: OutputSentence): string {
  checkWritable(words, /[\t\n\r]/, "columns");
  let text = "";
  for (let index = 0; index < words.length; index++) {
    const confidence = confidences ? `\t${formatConfidence(confidences[index])}` : "";
    text += `${words[index]}\t${tags[index]}${confidence}\n`;
  }
  return `${text}\n`;
}

function writeConllu(sentence: OutputSentence, column: TagColumn, id: string): string {
  const { words, tags, confidences, multiwords = [] } = sentence;
  checkWritable([...words, ...multiwords.map(({ form }) => form)], /[\t\n\r]/, "CoNLL-U");
  const joined = new Set(sentence.joined);
  const ranges = new Map(multiwords.map((range) => [range.start, range]));
  const row = (index: string, form: string, isJoined: boolean): string =>
    `${index}\t${form}\t_\t_\t_\t_\t_\t_\t_\t${isJoined ? "SpaceAfter=No" : "_"}`;
  let text = "";
  let rows = "";
  let tokenEnd = 0;
  words.forEach((word, index) => {
    const range = ranges.get(index);
    let isJoined = false;
    if (index >= tokenEnd) {
      tokenEnd = range?.end ?? index + 1;
      isJoined = joined.has(tokenEnd - 1);
      text += (range?.form ?? word) + (isJoined ? "" : " ");
      if (range) rows += `${row(`${index + 1}-${range.end}`, range.form, isJoined)}\n`;
    }
    const blank = row(String(index + 1), word, isJoined && !range);
    rows += `${retagRow(blank, column, tags[index], confidences?.[index])}\n`;
  });
  // The specification asks for composed characters.
  return `# sent_id = ${id}\n# text = ${text.trimEnd()}\n${rows}\n`.normalize("NFC");
}

/** Only `word/TAG` can write an empty sentence. `id` is CoNLL-U's `sent_id`. */
export function writeSentence(
  sentence: OutputSentence,
  format: TaggedFormat,
  column: TagColumn,
  id: string,
): string {
  if (format === "slash") return writeSlash(sentence);
  if (sentence.words.length === 0) return "";
  return format === "columns" ? writeColumns(sentence) : writeConllu(sentence, column, id);
}

/** Options of `formatTagged`. */
export interface FormatTaggedOptions {
  /** `"slash"`, which is `word/TAG`, by default. */
  format?: TaggedFormat;
  /** In CoNLL-U, the column of the tags. `"upos"` by default. */
  column?: TagColumn;
}

/** Sentences as text that `parseTagged` reads back. What a format cannot hold is refused. */
export function formatTagged(
  sentences: Iterable<TaggedSentence>,
  options: FormatTaggedOptions = {},
): string {
  checkSentences(sentences);
  checkOptions(options, ["format", "column"]);
  const format = checkChoice("format", options.format ?? "slash", TAGGED_FORMATS);
  const column = checkChoice("column", options.column ?? "upos", TAG_COLUMNS);
  return Array.from(sentences, (sentence, index) => {
    checkSentence(sentence, index);
    const { words, tags, multiwords } = sentence;
    const bad = tags.findIndex((tag) => !isTag(tag));
    if (bad >= 0) throw new InputError(`sentence ${index + 1}: ${badTag(tags[bad])}`);
    return writeSentence({ words, tags, multiwords }, format, column, String(index + 1));
  }).join("");
}
