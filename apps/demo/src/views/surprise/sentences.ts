import { splitSentences } from "@nlp/core";

/** Not after a word as short as "mr". */
const LOWER_CASE_BOUNDARY = /(?<=[!?]|\p{L}{4} ?\.) +(?=[\p{L}¿¡])/gu;
const WRAP = /(?<=[^\n.!?])\n(?=\p{Ll})/gu;

/** The sentences of a text as people paste it: one a line, a paragraph a line, or hard-wrapped. */
export function sentencesIn(text: string): string[] {
  // `splitSentences` goes by capitals, and takes every line break for a space.
  let lines = text;
  if (!/\p{Lu}/u.test(text)) lines = text.replace(LOWER_CASE_BOUNDARY, "\n");
  else if (/[.!?]\s/.test(`${text} `)) lines = text.replace(WRAP, " ");
  return lines.split("\n").flatMap((line) => splitSentences(line));
}
