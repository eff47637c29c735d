import type { JobRunner, TextStream, Workers } from "@nlp/plumbing";
import { checkMemory, checkOrder, checkpoint, type WorkOptions } from "@nlp/plumbing";
import type { Corpus } from "../text/encoder.js";
import { type CorpusOptions, CorpusReader, type EncodedCorpus } from "./corpus-reader.js";
import { encodeStream } from "./encode-stream.js";
import { type CountTable, countTables } from "./induced-sort.js";
import { NgramCounts } from "./ngram-counts.js";

/** What to count, and how to read the text. */
export interface CountOptions extends CorpusOptions, WorkOptions {
  /** The length of the longest n-grams, from 1 to 255. */
  order: number;
  /** The bytes of memory available. Work that needs more is refused as soon as that is known. */
  memory?: number;
  /** @internal */
  workers?: Workers;
  /** @internal */
  runJobs?: JobRunner;
}

/** Counting holds each token's id and, above order 1, the one before it and two arrays with a position and an index for it. */
const bytesPerToken = (order: number): number => (order > 1 ? 24 : 4);
/** A word, a count, a suffix and a first child. */
export const BYTES_PER_COUNT = 16;

// Count files spare the memory of the tokens, but not that of the distinct n-grams.
const WAYS_OUT =
  "lower the --order, or train on parts with --prune and nlp mix them; if only the text is too large, and its distinct n-grams fit, use nlp count, nlp merge and nlp train --counts";

function countEncoded(
  { ids, vocabulary, tokenizer, sentences }: EncodedCorpus,
  options: CountOptions,
): NgramCounts {
  options.workers?.reclaim();
  const tables: CountTable[] = [];
  let needed = ids.length * bytesPerToken(options.order);
  for (const table of countTables(ids, vocabulary.words.length, options.order, options.workers)) {
    tables.push(table);
    needed += table.words.length * BYTES_PER_COUNT;
    // The next order will be about as large as this one.
    if (tables.length < options.order)
      checkMemory(needed + table.words.length * BYTES_PER_COUNT, options.memory, WAYS_OUT);
    checkpoint(options, "Counting", tables.length, options.order);
  }
  return new NgramCounts(tables, vocabulary, tokenizer, sentences);
}

/**
 * Counts the n-grams of every order up to `order`. Boundary markers are added for you.
 *
 * @example countNgrams(["el gato duerme", "el gato come"], { order: 2 }).count("el gato") // 2
 */
export function countNgrams(corpus: Corpus, options: CountOptions): NgramCounts {
  checkOrder(options?.order);
  checkpoint(options, "Counting", 0, options.order);
  return countEncoded(encodeCorpus(corpus, options), options);
}

/** `countNgrams` for streamed text, one sentence a line, which may be longer than any string. */
export async function countNgramsStream(
  stream: TextStream,
  options: CountOptions,
): Promise<NgramCounts> {
  checkOrder(options?.order);
  return countEncoded(await readStream(stream, options), options);
}

function encodeCorpus(corpus: Corpus, options: CountOptions): EncodedCorpus {
  const reader = new CorpusReader(options);
  reader.encoder.addCorpus(corpus);
  return reader.finish(options.workers);
}

async function readStream(stream: TextStream, options: CountOptions): Promise<EncodedCorpus> {
  const reader = new CorpusReader(options);
  await encodeStream(stream, reader, options.runJobs, () => {
    checkMemory(reader.encoder.length * bytesPerToken(options.order), options.memory, WAYS_OUT);
    options.signal?.throwIfAborted();
  });
  return reader.finish(options.workers);
}
