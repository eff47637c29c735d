// What the other @nlp packages build on. Applications need only the main entry.
export { EvaluationTotals } from "./evaluation.js";
export { surprisalOfLog10 } from "./measures.js";
