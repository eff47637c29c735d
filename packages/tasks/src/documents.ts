import {
  type Corpus,
  type Encoder,
  InputError,
  type Sentence,
  splitSentences,
  type Tokenizer,
  type WorkOptions,
} from "@nlp/core";
import {
  areStrings,
  type Block,
  checkFlag,
  checkpoint,
  decodeLines,
  wholeText,
} from "@nlp/plumbing";

/** How a document is cut into sentences. An array of tokens is always one sentence. */
export interface DocumentOptions {
  /** Find the sentences in each document. By default each of its lines is one. */
  prose?: boolean;
}

export const TEXT_OPTIONS = ["tokenizer", "normalization"] as const;

/** Documents in a list, or on the lines of a block, which then need not become strings. */
export type Documents = readonly Sentence[] | Block;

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
    if (typeof document === "string" || areStrings(document)) return document;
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

/** Encodes documents afresh. Document `d` then lies from `starts[d]` up to `starts[d + 1]`; this returns `starts`. */
export function encodeInto(
  encoder: Encoder,
  documents: Documents,
  options: SentenceOptions,
): Int32Array {
  checkFlag("prose", options.prose);
  encoder.clear();
  if ("bytes" in documents) {
    const starts = new Int32Array(encoder.addLines(documents.bytes, documents.place) + 1);
    starts.set(encoder.ends.subarray(0, encoder.lines), 1);
    return starts;
  }
  const starts = new Int32Array(documents.length + 1);
  documents.forEach((document, index) => {
    encoder.addCorpus(typeof document === "string" ? sentencesOf(document, options) : [document]);
    starts[index + 1] = encoder.length;
  });
  return starts;
}

/** Characters or tokens that make a batch whose ids and scores take little memory. */
const BATCH_LENGTH = 1 << 18;

/** One result for each document, from a function that does a batch of them. */
export function mapBatches<Result>(
  documents: Corpus,
  stage: string,
  work: WorkOptions,
  resultsOf: (batch: Sentence[]) => Result[],
): Result[] {
  const list = documentList(documents);
  const results: Result[] = [];
  for (let end = 0; end < list.length; ) {
    for (let length = 0; end < list.length && length < BATCH_LENGTH; end++)
      length += list[end].length + 1;
    for (const result of resultsOf(list.slice(results.length, end))) results.push(result);
    checkpoint(work, stage, end, list.length);
  }
  return results;
}
