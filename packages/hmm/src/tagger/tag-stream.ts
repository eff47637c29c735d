import { OptionError, proseToLines, type TextStream } from "@nlp/core";
import { checkChoice, checkFlag, checkOptions, textSources } from "@nlp/plumbing";
import { type Block, readBlocks } from "./formats/blocks.js";
import { appendCell, isHeader } from "./formats/columns.js";
import { retagRow } from "./formats/conllu.js";
import {
  checkLayoutOptions,
  detectLayout,
  type LayoutOptions,
  SAMPLE_LINES,
  TAGGED_FORMATS,
  type TaggedFormat,
} from "./formats/layout.js";
import { parseBlock } from "./formats/read.js";
import { atRow, formatConfidence, isBlank } from "./formats/rows.js";
import { writeSentence } from "./formats/write.js";
import { type SplitText, splitOnSpaces } from "./raw-text.js";
import { entityPlacer } from "./spans.js";
import { checkTagger, type Tagger } from "./tagger.js";

/** What `tagStream` reads and writes. */
export interface TagStreamOptions {
  /** The input's format; `"text"` has a sentence a line. By default the first lines tell. */
  format?: TaggedFormat | "text";
  /** How text is split: `"words"` by default, or `"whitespace"` to take its tokens as they are. */
  tokenizer?: "whitespace" | "words";
  /** The input is raw, running text, whose sentences must be found. */
  prose?: boolean;
  /** In a column file, the column of the words, from 1. The first by default. */
  wordColumn?: number;
  /** The cells of a column file are in a spreadsheet's quotes, where they need them. */
  quoted?: boolean;
  /**
   * By default that of the input, and for text `"slash"`, or `"columns"` with confidences.
   * `"json"` has one object a line: `words`, `tags`, `known`, and `confidences` if asked for. A tagger of
   * span labels adds `entities`, and the `text` that their offsets are into.
   */
  outputFormat?: TaggedFormat | "json";
  /** Also writes each tag's probability. */
  confidence?: boolean;
  signal?: AbortSignal;
}

export const TAG_STREAM_OPTIONS = [
  "format",
  "tokenizer",
  "prose",
  "wordColumn",
  "quoted",
  "outputFormat",
  "confidence",
  "signal",
] as const;

/** A block, and the number of its source among all, from 1. */
export interface TaggingJob extends Block {
  sourceNumber: number;
}

/** Checks the options, and cuts the input into jobs for `tagBlock`. */
export async function* taggingJobs(
  tagger: Tagger,
  stream: TextStream,
  options: TagStreamOptions,
): AsyncGenerator<TaggingJob> {
  checkTagger(tagger);
  const { tokenizer, prose, outputFormat, wordColumn, quoted } = options;
  if (tokenizer !== undefined) checkChoice("tokenizer", tokenizer, ["whitespace", "words"]);
  if (outputFormat !== undefined) {
    checkChoice("outputFormat", outputFormat, [...TAGGED_FORMATS, "json"]);
  }
  if (checkFlag("confidence", options.confidence) && outputFormat === "slash") {
    throw new OptionError("confidence", "has no place in word/TAG; write columns, CoNLL-U or JSON");
  }
  const textOption = checkFlag("prose", prose) ? "prose" : tokenizer && "tokenizer";
  const format = options.format ?? (textOption && "text");
  if (textOption && format !== "text") {
    throw new OptionError(textOption, `is for text, and not for the format ${format}`);
  }
  const wanted: LayoutOptions = { format, wordColumn, quoted };
  checkLayoutOptions(wanted, [...TAGGED_FORMATS, "text"]);
  // Where nothing is left to find out, a line is answered as soon as it comes.
  const sampleLines = (format ?? "columns") === "columns" ? SAMPLE_LINES : 1;
  let sourceNumber = 0;
  for (const source of prose ? proseToLines(stream) : textSources(stream)) {
    sourceNumber++;
    const blocks = readBlocks(source, (head) => detectLayout(head, wanted, tagger), sampleLines);
    for await (const block of blocks) {
      options.signal?.throwIfAborted();
      yield { ...block, sourceNumber };
    }
  }
}

type Tagged = { tags: readonly string[]; confidences?: readonly number[] };

const tagWords = (tagger: Tagger, words: string[], confidence?: boolean): Tagged =>
  confidence ? tagger.tagWithConfidences(words) : { tags: tagger.tag(words) };

const endOf = (line: string): string => (line.charCodeAt(line.length - 1) === 13 ? "\r\n" : "\n");

