// Reads text or count files into memory for as long as they fit there, and from then on passes them on as ids.
import {
  checkKind,
  checkOptions,
  checkOrder,
  END_ID,
  START_ID,
  type TextStream,
  type Workers,
  withRoom,
} from "@nlp/plumbing";
import type { ThreadOptions } from "@nlp/plumbing/node";
import {
  assemble,
  orderTooHigh,
  type ReadCountsOptions,
  readRows,
  settleWords,
  sumsBy,
} from "../count-files/read.js";
import { type RowReader, Rows } from "../count-files/rows.js";
import { CorpusReader, type EncodedCorpus, renumber } from "../counts/corpus-reader.js";
import { COUNT_OPTIONS, type CountOptions, countEncoded, countingBytes } from "../counts/count.js";
import { estimateDistinct } from "../counts/distinct.js";
import { encodeStream } from "../counts/encode-stream.js";
import type { NgramCounts } from "../counts/ngram-counts.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { Vocabulary } from "../vocabulary.js";
import { encodeInThreads, inSharedMemory } from "./count.js";
import { inputMeter } from "./read.js";

/** The size of what has been read so far. */
export interface CorpusSize {
  /** What counting it in memory would take, the words aside. */
  bytes: number;
  /** Distinct ones. 0 while text is still being read. */
  ngrams: number;
  /** What the words take, in memory or not. */
  wordBytes: number;
  /** The bytes of files that have been read, and that there are, when that is known. */
  input?: { done: number; total: number };
}

/** Takes what does not fit in memory, under provisional ids. The arrays that it is shown are reused. */
export interface Spool {
  /** The most threads that may read text. Each holds words of its own. */
  readingThreads?: number;
  /** Asked after each block, and for text again at the end. Once a corpus does not fit, all of it goes to `write`. */
  fits(size: CorpusSize): boolean;
  /**
   * If `length` is above 0, rows of that many ids and a count. Otherwise a piece of text, with
   * sentences laid out as `<s> … </s>`, whose first `-length` ids repeat the end of the piece before.
   */
  write(length: number, ids: Int32Array): void;
}

/** What is known of a corpus once all of it has gone to a spool. */
export interface SpooledCorpus {
  vocabulary: Vocabulary;
  tokenizer: Tokenizer;
  /** Each word's count, by its id in the vocabulary. That of `<s>` is 0. */
  unigrams: Float64Array;
  /** Provisional id `p` stands for `ids[p]` or, if subwords were learned, for `ids` from `starts[p]` up to `starts[p + 1]`. */
  translation: { ids: Int32Array; starts?: Int32Array };
}

const PIECE_IDS = 1 << 18;
/** A margin below the encoder's limit. */
const MOST_TOKENS = 900_000_000;
/** A row, twice more while its arrays double, and its place in a table. */
const BYTES_PER_ROW = 44;
const BYTES_PER_WORD = 240;
const BYTES_PER_CHARACTER = 6;
/** Learning subwords keeps the pairs of every character. */
const BYTES_PER_MERGED_CHARACTER = 100;

const checkSpool = (spool: Spool): void =>
  checkKind(
    "spool",
    typeof spool?.fits === "function" && spool.write,
    "an object with fits and write",
  );

/** Measures a list of words that grows: their strings, and their places in several tables. */
function wordMeter(bytesPerCharacter = BYTES_PER_CHARACTER): (words: readonly string[]) => number {
  let measured = 0;
  let bytes = 0;
  return (words) => {
    while (measured < words.length)
      bytes += BYTES_PER_WORD + bytesPerCharacter * words[measured++].length;
    return bytes;
  };
}

/** If none repeats. */
function mostNgrams(tokens: number, words: number, order: number): number {
  let ngrams = 0;
  for (let length = 1; length <= order; length++) ngrams += Math.min(tokens, words ** length);
  return ngrams;
}

/** Takes the ids out of a reader, and counts its words. */
class TextSpooler {
  private counts = new Float64Array(0);
  /** How many of the encoder's first ids have been written already. */
  private overlap = 0;

