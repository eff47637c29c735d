import {
  COUNTING_OPTIONS,
  checkMemory,
  checkOptions,
  checkOrder,
  checkpoint,
  type JobRunner,
  noWorkers,
  runHere,
  type TextStream,
  type Workers,
  type WorkOptions,
  withOverhead,
} from "@nlp/plumbing";
import type { Corpus } from "../text/encoder.js";
import { type CorpusOptions, CorpusReader, type EncodedCorpus } from "./corpus-reader.js";
import { BYTES_PER_COUNT, type CountTable } from "./count-table.js";
import { encodeStream } from "./encode-stream.js";
import { countTables } from "./induced-sort.js";
import { NgramCounts } from "./ngram-counts.js";

/** What to count, and how to read the text. */
export interface CountOptions extends CorpusOptions, WorkOptions {
  /** The length of the longest n-grams, from 1 to 255. */
  order: number;
  /** The bytes of memory available. Work that needs more is refused as soon as that is known. */
  memory?: number;
}

export const COUNT_OPTIONS = ["order", ...COUNTING_OPTIONS] as const;

/** Each token's id and, above order 1, the one before it and two arrays with a position and an index for it. */
export const countingBytes = (tokens: number, ngrams: number, order: number): number =>
  tokens * (order > 1 ? 24 : 4) + ngrams * BYTES_PER_COUNT;

function checkRoom(
  tokens: number,
  words: number,
  ngrams: number,
  options: CountOptions,
  workers: Workers,
): void {
  checkMemory(
    withOverhead(countingBytes(tokens, ngrams, options.order), words, workers.threadsFor(tokens)),
    options.memory,
    "lower `order`, or in Node use `trainStream()` or `countToFile()`, which need not hold it all",
  );
}

export function countEncoded(
  { ids, ...reading }: EncodedCorpus,
  options: CountOptions,
  workers: Workers,
): NgramCounts {
  const words = reading.vocabulary.words.length;
  workers.reclaim();
  const tables: CountTable[] = [];
  let ngrams = 0;
  for (const table of countTables(ids, words, options.order, workers)) {
    tables.push(table);
    ngrams += table.words.length;
    // The next order will be about as large as this one.
    if (tables.length < options.order)
      checkRoom(ids.length, words, ngrams + table.words.length, options, workers);
    checkpoint(options, "Counting", tables.length, options.order);
  }
  return new NgramCounts({ tables, ...reading });
}

function encodeCorpus(corpus: Corpus, options: CountOptions): EncodedCorpus {
  const reader = new CorpusReader(options);
  reader.encoder.addCorpus(corpus);
  return reader.finish(noWorkers);
}

/**
 * Counts the n-grams of every order up to `order`. Boundary markers are added for you.
 *
 * @example countNgrams(["el gato duerme", "el gato come"], { order: 2 }).count("el gato") // 2
 */
export function countNgrams(corpus: Corpus, options: CountOptions): NgramCounts {
  checkOrder(options?.order);
  checkpoint(checkOptions(options, COUNT_OPTIONS), "Counting", 0, options.order);
  return countEncoded(encodeCorpus(corpus, options), options, noWorkers);
}

/** `countNgrams` for streamed text, one sentence a line, which may be longer than any string. */
export async function countNgramsStream(
  stream: TextStream,
  options: CountOptions,
): Promise<NgramCounts> {
  checkOrder(options?.order);
  return countStreamWith(stream, checkOptions(options, COUNT_OPTIONS), noWorkers, runHere);
}

/** `countNgramsStream` on the given threads. */
export function countStreamWith(
  stream: TextStream,
  options: CountOptions,
  workers: Workers,
  runJobs: JobRunner,
): Promise<NgramCounts> {
  // A function of its own, so that the reader's arrays are garbage before counting begins.
  const encode = async (): Promise<EncodedCorpus> => {
    const reader = new CorpusReader(options);
    await encodeStream(stream, reader, runJobs, () => {
      checkRoom(reader.encoder.length, reader.words.length, 0, options, noWorkers);
      options.signal?.throwIfAborted();
    });
    return reader.finish(workers);
  };
  return encode().then((corpus) => countEncoded(corpus, options, workers));
}
