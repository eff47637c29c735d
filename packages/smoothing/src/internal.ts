// What the other @nlp packages build on. Applications need only the main entry.
export { checkEstimateOptions, estimateLazily } from "./estimate.js";
export { writeLog10 } from "./log10.js";
export { addKRow } from "./methods/add-k.js";
export { continuations } from "./methods/adjusted-counts.js";
export { estimateOrder } from "./order-estimator.js";
