import { InputError, OptionError, proseToLines, type TextStream } from "@nlp/core";
import { checkChoice, checkOptions, textSources } from "@nlp/plumbing";
import { type Block, readBlocks } from "./formats/blocks.js";
import { hasHeader } from "./formats/columns.js";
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
import { faultAt, formatConfidence, isBlank, type ParsedSentence } from "./formats/rows.js";
import { writeSentence } from "./formats/write.js";
import { type SplitText, splitOnSpaces } from "./raw-text.js";
import { checkTagger, type Tagger } from "./tagger.js";

/** What `tagStream` reads and writes. */
export interface TagStreamOptions {
  /** The input's format; `"text"` has a sentence a line. By default the first lines tell. */
  format?: TaggedFormat | "text";
  /**
   * How text is split: `"whitespace"` if it is tokenized already, `"words"` if it is raw. By
   * default it is raw if its punctuation mostly clings to words.
   */
  tokenizer?: "whitespace" | "words";
  /** The input is raw, running text, whose sentences must be found. */
  prose?: boolean;
  /** In a column file, the column of the words, from 1. The first by default. */
  wordColumn?: number;
  /**
   * By default that of the input, and for text `"slash"`, or `"columns"` with confidences.
   * `"json"` has one object a line: `words`, `tags`, `known`, and `confidences` if asked for.
   */
  outputFormat?: TaggedFormat | "json";
  /** Also writes each tag's probability. */
  confidence?: boolean;
  signal?: AbortSignal;
}

export type OutputOptions = Pick<TagStreamOptions, "outputFormat" | "confidence">;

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
  checkOptions(options);
  const { format, prose, outputFormat, wordColumn } = options;
  if (outputFormat !== undefined) {
    checkChoice("outputFormat", outputFormat, [...TAGGED_FORMATS, "json"]);
  }
  if (options.confidence && outputFormat === "slash") {
    throw new OptionError("confidence", "has no place in word/TAG; write columns, CoNLL-U or JSON");
  }
  if (prose && (format ?? "text") !== "text") {
    throw new OptionError("prose", `is for text, and not for the format ${format}`);
  }
  const tokenizer = options.tokenizer ?? (prose ? "words" : undefined);
  const wanted: LayoutOptions = { format: format ?? (tokenizer && "text"), tokenizer, wordColumn };
  checkLayoutOptions(wanted, [...TAGGED_FORMATS, "text"]);
  // Where nothing is left to find out, a line is answered as soon as it comes.
  const sampleLines = tokenizer || format === "conllu" || format === "slash" ? 1 : SAMPLE_LINES;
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

function tagWords(
  tagger: Tagger,
  words: string[],
  confidence?: boolean,
): { tags: readonly string[]; confidences?: readonly number[] } {
  return confidence ? tagger.annotate(words) : { tags: tagger.tag(words) };
}

const copyLine = (line: string): string => (isBlank(line) ? "\n" : `${line}\n`);

/** Writes every line back, with the tag in its column or, in a column file, in a new last one. */
function retagLines(tagger: Tagger, block: Block, confidence?: boolean): string {
  const { layout, lines } = block;
  // Appending to one string takes a third less time than joining an array of lines.
  let text = "";
  let row = 0;
  if (layout.format === "columns" && hasHeader(block, layout)) {
    const added = confidence ? ["predicted", "confidence"] : ["predicted"];
    text = `${[lines[row++].trimEnd(), ...added].join(layout.separator)}\n`;
  }
  for (const { words, rows } of parseBlock(block)) {
    const { tags, confidences } = tagWords(tagger, words, confidence);
    for (let index = 0; index < rows.length; index++, row++) {
      for (; row < rows[index]; row++) text += copyLine(lines[row]);
      if (layout.format === "columns") {
        text += lines[row].trimEnd();
        text += layout.separator;
        text += tags[index];
        if (confidences) text += layout.separator + formatConfidence(confidences[index]);
      } else text += retagRow(lines[row], tagger.column, tags[index], confidences?.[index]);
      text += "\n";
    }
  }
  for (; row < lines.length; row++) text += copyLine(lines[row]);
  // A blank line follows the last sentence too, or the next file's first would join it.
  return isBlank(lines[lines.length - 1]) ? text : `${text}\n`;
}

function untaggedSentences(tagger: Tagger, block: Block): (SplitText & Partial<ParsedSentence>)[] {
  const { layout, lines } = block;
  if (layout.format !== "text") return parseBlock(block);
  if (layout.tokenizer === "words") return lines.map((line) => tagger.splitText(line));
  return lines.map((line) => ({ words: splitOnSpaces(line) }));
}

/** The output for one block. It depends on nothing else, so any thread can make it. */
export function tagBlock(tagger: Tagger, job: TaggingJob, options: OutputOptions): string {
  const { confidence } = options;
  const input = job.layout.format;
  const hasRows = input === "conllu" || input === "columns";
  const format = options.outputFormat ?? (hasRows ? input : confidence ? "columns" : "slash");
  if (hasRows && format === input) return retagLines(tagger, job, confidence);
  const texts = untaggedSentences(tagger, job).map(({ words, multiwords, joined, rows }, index) => {
    const { tags, confidences } = tagWords(tagger, words, confidence);
    if (format === "json") {
      const known = words.map((word) => tagger.knows(word));
      return `${JSON.stringify({ words, tags, known, confidences })}\n`;
    }
    const row = rows?.[0] ?? index;
    const id = format === "conllu" ? `${job.sourceNumber}-${job.firstLine + row}` : "";
    try {
      return writeSentence(
        { words, tags, confidences, multiwords, joined },
        format,
        tagger.column,
        id,
      );
    } catch (error) {
      throw error instanceof InputError ? faultAt(job, row, error.reason) : error;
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
  for await (const job of taggingJobs(tagger, stream, options))
    yield tagBlock(tagger, job, options);
}
