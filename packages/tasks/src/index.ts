/** @module @nlp/tasks */

export {
  type Classification,
  Classifier,
  type ClassifierOptions,
  createClassifier,
  type TrainClassifierOptions,
  trainClassifier,
} from "./classify.js";
export type { BootstrapOptions } from "./compare/bootstrap.js";
export { type Choice, type ChooseOptions, chooseModel } from "./compare/choose.js";
export {
  type CompareCorporaOptions,
  type CorpusDifference,
  compareCorpora,
  type TypicalNgram,
} from "./compare/corpora.js";
export {
  type ComparedModel,
  type Comparison,
  compareEvaluations,
  compareModels,
} from "./compare/models.js";
export {
  type Change,
  type Correction,
  Corrector,
  type CorrectorOptions,
  createCorrector,
} from "./correct/corrector.js";
export { filter } from "./filter/filter.js";
export type { FilterOptions } from "./filter/options.js";
export type { Bucket, DocumentScore } from "./filter/scores.js";
export {
  createKeyboard,
  Keyboard,
  type KeyboardOptions,
  type Replacement,
  type Suggestion,
} from "./keyboard/keyboard.js";
export { createSegmenter, type WordSegmenter } from "./keyboard/segment.js";
export {
  type Duplicate,
  type Leakage,
  type LeakageOptions,
  leakage,
  type NgramOverlap,
} from "./leakage.js";
export type { Named } from "./named.js";
export {
  type ReadDocumentsOptions,
  type ReadFieldOptions,
  readDocuments,
  readField,
  type SourceDocument,
} from "./read-documents.js";
export { type Parts, type SplitOptions, split, splitIndices } from "./split.js";
