import { InputError } from "@nlp/core";
import { checkIterable, quote } from "@nlp/plumbing";

/** One written token that stands for the words from `start` up to `end`, as `del` for `de el`. */
export interface Multiword {
  form: string;
  start: number;
  end: number;
}

/** A sentence's words, and the tag of each. */
export interface TaggedSentence {
  words: readonly string[];
  tags: readonly string[];
  /** CoNLL-U's ranges. From them a tagger learns how to split raw text. */
  multiwords?: readonly Multiword[];
}

/** An entity and its place. Offsets count UTF-16 units, as `slice` does. */
export interface EntitySpan {
  type: string;
  /** What the text has from `start` up to `end`. */
  text: string;
  start: number;
  end: number;
  /** It has its sentence's words from `startWord` up to `endWord`. */
  startWord: number;
  endWord: number;
}

/** A sentence as a tagger tagged it. */
export interface AnnotatedSentence extends TaggedSentence {
  /** The probability of each tag, over all ways to tag the sentence. */
  confidences: readonly number[];
  /** Whether each word was in the training data. */
  known: readonly boolean[];
  /** Only from a tagger of span labels. */
  entities?: EntitySpan[];
}

/** The column of CoNLL-U that holds the tags: universal or language-specific. */
export type TagColumn = "upos" | "xpos";
export const TAG_COLUMNS: readonly TagColumn[] = ["upos", "xpos"];

/** Tags are written into every format, so none may hold a separator. */
export const isTag = (tag: unknown): tag is string =>
  typeof tag === "string" && /^[^\p{Cc}\p{White_Space}]+$/u.test(tag);

export const badTag = (tag: unknown): string =>
  `${quote(String(tag))} cannot be a tag: it must be text without spaces`;

/** The spelling under which a word is stored: composed and decomposed accents are one word. */
export const canonical = (word: string): string =>
  /[\u0300-\uffff]/.test(word) ? word.normalize("NFC") : word;

/** A word that was cut from a text would keep all of that text in memory. */
export const copyOf = (word: string): string => ` ${word}`.slice(1);

export function checkSentences(sentences: Iterable<TaggedSentence>): void {
  checkIterable("sentences", sentences, "a list of { words, tags }; `parseTagged()` reads text");
}

/** Refuses a sentence without one tag for each word. `index` counts from 0. */
export function checkSentence(sentence: TaggedSentence, index: number): void {
  const { words, tags } = sentence ?? {};
  if (!Array.isArray(words) || !Array.isArray(tags)) {
    throw new InputError(`sentence ${index + 1} must be an object with the arrays words and tags`);
  }
  if (words.length !== tags.length) {
    throw new InputError(`sentence ${index + 1} has ${words.length} words and ${tags.length} tags`);
  }
  for (let position = 0; position < words.length; position++) {
    if (typeof words[position] !== "string" || typeof tags[position] !== "string") {
      throw new InputError(
        `sentence ${index + 1} has a word or tag that is not text at position ${position + 1}`,
      );
    }
  }
}
