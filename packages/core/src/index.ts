/** @module @nlp/core */

export type { Progress, WorkOptions } from "@nlp/plumbing";
export {
  type Chunks,
  createRandom,
  END_ID,
  InputError,
  LimitError,
  type LineBatch,
  NlpError,
  OptionError,
  type Place,
  type Random,
  readLines,
  readText,
  SENTENCE_END,
  SENTENCE_START,
  START_ID,
  type TextSource,
  type TextStream,
  UNKNOWN,
  UNKNOWN_ID,
} from "@nlp/plumbing";
export { type ReadCountsOptions, readCounts } from "./count-files/read.js";
export { writeCounts } from "./count-files/write.js";
export { type CountOptions, countNgrams, countNgramsStream } from "./counts/count.js";
export type { CountTable } from "./counts/count-table.js";
export { NgramCounts } from "./counts/ngram-counts.js";
export { commonVocabulary, type VocabularyView } from "./model/common-vocabulary.js";
export { completeModel } from "./model/complete-model.js";
export type { CompleteModel, LanguageModel } from "./model/language-model.js";
export { LineScorer, type LineScores, lineScorerOf } from "./model/line-scorer.js";
export { hashState, type State, sameState } from "./model/state.js";
export { log10UnknownShare } from "./model/unknown-words.js";
export { contextTokens } from "./text/context.js";
export { type Corpus, Encoder, encodeDev } from "./text/encoder.js";
export { tokenizerForWords } from "./text/foreign-words.js";
export type { Normalization } from "./text/normalization.js";
export { refusingRawText } from "./text/pieces.js";
export { isDefaultReading } from "./text/same-reading.js";
export { restoreTokenizer } from "./text/saved-tokenizer.js";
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
export { Vocabulary, type VocabularyOptions } from "./vocabulary.js";
