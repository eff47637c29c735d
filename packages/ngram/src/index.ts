/** @module @nlp/ngram */

export type { State } from "@nlp/core";
export { writeArpa } from "./arpa/write.js";
export type { ExplainOptions, Explanation, Factor } from "./ask/chain-rule.js";
export { type BackoffStep, explain, type ModelFactor } from "./ask/explain.js";
export {
  explainFractions,
  type FractionExplanation,
  type FractionFactor,
  type FractionOptions,
  hasFractions,
} from "./ask/fractions.js";
export {
  type GeneratedSentence,
  type GenerateOptions,
  generate,
  generateSentences,
} from "./ask/generate.js";
export type { Prediction, PredictOptions } from "./ask/predict.js";
export {
  type SentenceLengthOptions,
  type SentenceLengths,
  sentenceLengths,
} from "./ask/sentence-lengths.js";
export { CacheModel } from "./cache/cache-model.js";
export { fitCache } from "./cache/fit-cache.js";
export type { CacheOptions } from "./cache/weights.js";
export { fitMixture, type MixtureFit } from "./combine/fit-mixture.js";
export { type MixOptions, mix } from "./combine/mix.js";
export { type PruneOptions, prune } from "./combine/prune.js";
export { modelFromBytes, modelToBytes } from "./file/binary.js";
export { modelToCompactBytes } from "./file/compact.js";
export type { LoadOptions } from "./file/description.js";
export type { ReadModelOptions } from "./file/options.js";
export { readModel } from "./file/read.js";
export { NgramModel, type SentenceScore, type TokenScore } from "./model.js";
export {
  type TrainFromCountsOptions,
  type TrainOptions,
  train,
  trainFromCountFiles,
  trainStream,
} from "./train.js";
