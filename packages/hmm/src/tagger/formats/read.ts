import { OptionError, type TextStream } from "@nlp/core";
import { checkChoice, checkOptions, decodeLines, textSources, wholeText } from "@nlp/plumbing";
import { TAG_COLUMNS, type TagColumn, type TaggedSentence } from "../sentence.js";
import { type Block, readBlocks } from "./blocks.js";
import { parseColumns } from "./columns.js";
import { parseConllu } from "./conllu.js";
import { checkLayoutOptions, detectLayout, TAGGED_FORMATS, type TaggedFormat } from "./layout.js";
import type { ParsedSentence } from "./rows.js";
import { parseSlash } from "./slash.js";

/** How to read CoNLL-U, columns or `word/TAG`. */
export interface ReadTaggedOptions {
  /** By default the first lines tell. */
  format?: TaggedFormat;
  /** In CoNLL-U, the column of the tags. `"upos"` by default. */
  column?: TagColumn;
  /** In a column file, the column of the words, from 1. The first by default. */
  wordColumn?: number;
  /** In a column file, the column of the tags, from 1. The last by default. */
  tagColumn?: number;
}

function checkReading(options: ReadTaggedOptions): TagColumn {
  checkLayoutOptions(checkOptions(options), TAGGED_FORMATS);
  return checkChoice("column", options.column ?? "upos", TAG_COLUMNS);
}

/** A block's sentences, with their tags if `column` is given. */
export function parseBlock(block: Block, column?: TagColumn): ParsedSentence[] {
  const { layout } = block;
  if (layout.format === "columns") return parseColumns(block, layout, column !== undefined);
  return layout.format === "conllu" ? parseConllu(block, column) : parseSlash(block);
}

function sentencesOf(block: Block, column: TagColumn): TaggedSentence[] {
  return parseBlock(block, column)
    .filter(({ words }) => words.length > 0)
    .map(({ words, tags, multiwords }) =>
      multiwords ? { words, tags, multiwords } : { words, tags },
    );
}

/**
 * The sentences of a text in CoNLL-U, columns or `word/TAG`.
 *
 * @example parseTagged("el/DET gato/NOUN") // [{ words: ["el", "gato"], tags: ["DET", "NOUN"] }]
 */
export function parseTagged(text: string, options: ReadTaggedOptions = {}): TaggedSentence[] {
  const column = checkReading(options);
  if (typeof text !== "string")
    throw new OptionError("text", "must be a string; readTagged takes bytes");
  const batch = { lines: decodeLines(wholeText(new TextEncoder().encode(text)), {}), firstLine: 1 };
  return sentencesOf({ ...batch, layout: detectLayout(batch, options) }, column);
}

/** `parseTagged` for files and streams. Each source may have its own format. */
export async function readTagged(
  stream: TextStream,
  options: ReadTaggedOptions = {},
): Promise<TaggedSentence[]> {
  const column = checkReading(options);
  const sentences: TaggedSentence[] = [];
  for (const source of textSources(stream)) {
    for await (const block of readBlocks(source, (head) => detectLayout(head, options))) {
      for (const sentence of sentencesOf(block, column)) sentences.push(sentence);
    }
  }
  return sentences;
}
