/** @module @nlp/ctc */

export { type Alignment, align } from "./align.js";
export type { AlphabetOptions, Labels } from "./alphabet.js";
export { createDecoder, type DecodeOptions, type Decoder, type DecoderOptions } from "./decoder.js";
export { type ErrorRates, errorRates } from "./error-rates.js";
export type { Frames, Tensor } from "./frames.js";
export { type NbestOptions, readNbest } from "./nbest.js";
export {
  type Candidate,
  type NbestList,
  type Rescored,
  rescore,
  tuneRescoring,
} from "./rescore.js";
export type { DecoderStream, Hypothesis, PartialResult } from "./stream.js";
export type { Word } from "./transcript.js";
export { type Example, tuneDecoder } from "./tune.js";
export type { Tuning } from "./weight-search.js";
export type { Weights } from "./weights.js";
