import {
  blamingOnlySource,
  checkMemory,
  checkOptions,
  checkOrder,
  checkpoint,
  countFault,
  END_ID,
  InputError,
  MARKERS,
  MAXIMUM_ORDER,
  markerAsUnknown,
  noWorkers,
  OptionError,
  quote,
  type TextStream,
  textSources,
  WORK_OPTIONS,
  type Workers,
  type WorkOptions,
  withOverhead,
} from "@nlp/plumbing";
import { CorpusReader, renumber } from "../counts/corpus-reader.js";
import { BYTES_PER_COUNT } from "../counts/count-table.js";
import { NgramCounts } from "../counts/ngram-counts.js";
import { spacedLike } from "../text/foreign-words.js";
import { agreedTokenizer } from "../text/saved-tokenizer.js";
import { createTokenizer, type TextOptions, type Tokenizer } from "../text/tokenizer.js";
import { checkVocabularyOptions, type Vocabulary, type VocabularyOptions } from "../vocabulary.js";
import { CountCursor } from "./cursor.js";
import { RowReader, Rows } from "./rows.js";
import { CountSettings, mixedSettings } from "./settings.js";
import { TableBuilder } from "./tables.js";

/**
 * The files say how their text was tokenized, so `tokenizer` is needed only to hand back a function
 * of your own. Plain files may be given a `normalization` of form and case, which is applied to
 * their words. Otherwise these two options must agree with the files.
 */
export interface ReadCountsOptions extends TextOptions, WorkOptions {
  /** Longer n-grams are skipped. That of the longest n-grams by default. */
  order?: number;
  vocabulary?: VocabularyOptions;
  /** The bytes of memory available. Counts that need more are refused as soon as that is known. */
  memory?: number;
}

/** A context, a word and a count, and then their place in a table. */
const BYTES_PER_ROW = 12 + BYTES_PER_COUNT;

/** Plain files' words can still be given a normal form and a case, but not be split again. */
function tokenizerOf({ tokenizer: saved }: CountSettings, options: TextOptions): Tokenizer {
  const { tokenizer, normalization } = options;
  const { form, lowercase } = normalization ?? {};
  const plain = createTokenizer({ normalization: { form, lowercase } });
  return agreedTokenizer(saved ?? plain.settings, { tokenizer, normalization });
}

/** Another toolkit's words have not been normalised, and the model will normalise its input. */
function normalWord(spelling: string, tokenizer: Tokenizer): string {
  const word = tokenizer.normalize(spelling);
  if (word !== "" && !word.includes(" ")) return word;
  throw new InputError(
    `normalising turns the word ${quote(spelling)} into ${quote(word)}, which is not one word; count the text again with this \`normalization\``,
  );
}

/** The rows read so far, and what the files have said of their tokenizer. */
export interface CountReading {
  reader: RowReader;
  settings: CountSettings;
}

export const orderTooHigh = (longest: number): OptionError =>
  new OptionError("order", `must not exceed that of the counts, ${longest}`);

/** The tokenizer, the vocabulary, and its id for each word of the rows, whose counts are `unigrams`. */
export function settleWords(
  { reader: { spellings }, settings }: CountReading,
  unigrams: Float64Array,
  options: ReadCountsOptions,
): { tokenizer: Tokenizer; vocabulary: Vocabulary; ids: Int32Array } {
  const isPlain = !settings.tokenizer;
  let tokenizer = tokenizerOf(settings, options);
  if (isPlain) tokenizer = spacedLike(spellings, tokenizer);
  const reader = new CorpusReader({ tokenizer, vocabulary: options.vocabulary });
  const ids = Int32Array.from(spellings, (spelling, id) => {
    if (id < MARKERS.length) return id;
    return reader.idOf(markerAsUnknown(isPlain ? normalWord(spelling, tokenizer) : spelling));
  });
  if (tokenizer.settings.merges) reader.addSubwords(tokenizer.settings.merges);
  const counts = sumsBy(ids, unigrams, reader.words.length);
  const { vocabulary, newIds } = reader.settleVocabulary(counts);
  renumber(ids, newIds, ids);
  if (unigrams[END_ID] === 0) throw countFault(vocabulary, ["</s>"], "is missing");
  if (!isPlain && settings.sentences !== unigrams[END_ID]) throw mixedSettings();
  return { tokenizer, vocabulary, ids };
}

