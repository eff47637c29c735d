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

export function faultAt({ source, firstLine }: LineBatch, row: number, reason: string): InputError {
  return new InputError(reason, { source, line: firstLine + row });
}

/** A spreadsheet saves an empty row as tabs. */
export const isBlank = (line: string): boolean => line.trimStart() === "";

/** Makes a function that checks a word's tag, and returns the one copy of it that is kept. */
export function tagChecker(
  batch: LineBatch,
  where = "",
): (tag: string, word: string, row: number) => string {
  const checked = new Map<string, string>();
  return (tag, word, row) => {
    const copy = checked.get(tag);
    if (copy !== undefined) return copy;
    if (tag === "" || tag === "_") {
      throw faultAt(batch, row, `the word ${quote(word)} has no tag${where}`);
    }
    if (!isTag(tag)) throw faultAt(batch, row, badTag(tag));
    checked.set(tag, canonical(tag));
    return canonical(tag);
  };
}

export const formatConfidence = (confidence: number): string => confidence.toFixed(4);
