import {
  checkMemory,
  checkOptions,
  checkOrder,
  checkpoint,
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

/** The vocabulary, and its id for each word of the rows. */
function vocabularyOf(
  { spellings, rows: [unigrams] }: RowReader,
  tokenizer: Tokenizer,
  isPlain: boolean,
  options?: VocabularyOptions,
): { vocabulary: Vocabulary; ids: Int32Array } {
  const reader = new CorpusReader({ tokenizer, vocabulary: options });
  const ids = Int32Array.from(spellings, (spelling, id) => {
    if (id < MARKERS.length) return id;
    return reader.idOf(markerAsUnknown(isPlain ? normalWord(spelling, tokenizer) : spelling));
  });
  if (tokenizer.settings.merges) reader.addSubwords(tokenizer.settings.merges);
  const counts = new Float64Array(reader.words.length);
  for (let row = 0; row < unigrams.size; row++)
    counts[ids[unigrams.words[row]]] += unigrams.counts[row] >>> 0;
  const { vocabulary, newIds } = reader.settleVocabulary(counts);
  return { vocabulary, ids: renumber(ids, newIds, ids) };
}

function assemble(
  reader: RowReader,
  settings: CountSettings,
  options: ReadCountsOptions,
  workers: Workers,
): NgramCounts {
  const { rows } = reader;
  if (rows.length === 0) throw new InputError("there are no counts");
  const { order = rows.length } = options;
  const { words, size } = rows[rows.length - 1];
  // Orders above the longest sentence are empty.
  if (order > rows.length && words.subarray(0, size).some((word) => word !== END_ID))
    throw new OptionError("order", `must not exceed that of the counts, ${rows.length}`);
  const isPlain = !settings.tokenizer;
  let tokenizer = tokenizerOf(settings, options);
  if (isPlain) tokenizer = spacedLike(reader.spellings, tokenizer);
  const { vocabulary, ids } = vocabularyOf(reader, tokenizer, isPlain, options.vocabulary);
  // Each order's rows are let go as its table is built.
  const builder = new TableBuilder(vocabulary, ids, rows.shift() as Rows, workers);
  if (!isPlain && settings.sentences !== builder.sentences) throw mixedSettings();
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
export async function readCountsWith(
  stream: TextStream,
  options: ReadCountsOptions,
  workers: Workers,
): Promise<NgramCounts> {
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
  const check = (): void => {
    options.signal?.throwIfAborted();
    const rows = reader.rows.reduce((sum, { size }) => sum + size, 0);
    checkMemory(
      withOverhead(rows * BYTES_PER_ROW, reader.spellings.length),
      options.memory,
      "lower `order`, or sum the files with `mergeCounts()` first, since repeated and unsorted lines take more",
    );
  };
  const sources = textSources(stream);
  for (const source of sources) {
    const cursor = new CountCursor(source, settings, check);
    try {
      while (await cursor.refill()) reader.addLoaded(cursor);
    } finally {
      await cursor.close();
    }
  }
  try {
    return assemble(reader, settings, options, workers);
  } catch (error) {
    if (!(error instanceof InputError) || sources.length !== 1) throw error;
    throw new InputError(error.reason, { source: sources[0].name });
  }
}
