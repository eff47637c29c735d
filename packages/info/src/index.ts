/** @module @nlp/info */

export { evaluate, evaluateStream } from "./evaluate.js";
export type { Conditions, Evaluation } from "./evaluation.js";
export { EvaluationTotals } from "./evaluation.js";
export {
  crossEntropy,
  type Distribution,
  entropy,
  jensenShannonDivergence,
  klDivergence,
  maximumEntropy,
  perplexity,
  surprisal,
} from "./measures.js";
export { nextWordEntropy } from "./next-word-entropy.js";
