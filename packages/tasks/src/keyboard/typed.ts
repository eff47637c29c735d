// Reading the text before the cursor.
import { createTokenizer, SENTENCE_END, splitSentences, type Tokenizer, UNKNOWN } from "@nlp/core";
import { CODE, LONGEST_RUN } from "../correct/locate.js";
import { LONGEST_WORD } from "../correct/words.js";

/** How much of the text before the cursor is read, so that a keystroke costs the same in a long one. */
const REACH = 1000;
/** Most runs are this, and need none of the patterns that know every script. */
const PLAIN = /^[A-Za-z]+$/;
const LAST_WORD = /\p{L}[\p{L}\p{M}'’-]*$/u;
/** Scripts that put no spaces between words. */
const UNSPACED =
  /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uff00-\uff65]$/;

/** Emoji part words as spaces do. */
const EMOJI =
  /[\p{ExtPict}\p{RI}](?:[\p{ExtPict}\p{RI}\p{EMod}\u{e0020}-\u{e007f}]|\ufe0f|\u200d)*/gu;
/** How many characters of marks, spaces and emoji may follow a word that is corrected. */
const LONGEST_CLOSING = 64;

/** The first test spares most text the pattern, which is slow to compile. */
const replaceEmoji = (text: string, replace: (emoji: string) => string): string =>
  /[\u203c-\uffff]/.test(text) ? text.replace(EMOJI, replace) : text;
const blankEmoji = (text: string): string => replaceEmoji(text, ({ length }) => " ".repeat(length));

let words: Tokenizer | undefined;

export const runsOf = (text: string): string[] =>
  replaceEmoji(text, (emoji) => ` ${emoji} `).match(/\S+/g) ?? [];

export function wordsAndMarks(run: string): string[] {
  if (PLAIN.test(run)) return [run];
  words ??= createTokenizer({ tokenizer: "words" });
  return words.tokenize(run);
}

const isProse = (run: string): boolean =>
  run.length <= LONGEST_RUN && (PLAIN.test(run) || !CODE.test(run));

/** The capitals are supplied, since many write without them. */
const endsSentence = (run: string): boolean =>
  /[.!?…؟।。！？]["'”’»)\]」』）]*$/.test(run) &&
  splitSentences(`${run[0].toUpperCase()}${run.slice(1)} A`).length > 1;

/** A text's sentences. The last is the unfinished one, which may be empty, and keeps its closing space. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: run, index } of text.matchAll(/[\n\r]|[^\s。！？]*[。！？]+|\S+/g)) {
    if (run !== "\n" && run !== "\r" && !endsSentence(blankEmoji(run).trim())) continue;
    sentences.push(text.slice(start, index + run.length));
    start = index + run.length;
  }
  return [...sentences, text.slice(start)];
}

/** A sentence as it is learned: words and marks, with `<unk>` for a number, an address or code. */
export const tokensOf = (sentence: string): string[] =>
  runsOf(sentence)
    .flatMap((run) => (isProse(run) ? wordsAndMarks(run) : UNKNOWN))
    .map((token) => (token.length > LONGEST_WORD || token === SENTENCE_END ? UNKNOWN : token));

/** Whether a word that followed this text would need a space before it. */
export const needsSpace = (text: string): boolean =>
  !/(?:^|[\s([{“‘«¿¡„—–-]|(?:^|[\s([“«¿¡])["'])$/.test(text.slice(-2)) &&
  !UNSPACED.test(text.slice(-1));

/** Whether the next word would be the first of this unfinished sentence. */
export const opensSentence = (sentence: string): boolean =>
  /^[\s"'“‘«„([¿¡—–-]*$/.test(blankEmoji(sentence));

/** Whether a single quotation mark is still open on a text's last line. One before a letter does not close it. */
export const isQuoting = (text: string): boolean =>
  /(?<![^\s(["“«¿¡—–-])['‘](?:[^'’\n]|['’](?=\p{L}))*$/u.test(text);

/** Where a text's last word ends, before the marks, spaces and emoji that close it. */
export function lastWordEnd(text: string): number {
  const tail = blankEmoji(text.slice(-LONGEST_CLOSING));
  return text.length - tail.length + tail.search(/[\s,.;:!?…)\]"”»'’—–]*$/);
}

/** The word that ends a text, and some of the text before it. */
export interface Cursor {
  before: string;
  /** Empty after a space or a mark. */
  typed: string;
}

/** Nothing, if the text ends in a number, an address or code. */
export function cursorOf(text: string): Cursor | undefined {
  let start = text.length;
  while (start > 0 && text.length - start <= LONGEST_RUN && /\S/.test(text[start - 1])) start--;
  const run = blankEmoji(text.slice(start)).split(" ").at(-1) as string;
  const isUnspaced = UNSPACED.test(run);
  if (run !== "" && !isUnspaced && !isProse(run)) return undefined;
  const last = run === "" || PLAIN.test(run) ? run : (LAST_WORD.exec(run)?.[0] ?? "");
  const typed = isUnspaced ? "" : last;
  if (typed.length > LONGEST_WORD) return undefined;
  const end = text.length - typed.length;
  const before = text.slice(Math.max(0, end - REACH), end);
  // A word cut in two is not one that was written.
  return { before: end > REACH ? before.replace(/^\S*\s/, "") : before, typed };
}
