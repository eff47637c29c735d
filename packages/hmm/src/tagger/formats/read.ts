import { type LineBatch, OptionError, type TextStream } from "@nlp/core";
import { checkChoice, checkOptions, decodeLines, textSources, wholeText } from "@nlp/plumbing";
import { TAG_COLUMNS, type TagColumn, type TaggedSentence } from "../sentence.js";
import { type Block, readBlocks } from "./blocks.js";
import { parseColumns } from "./columns.js";
import { parseConllu } from "./conllu.js";
import {
  checkLayoutOptions,
  detectLayout,
  type Layout,
  TAGGED_FORMATS,
  type TaggedFormat,
} from "./layout.js";
import type { ParsedSentence } from "./rows.js";
import { parseSlash } from "./slash.js";

/** How to read CoNLL-U, columns or `word/TAG`. */
export interface ReadTaggedOptions {
  /** By default the first lines tell. */
  format?: TaggedFormat;
  /** In CoNLL-U, the column of the tags. A column file has no such names, so it then needs `tagColumn`. */
  column?: TagColumn;
  /** The column of CoNLL-U where `column` is not given, such as a tagger's own. `"upos"` by default. */
  defaultColumn?: TagColumn;
  /** In a column file, the column of the words, from 1. The first by default. */
  wordColumn?: number;
  /** In a column file, the column of the tags, from 1. The last by default. */
  tagColumn?: number;
  /** The cells of a column file are in a spreadsheet's quotes, where they need them. */
  quoted?: boolean;
}

function checkReading(options: ReadTaggedOptions): TagColumn {
  checkOptions(options, ["format", "column", "defaultColumn", "wordColumn", "tagColumn", "quoted"]);
  checkLayoutOptions(options, TAGGED_FORMATS);
  const fallback = checkChoice("defaultColumn", options.defaultColumn ?? "upos", TAG_COLUMNS);
  return checkChoice("column", options.column ?? fallback, TAG_COLUMNS);
}

function taggedLayout(head: LineBatch, options: ReadTaggedOptions): Layout {
  const layout = detectLayout(head, options);
  if (layout.format !== "columns" || !options.column || options.tagColumn) return layout;
  throw new OptionError(
    "column",
    `names a column of CoNLL-U, and ${head.source ?? "the text"} is a column file; give \`tagColumn\``,
  );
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
    .map(({ words, tags, multiwords }) => ({ words, tags, ...(multiwords && { multiwords }) }));
}

/**
 * The sentences of a text in CoNLL-U, columns or `word/TAG`.
 *
 * @example parseTagged("el/DET gato/NOUN") // [{ words: ["el", "gato"], tags: ["DET", "NOUN"] }]
 */
export function parseTagged(text: string, options: ReadTaggedOptions = {}): TaggedSentence[] {
  const column = checkReading(options);
  if (typeof text !== "string")
    throw new OptionError("text", "must be a string; `readTagged()` takes bytes");
  const bytes = wholeText(new TextEncoder().encode(text));
  const batch = { lines: decodeLines(bytes, {}), firstLine: 1 };
  return sentencesOf({ ...batch, layout: taggedLayout(batch, options) }, column);
}

/** `parseTagged` for files and streams. Each source may have its own format. */
export async function readTagged(
  stream: TextStream,
  options: ReadTaggedOptions = {},
): Promise<TaggedSentence[]> {
  const column = checkReading(options);
  const sentences: TaggedSentence[] = [];
  for (const source of textSources(stream)) {
    for await (const block of readBlocks(source, (head) => taggedLayout(head, options))) {
      for (const sentence of sentencesOf(block, column)) sentences.push(sentence);
    }
  }
  return sentences;
}
