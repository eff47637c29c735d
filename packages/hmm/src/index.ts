export type { BeamOptions } from "./decode/beam.js";
export { ImpossibleSequenceError } from "./decode/errors.js";
export {
  bestPath,
  bestPaths,
  type CandidatePosteriors,
  candidatePosteriors,
  type LocalScores,
  type ScoredPath,
} from "./decode/local-scores.js";
export * from "./tagger/index.js";
