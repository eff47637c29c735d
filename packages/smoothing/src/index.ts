/** @module @nlp/smoothing */

export {
  type Estimate,
  type EstimateOptions,
  estimate,
  nextDistribution,
} from "./estimate.js";
export { type AddKOptions, addK, laplace } from "./methods/add-k.js";
export {
  absoluteDiscounting,
  type DiscountOptions,
  kneserNey,
  modifiedKneserNey,
} from "./methods/discounting.js";
export { type InterpolationOptions, interpolation } from "./methods/interpolation.js";
export { katz } from "./methods/katz.js";
export { maximumLikelihood } from "./methods/maximum-likelihood.js";
export { stupidBackoff } from "./methods/stupid-backoff.js";
export { wittenBell } from "./methods/witten-bell.js";
export type { WeightTable } from "./order-estimator.js";
export type { Plan, PlanContext, Rule, Share, Smoother } from "./smoother.js";
