export { InputError, LimitError, NlpError, OptionError, type Place } from "./errors.js";
export { checksum } from "./file/checksum.js";
export {
  type Container,
  checkBytes,
  concatenate,
  containerParts,
  damaged,
  decodeContainer,
  encodeContainer,
  headerEnd,
  isContainer,
  openContainer,
  requireSection,
  type Section,
} from "./file/container.js";
export { SETTINGS_PREFIX } from "./file/settings-line.js";
export { addToFingerprint, formatFingerprint } from "./fingerprint.js";
export { intern } from "./intern.js";
export { type JobRunner, runHere } from "./jobs.js";
export { jsonNumber } from "./json.js";
export { checkMemory, checkOrder, MAXIMUM_ORDER, withOverhead } from "./limits.js";
export {
  END_ID,
  isMarker,
  isPredicted,
  MARKERS,
  markerAsUnknown,
  SENTENCE_END,
  SENTENCE_START,
  SPACE,
  START_ID,
  UNKNOWN,
  UNKNOWN_ID,
} from "./markers.js";
export { gather, sharedArray, withRoom } from "./memory.js";
export {
  checkChoice,
  checkDistribution,
  checkFlag,
  checkIterable,
  checkKind,
  checkModel,
  checkNumber,
  checkObject,
  checkOptions,
  checkpoint,
  type Progress,
  pickOptions,
  refuseOptions,
  sumsToOne,
  WORK_OPTIONS,
  type WorkOptions,
} from "./options.js";
export { quote } from "./quote.js";
export { createRandom, drawIndex, type Random, randomOf } from "./random.js";
export {
  continuationCounts,
  countsOfCounts,
  findNgram,
  findWord,
  locateNgram,
} from "./sorted-table.js";
export { foreignState, newStateMark, notAnId } from "./state-mark.js";
export { surprisalOfLog10 } from "./surprisal.js";
export { otherApostrophes } from "./text/apostrophes.js";
export {
  type Block,
  decodeLines,
  LINE_FEED,
  type LineBatch,
  lineBlocks,
  notUtf8,
  placedBlocks,
  readLines,
  readText,
  splitBlock,
  wholeText,
} from "./text/lines.js";
export { JOINED_FILES } from "./text/not-text.js";
export {
  allBytes,
  type Chunks,
  checkChunks,
  checkedChunks,
  peek,
  sentenceSources,
  type TextSource,
  type TextStream,
  textSources,
} from "./text/sources.js";
export { hashSpelling, MISSING, mix, plainRun, SpellingTable } from "./text/spelling-table.js";
export {
  firstAtLeast,
  noWorkers,
  type ParallelPass,
  partStart,
  partsFor,
  toOffsets,
  type Workers,
} from "./workers.js";