/** The rows from `start`, each with its tag's ending. Alone, this loop is optimised soon and only once. */
function withEndings(
  lines: string[],
  start: number,
  tags: readonly string[],
  endings: Map<string, string>,
): string {
  let text = "";
  for (let index = 0; index < tags.length; index++) {
    text += lines[start + index];
    text += endings.get(tags[index]);
  }
  return text;
}

/** Writes every line back, with the tag in its column or, in a column file, in a new last one. */
function retagLines(tagger: Tagger, block: Block, confidence?: boolean): string {
  const { layout, lines } = block;
  const columns = layout.format === "columns" ? layout : undefined;
  const copy = (line: string): string => {
    if (!columns || !isHeader(line, columns)) return `${line}\n`;
    const second = confidence ? `${columns.separator}confidence` : "";
    return appendCell(line, "predicted", columns) + second + endOf(line);
  };
  // Most rows need only a separator, a tag and LF. Joining those once for each tag saves about 7%.
  const isSimple =
    columns &&
    !confidence &&
    (!columns.isNamed || columns.width === 1) &&
    columns.quotes !== "remove" &&
    !/[^\S\n]\n/.test(`${lines.join("\n")}\n`);
  const endings =
    isSimple && new Map(tagger.tags.map((tag) => [tag, `${columns.separator}${tag}\n`]));
  // Appending to one string takes a third less time than joining an array of lines.
  let text = "";
  let row = 0;
  for (const { words, rows } of parseBlock(block)) {
    const { tags, confidences } = tagWords(tagger, words, confidence);
    if (endings) {
      for (; row < rows[0]; row++) text += copy(lines[row]);
      text += withEndings(lines, row, tags, endings);
      row += rows.length;
      continue;
    }
    for (let index = 0; index < rows.length; index++, row++) {
      for (; row < rows[index]; row++) text += copy(lines[row]);
      const line = lines[row];
      const end = endOf(line);
      if (columns) {
        text += appendCell(line, tags[index], columns);
        if (confidences) text += columns.separator + formatConfidence(confidences[index]);
      } else {
        const bare = end === "\n" ? line : line.slice(0, -1);
        text += retagRow(bare, tagger.column, tags[index], confidences?.[index]);
      }
      text += end;
    }
  }
  for (; row < lines.length; row++) text += copy(lines[row]);
  // A blank line follows the last sentence too, or the next file's first would join it.
  const last = lines[lines.length - 1];
  return isBlank(last) ? text : text + endOf(last);
}

/** The output for one block. It depends on nothing else, so any thread can make it. */
export function tagBlock(tagger: Tagger, job: TaggingJob, options: TagStreamOptions): string {
  const { tokenizer, confidence } = options;
  const input = job.layout.format;
  const hasRows = input === "conllu" || input === "columns";
  const format = options.outputFormat ?? (hasRows ? input : confidence ? "columns" : "slash");
  if (hasRows && format === input) return retagLines(tagger, job, confidence);
  const split = (line: string): SplitText =>
    tokenizer === "whitespace" ? { words: splitOnSpaces(line) } : tagger.splitText(line);
  const sentences: (SplitText & { rows?: number[] })[] =
    input === "text" ? job.lines.map(split) : parseBlock(job);
  const texts = sentences.map(({ words, multiwords, joined, rows }, index) => {
    const { tags, confidences } = tagWords(tagger, words, confidence);
    if (format === "json") {
      const known = words.map((word) => tagger.knows(word));
      const sentence = { words, tags, known, confidences };
      if (!tagger.scheme) return `${JSON.stringify(sentence)}\n`;
      const isText = input === "text";
      const text = isText ? job.lines[index].replace(/\r$/, "") : words.join(" ");
      const entities = entityPlacer(text)({ words, tags, multiwords: isText ? multiwords : [] });
      return `${JSON.stringify({ ...sentence, text, entities })}\n`;
    }
    const row = rows?.[0] ?? index;
    const id = format === "conllu" ? `${job.sourceNumber}-${job.firstLine + row}` : "";
    try {
      const sentence = { words, tags, confidences, multiwords, joined };
      const text = writeSentence(sentence, format, tagger.column, id);
      return format === input ? text.slice(0, -1) + endOf(job.lines[row]) : text;
    } catch (error) {
      throw atRow(error, job, row);
    }
  });
  return texts.join("");
}

/**
 * Tags CoNLL-U, columns, `word/TAG` or text of any length in constant memory, and yields the output
 * in pieces. Of CoNLL-U only the tagger's column changes.
 */
export async function* tagStream(
  tagger: Tagger,
  stream: TextStream,
  options: TagStreamOptions = {},
): AsyncGenerator<string> {
  checkOptions(options, TAG_STREAM_OPTIONS);
  for await (const job of taggingJobs(tagger, stream, options))
    yield tagBlock(tagger, job, options);
}
