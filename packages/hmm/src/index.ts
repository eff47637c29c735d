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
  type AnyHmm,
  createChain,
  createHmm,
  type Hmm,
  type Label,
  type MarkovChain,
  type Matrix,
  type SeriesHmm,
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
export { builtInEmissions } from "./emissions/built-in.js";
export type {
  Emission,
  Family,
  Measurement,
  NumberTable,
  NumericEmission,
  Series,
} from "./emissions/emission.js";
export {
  type Covariance,
  type Gaussian,
  type GaussianTables,
  gaussian,
  type Nested,
} from "./emissions/gaussian.js";
export {
  type GaussianFamilyOptions,
  type GaussianMixture,
  type GaussianMixtureTables,
  gaussianFamily,
  gaussianMixture,
} from "./emissions/mixture.js";
export {
  type Multinomial,
  type MultinomialTables,
  multinomial,
  multinomialFamily,
} from "./emissions/multinomial.js";
export { ObservationError } from "./emissions/numbers.js";
export {
  defineEmission,
  type EmissionDefinition,
  type OwnEmission,
  type OwnFamily,
} from "./emissions/own.js";
export { type Poisson, type PoissonTables, poisson, poissonFamily } from "./emissions/poisson.js";
export { fitHmm } from "./fit/baum-welch.js";
export type { Forbidden, TableName } from "./fit/distributions.js";
export {
  type EstimateChainOptions,
  type EstimateHmmOptions,
  type EstimateSeriesOptions,
  estimateChain,
  estimateHmm,
} from "./fit/estimate.js";
export type { FitOptions, SeriesFitOptions, SharedFitOptions } from "./fit/options.js";
export type { Fit, FitOf, FitRun, FitScore } from "./fit/result.js";
export type { EmissionScores } from "./kernels/block-rows.js";
export type { StateEdge } from "./kernels/inputs.js";
export { chainFromBytes, chainToBytes, hmmFromBytes, hmmToBytes } from "./model/binary.js";
export { createFilter, type Filter, type FilterReading, type Forecast } from "./model/filter.js";
export { hmmFromJson, hmmToJson } from "./model/json.js";
export { bestStatePath, type StateGraph } from "./model/own-scores.js";
export {
  logLikelihood,
  type PosteriorCell,
  type PosteriorPath,
  type Posteriors,
  posteriorPath,
  posteriors,
  posteriorTrellis,
} from "./model/posteriors.js";
export type { HmmOf, Observations } from "./model/prepared.js";
export type { EmissionKinds, ReadHmmOptions } from "./model/saved-emission.js";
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
