/** @module @nlp/core */

export { type ReadCountsOptions, readCounts } from "./count-files/read.js";
export { writeCounts } from "./count-files/write.js";
export { type CountOptions, countNgrams, countNgramsStream } from "./counts/count.js";
export type { CountTable } from "./counts/induced-sort.js";
export { NgramCounts } from "./counts/ngram-counts.js";
export { InputError, LimitError, NlpError, OptionError, type Place } from "./errors.js";
export type { LanguageModel } from "./language-model.js";
export type { Progress, WorkOptions } from "./options.js";
export { createRandom, type Random } from "./random.js";
export type { Corpus } from "./text/encoder.js";
export {
  type Chunks,
  type LineBatch,
  readLines,
  readText,
  type TextSource,
  type TextStream,
} from "./text/lines.js";
export type { Normalization } from "./text/normalization.js";
export { proseToLines, splitSentences } from "./text/sentences.js";
export {
  type CustomTokenizer,
  createTokenizer,
  type Sentence,
  type TextOptions,
  Tokenizer,
  type TokenizerName,
  type TokenizerSettings,
} from "./text/tokenizer.js";
export {
  SENTENCE_END,
  SENTENCE_START,
  UNKNOWN,
  Vocabulary,
  type VocabularyOptions,
} from "./vocabulary.js";
