// What the formats share: sentences that remember the lines that they came from.
import { InputError, type LineBatch } from "@nlp/core";
import { quote } from "@nlp/plumbing";
import { badTag, canonical, isTag, type Multiword } from "../sentence.js";

export interface ParsedSentence {
  words: string[];
  /** Empty unless tags were asked for. */
  tags: string[];
  /** The index in the batch of each word's line. */
  rows: number[];
  multiwords?: Multiword[];
}

export const emptySentence = (): ParsedSentence => ({ words: [], tags: [], rows: [] });

/** Whether the last multiword token still lacks some of its words. */
export const isInRange = ({ words, multiwords }: ParsedSentence): boolean =>
  (multiwords?.at(-1)?.end ?? 0) > words.length;

/** An input error with the place of a row. What reads or writes one row need not know where it is. */
export function atRow(error: unknown, { source, firstLine }: LineBatch, row: number): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(error.reason, { source, line: firstLine + row });
}

/** A spreadsheet saves an empty row as tabs. Trimming every row would take 5% of the time. */
export function isBlank(line: string): boolean {
  if (line === "") return true;
  const code = line.charCodeAt(0);
  return (code <= 0x20 || code >= 0x7f) && line.trimStart() === "";
}

/** The sentences of a format with a word a line. `read` adds each line that ends none to its sentence. */
export function parseRows(
  batch: LineBatch,
  endsSentence: (line: string) => boolean,
  read: (line: string, sentence: ParsedSentence, row: number) => void,
): ParsedSentence[] {
  const { lines } = batch;
  const sentences: ParsedSentence[] = [];
  for (let row = 0; row < lines.length; row++) {
    const sentence = emptySentence();
    try {
      for (; row < lines.length && !endsSentence(lines[row]); row++)
        read(lines[row], sentence, row);
    } catch (error) {
      throw atRow(error, batch, row);
    }
    if (isInRange(sentence))
      throw atRow(new InputError("the sentence ends inside a range of words"), batch, row - 1);
    if (sentence.words.length > 0) sentences.push(sentence);
  }
  return sentences;
}

export const noTag = (word: string, where: string): InputError =>
  new InputError(`the word ${quote(word)} has no tag${where}`);

/** Makes a function that checks a word's tag, and returns the one copy of it that is kept. */
export function tagChecker(where = ""): (tag: string, word: string) => string {
  const checked = new Map<string, string>();
  return (tag, word) => {
    const copy = checked.get(tag);
    if (copy !== undefined) return copy;
    if (tag === "" || tag === "_") throw noTag(word, where);
    if (!isTag(tag)) throw new InputError(badTag(tag));
    checked.set(tag, canonical(tag));
    return canonical(tag);
  };
}

export const formatConfidence = (confidence: number): string => confidence.toFixed(4);