/** Element `id` of the result sums the counts of the words that have that id. */
export function sumsBy(ids: Int32Array, counts: Float64Array, size: number): Float64Array {
  const sums = new Float64Array(size);
  for (let word = 0; word < ids.length; word++) sums[ids[word]] += counts[word];
  return sums;
}

export function assemble(
  reading: CountReading,
  options: ReadCountsOptions,
  workers: Workers,
): NgramCounts {
  const { rows, spellings } = reading.reader;
  if (rows.length === 0) throw new InputError("there are no counts");
  const { order = rows.length } = options;
  if (order > rows.length && rows[rows.length - 1].goesOn) throw orderTooHigh(rows.length);
  const unigrams = rows[0].addCountsTo(new Float64Array(spellings.length));
  const { tokenizer, vocabulary, ids } = settleWords(reading, unigrams, options);
  // Each order's rows are let go as its table is built.
  const builder = new TableBuilder(vocabulary, ids, rows.shift() as Rows, workers);
  for (let length = 2; length <= order; length++) {
    workers.reclaim();
    builder.add(rows.shift() ?? new Rows());
    checkpoint(options, "Sorting counts", length, order);
  }
  const { tables, sentences } = builder;
  return new NgramCounts({
    tables,
    vocabulary,
    tokenizer,
    sentences,
    hasFixedWords: options.vocabulary?.words !== undefined,
  });
}

/**
 * Reads count files in SRILM's text format. Lines may come in any order, and the counts of a
 * repeated n-gram are summed. The result is the same as that of counting the text.
 *
 * @example train(await readCounts(textFiles("corpus.counts.gz"), { order: 3 }))
 */
export async function readCounts(
  stream: TextStream,
  options: ReadCountsOptions = {},
): Promise<NgramCounts> {
  return readCountsWith(stream, options, noWorkers);
}

/** `readCounts` into arrays of the given threads. */
export function readCountsWith(
  stream: TextStream,
  options: ReadCountsOptions,
  workers: Workers,
): Promise<NgramCounts> {
  const check = ({ size, spellings }: RowReader): void =>
    checkMemory(
      withOverhead(size * BYTES_PER_ROW, spellings.length),
      options.memory,
      "lower `order`, or in Node use `trainFromCountFiles()`, which need not hold them all",
    );
  return readRows(stream, options, check, (reading) => assemble(reading, options, workers));
}

/** Reads the files' rows, shows them to `watch` now and then, and hands them to `finish`. */
export async function readRows<Result>(
  stream: TextStream,
  options: ReadCountsOptions,
  watch: (reader: RowReader) => void,
  finish: (reading: CountReading) => Result,
): Promise<Result> {
  checkOptions(options, [
    "order",
    "tokenizer",
    "normalization",
    "vocabulary",
    "memory",
    ...WORK_OPTIONS,
  ]);
  const reader = new RowReader(checkOrder(options.order ?? MAXIMUM_ORDER));
  checkVocabularyOptions(options.vocabulary ?? {});
  const settings = new CountSettings();
  const sources = textSources(stream);
  for (const source of sources) {
    const cursor = new CountCursor(source, settings, () => options.signal?.throwIfAborted());
    try {
      while (await cursor.refill()) {
        reader.addLoaded(cursor);
        watch(reader);
      }
    } finally {
      await cursor.close();
    }
  }
  try {
    return finish({ reader, settings });
  } catch (error) {
    throw blamingOnlySource(error, sources);
  }
}