  constructor(
    private readonly reader: CorpusReader,
    private readonly order: number,
    private readonly spool: Spool,
  ) {}

  /** Writes all but the last `held` ids. */
  drain(held: number): void {
    const { encoder, words } = this.reader;
    const { ids } = encoder;
    const end = encoder.length - held;
    if (end <= this.overlap) return;
    const counts = withRoom(this.counts, words.length);
    this.counts = counts;
    for (let at = this.overlap; at < end; at++) counts[ids[at]]++;
    for (let start = this.overlap; start < end; start += PIECE_IDS) {
      const before = Math.min(start, this.order);
      this.spool.write(-before, ids.subarray(start - before, Math.min(end, start + PIECE_IDS)));
    }
    this.overlap = Math.min(end, this.order);
    // A new array the first time, when this one is as large as memory allowed.
    if (ids.length > 8 * PIECE_IDS) encoder.ids = new Int32Array(4 * PIECE_IDS);
    encoder.ids.set(ids.subarray(end - this.overlap, encoder.length));
    encoder.length = this.overlap + held;
  }

  finish(): SpooledCorpus {
    const { reader } = this;
    this.drain(0);
    let counts: Float64Array = this.counts.subarray(0, reader.words.length);
    let ids = Int32Array.from(counts.keys());
    let starts: Int32Array | undefined;
    if (reader.merges !== undefined) {
      const pieces = reader.learnSubwords(counts);
      ids = Int32Array.from(pieces.flat());
      counts = Float64Array.from(pieces.flatMap((own, word) => own.map(() => counts[word])));
      starts = new Int32Array(pieces.length + 1);
      for (const [word, { length }] of pieces.entries()) starts[word + 1] = starts[word] + length;
    }
    const { vocabulary, newIds } = reader.settleVocabulary(
      sumsBy(ids, counts, reader.words.length),
    );
    renumber(ids, newIds, ids);
    return spooled(vocabulary, reader.tokenizer, counts, { ids, starts });
  }
}

function spooled(
  vocabulary: Vocabulary,
  tokenizer: Tokenizer,
  counts: Float64Array,
  translation: SpooledCorpus["translation"],
): SpooledCorpus {
  const unigrams = sumsBy(translation.ids, counts, vocabulary.words.length);
  unigrams[START_ID] = 0;
  return { vocabulary, tokenizer, unigrams, translation };
}

/** A function of its own, so that the reader's arrays are garbage before counting begins. */
async function encodeOrSpool(
  stream: TextStream,
  options: CountOptions & ThreadOptions,
  spool: Spool,
  workers: Workers,
): Promise<EncodedCorpus | SpooledCorpus> {
  const { order, threads, signal } = options;
  const reader = new CorpusReader(options);
  const { encoder, words } = reader;
  const learnsSubwords = reader.merges !== undefined;
  const measure = wordMeter(learnsSubwords ? BYTES_PER_MERGED_CHARACTER : undefined);
  const meter = inputMeter(stream);
  let spooler: TextSpooler | undefined;
  const fits = (tokens: number, ngrams: number): boolean => {
    const bytes = tokens > MOST_TOKENS ? Infinity : countingBytes(tokens, ngrams, order);
    return spool.fits({ bytes, ngrams, wordBytes: measure(words), input: meter() });
  };
  await encodeStream(stream, reader, encodeInThreads(spool.readingThreads ?? threads), () => {
    signal?.throwIfAborted();
    if (!fits(encoder.length, 0) && encoder.length > 0)
      spooler ??= new TextSpooler(reader, order, spool);
    // The last id is `</s>`, which goes again if its line turns out to continue.
    spooler?.drain(1);
  });
  const ids = encoder.ids.subarray(0, encoder.length);
  if (!spooler && ids.length > 0) {
    // At worst each character becomes a subword.
    const tokens = learnsSubwords
      ? ids.reduce((sum, id) => sum + words[id].length + 1, 0)
      : ids.length;
    const isSmall =
      fits(tokens, mostNgrams(tokens, learnsSubwords ? tokens : words.length, order)) ||
      (!learnsSubwords && fits(tokens, estimateDistinct(ids, order)));
    if (!isSmall) spooler = new TextSpooler(reader, order, spool);
  }
  return spooler ? spooler.finish() : reader.finish(workers);
}

