/** @module @nlp/hmm */

export type { Sequence } from "./chain/alphabet.js";
export {
  chainLogProbability,
  distributionAfter,
  lengthDistribution,
  transitionTable,
} from "./chain/probability.js";
export { type SampleOptions, sampleChain, sampleHmm } from "./chain/sample.js";
export { entropyRate, stationaryDistribution } from "./chain/stationary.js";
export {
  createChain,
  createHmm,
  type Hmm,
  type Label,
  type MarkovChain,
  type Matrix,
  type TableFault,
  tableFaults,
} from "./chain/tables.js";
export type { BeamOptions } from "./decode/beam.js";
export { ImpossibleSequenceError, SequenceError } from "./decode/errors.js";
export {
  bestPath,
  bestPaths,
  type CandidatePosteriors,
  candidatePosteriors,
  type LocalScores,
  type ScoredPath,
} from "./decode/local-scores.js";
export { type Fit, type FitRun, fitHmm } from "./fit/baum-welch.js";
export type { Forbidden, TableName } from "./fit/distributions.js";
export {
  type EstimateChainOptions,
  type EstimateHmmOptions,
  estimateChain,
  estimateHmm,
} from "./fit/estimate.js";
export type { FitOptions } from "./fit/options.js";
export type { StateEdge } from "./kernels/inputs.js";
export { chainFromBytes, chainToBytes, hmmFromBytes, hmmToBytes } from "./model/binary.js";
export { hmmFromJson, hmmToJson } from "./model/json.js";
export { bestStatePath, type EmissionScores, type StateGraph } from "./model/own-scores.js";
export {
  logLikelihood,
  type PosteriorCell,
  type PosteriorPath,
  type Posteriors,
  posteriorPath,
  posteriors,
  posteriorTrellis,
} from "./model/posteriors.js";
export {
  beamSearch,
  type StatePath,
  type Trellis,
  type TrellisCell,
  viterbi,
  viterbiPaths,
  viterbiTrellis,
} from "./model/viterbi.js";
export * from "./tagger/index.js";
