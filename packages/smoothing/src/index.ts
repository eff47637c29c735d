/** @module @nlp/smoothing */

export {
  checkEstimateOptions,
  type Estimate,
  type EstimateOptions,
  estimate,
  nextDistribution,
} from "./estimate.js";
export { type AddKOptions, addK, laplace } from "./methods/add-k.js";
export {
  absoluteDiscounting,
  type DiscountOptions,
} from "./methods/discounting.js";
export { type InterpolationOptions, interpolation } from "./methods/interpolation.js";
export { katz } from "./methods/katz.js";
export { kneserNey, modifiedKneserNey } from "./methods/kneser-ney.js";
export { maximumLikelihood } from "./methods/maximum-likelihood.js";
export { stupidBackoff } from "./methods/stupid-backoff.js";
export { wittenBell } from "./methods/witten-bell.js";
export type { Plan, PlanContext, Rule, Share, Smoother } from "./smoother.js";
export type { WeightTable } from "./weight-table.js";
