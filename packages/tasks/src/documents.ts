import {
  type Corpus,
  type Encoder,
  InputError,
  type Sentence,
  splitSentences,
  type Tokenizer,
} from "@nlp/core";
import { checkFlag, decodeLines, WORK_OPTIONS, wholeText } from "@nlp/plumbing";

/** How a document is cut into sentences. An array of tokens is always one sentence. */
export interface DocumentOptions {
  /** Find the sentences in each document. By default each of its lines is one. */
  prose?: boolean;
}

export const TEXT_OPTIONS = ["tokenizer", "normalization"] as const;

/** Those of `countNgrams`, but for the order. */
export const COUNT_OPTIONS = [
  ...TEXT_OPTIONS,
  "merges",
  "vocabulary",
  "memory",
  ...WORK_OPTIONS,
] as const;

/** Some documents: this adds them to an encoder, and returns where each one's ids end. */
export type Documents = (encoder: Encoder, tokenizer: Tokenizer) => Int32Array;

export const isBlank = (document: Sentence): boolean =>
  typeof document === "string" ? !/\P{White_Space}/u.test(document) : document.every(isBlank);

/** Whether the tokens are whole words, and not characters or subwords. */
export const readsWords = ({ settings }: Tokenizer): boolean =>
  settings.custom || settings.name === "whitespace" || settings.name === "words";

/** The documents in a form that can be read more than once. One string has one on each line. */
export function documentList(documents: Corpus): Sentence[] {
  if (typeof documents === "string")
    return decodeLines(wholeText(new TextEncoder().encode(documents)), {});
  if (typeof documents?.[Symbol.iterator] !== "function")
    throw new InputError("the documents must be a string or an iterable of strings");
  return Array.from(documents, (document, index) => {
    if (typeof document === "string") return document;
    if (Array.isArray(document) && document.every((token) => typeof token === "string"))
      return document;
    throw new InputError(`document ${index + 1} is neither a string nor an array of strings`);
  });
}

/** How a document is cut into sentences, for a tokenizer that may delete line breaks. */
export interface SentenceOptions extends DocumentOptions {
  /** As in `tokenizer.joinsLines`: the whole text is one sentence. */
  joinsLines?: boolean;
}

export function sentencesOf(text: string, { prose, joinsLines }: SentenceOptions): string[] {
  if (prose) return splitSentences(text);
  return joinsLines || !text.includes("\n") ? [text] : text.split("\n");
}

export function listedDocuments(list: readonly Sentence[], options: DocumentOptions): Documents {
  const prose = checkFlag("prose", options.prose);
  return (encoder, { joinsLines }) => {
    const ends = new Int32Array(list.length);
    list.forEach((document, index) => {
      if (typeof document !== "string") encoder.addSentence(document);
      else encoder.addCorpus(sentencesOf(document, { prose, joinsLines }));
      ends[index] = encoder.length;
    });
    return ends;
  };
}

/** Characters or tokens that make a batch whose ids and scores take little memory. */
const BATCH_LENGTH = 1 << 18;

export function* batchesOf(list: readonly Sentence[]): Generator<Sentence[]> {
  for (let start = 0, end = 0; start < list.length; start = end) {
    for (let length = 0; end < list.length && length < BATCH_LENGTH; end++)
      length += list[end].length + 1;
    yield list.slice(start, end);
  }
}