/** `countNgramsStream` if the text fits, by the spool's judgement. This is the first step of `trainStream`. */
export async function countOrSpool(
  stream: TextStream,
  options: Omit<CountOptions, "memory"> & ThreadOptions,
  spool: Spool,
): Promise<NgramCounts | SpooledCorpus> {
  checkOrder(options?.order);
  checkOptions(options as CountOptions & ThreadOptions, [...COUNT_OPTIONS, "threads"]);
  checkSpool(spool);
  return inSharedMemory(options, async (workers) => {
    const count = (corpus: EncodedCorpus | SpooledCorpus): NgramCounts | SpooledCorpus =>
      "ids" in corpus ? countEncoded(corpus, options, workers) : corpus;
    return encodeOrSpool(stream, options, spool, workers).then(count);
  });
}

/** Writes the rows of one length that have a count, each with all its words. */
function writeRows(rows: readonly Rows[], length: number, spool: Spool, piece: Int32Array): void {
  const { size, counts } = rows[length - 1];
  let end = 0;
  for (let row = 0; row < size; row++) {
    if (counts[row] === 0) continue;
    for (let level = length - 1, at = row; level >= 0; at = rows[level--].contexts[at])
      piece[end + level] = rows[level].words[at];
    piece[end + length] = counts[row];
    end += length + 1;
    if (end + length < piece.length) continue;
    spool.write(length, piece.subarray(0, end));
    end = 0;
  }
  if (end > 0) spool.write(length, piece.subarray(0, end));
}

/**
 * `readCounts` if the files fit, by the spool's judgement. This is the first step of `trainFromCountFiles`.
 * Whether spooled counts are those of some text is left for the caller to check.
 */
export async function readCountsOrSpool(
  stream: TextStream,
  options: Omit<ReadCountsOptions, "memory"> & { order: number },
  spool: Spool,
): Promise<NgramCounts | SpooledCorpus> {
  const order = checkOrder(options?.order);
  checkSpool(spool);
  const measure = wordMeter();
  const meter = inputMeter(stream);
  let piece: Int32Array | undefined;
  let unigrams = new Float64Array(END_ID + 1);
  /** The most words in a row that does not end a sentence. */
  let longestOpen = 0;
  const watch = (reader: RowReader): void => {
    const { size, rows, spellings } = reader;
    // Each word is numbered twice: as the files spell it, and as the model does.
    const wordBytes = 1.5 * measure(spellings);
    const input = meter();
    const fits = spool.fits({ bytes: size * BYTES_PER_ROW, ngrams: size, wordBytes, input });
    if (size === 0 || (fits && !piece)) return;
    const isFirst = !piece;
    piece ??= new Int32Array(PIECE_IDS);
    unigrams = withRoom(unigrams, spellings.length);
    rows[0].addCountsTo(unigrams);
    for (let length = 1; length <= rows.length; length++) {
      if (length > longestOpen && rows[length - 1].goesOn) longestOpen = length;
      writeRows(rows, length, spool, piece);
    }
    reader.clear();
    // These are as large as memory allowed.
    if (isFirst) for (const level of rows.keys()) rows[level] = new Rows();
  };
  return inSharedMemory({ threads: 1 }, (workers) =>
    readRows(stream, options, watch, (reading) => {
      if (!piece) return assemble(reading, options, workers);
      const { length } = reading.reader.rows;
      if (order > length && longestOpen === length) throw orderTooHigh(length);
      const { tokenizer, vocabulary, ids } = settleWords(reading, unigrams, options);
      return spooled(vocabulary, tokenizer, unigrams, { ids });
    }),
  );
}
