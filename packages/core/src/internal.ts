// What the other @nlp packages build on. Applications need only the main entry.

export { commonVocabulary, type VocabularyView } from "./common-vocabulary.js";
export { checkMemory, checkOrder, MAXIMUM_ORDER } from "./counts/count.js";
export { encodeTask } from "./counts/encode-stream.js";
export {
  continuationCounts,
  countsOfCounts,
  findNgram,
  findWord,
  locateNgram,
} from "./counts/ngram-counts.js";
export { countingKernels } from "./counts/sort-kernels.js";
export {
  type Crew,
  firstAtLeast,
  type Kernel,
  partStart,
  partsFor,
  solo,
  toOffsets,
} from "./crew.js";
export { quote } from "./errors.js";
export { checksum } from "./file/checksum.js";
export {
  type Container,
  type ContainerSource,
  checkBytes,
  concatenate,
  containerParts,
  damaged,
  decodeContainer,
  encodeContainer,
  isContainer,
  requireSection,
  type Section,
} from "./file/container.js";
export { type JobRunner, runHere } from "./jobs.js";
export { jsonNumber } from "./json.js";
export { checkModel } from "./language-model.js";
export { type LineScores, lineScorerOf } from "./line-scorer.js";
export { gather, sharedArray, withRoom } from "./memory.js";
export {
  checkChoice,
  checkDistribution,
  checkFlag,
  checkIterable,
  checkKind,
  checkNumber,
  checkObject,
  checkOptions,
  checkpoint,
} from "./options.js";
export { drawIndex, randomOf } from "./random.js";
export { contextIds, contextTokens, tokenId } from "./text/context.js";
export { Encoder, encodeDev } from "./text/encoder.js";
export { fieldQueue } from "./text/field-queue.js";
export {
  decodeLines,
  LINE_FEED,
  lineBlocks,
  splitBlock,
  textSources,
  wholeText,
} from "./text/lines.js";
export { otherApostrophes } from "./text/normalization.js";
export { JOINED_FILES } from "./text/not-text.js";
export { isDefaultReading, SETTINGS_PREFIX } from "./text/same-reading.js";
export { MISSING, SpellingTable } from "./text/spelling-table.js";
export { restoreTokenizer, SPACE } from "./text/tokenizer.js";
export {
  checkVocabularyOptions,
  END_ID,
  formatFingerprint,
  intern,
  isMarker,
  isPredicted,
  START_ID,
  UNKNOWN_ID,
} from "./vocabulary.js";
