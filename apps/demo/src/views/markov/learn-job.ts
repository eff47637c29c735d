import { fitHmm, type Hmm, logLikelihood, sampleHmm } from "@nlp/hmm";
import { gives, literal } from "../../code.js";
import type { Work } from "../../worker/protocol.js";
import { checkLimit, sequencesOf } from "./model.js";

export interface Learned {
  hmm: Hmm<number, string>;
  logLikelihoods: number[];
  converged: boolean;
  /** The log-likelihood of the sample under the model that drew it. */
  truth?: number;
  code: string[];
}

const SEQUENCES = 40;
const LENGTH = 25;

export function learn(
  { model, training, seed }: { model: Hmm; training: string; seed: number },
  work: Work,
): Learned {
  const typed = sequencesOf(training);
  const isSampled = typed.length === 0;
  const sequences = isSampled
    ? Array.from(
        { length: SEQUENCES },
        (_sequence, index) => sampleHmm(model, { length: LENGTH, seed: index }).observations,
      )
    : typed;
  checkLimit("symbols", [...new Set(sequences.flat())]);
  const options = {
    states: model.states.length,
    end: model.end && true,
    seed,
    restarts: 0,
    tolerance: 0.01,
  };
  const { hmm, logLikelihoods, stopReason } = fitHmm(sequences, { ...options, ...work });
  const sample = `Array.from({ length: ${SEQUENCES} }, (_, seed) =>\n  sampleHmm(model, { length: ${LENGTH}, seed }).observations,\n)`;
  return {
    hmm,
    logLikelihoods,
    converged: stopReason === "converged",
    truth: isSampled
      ? sequences.reduce((sum, sequence) => sum + logLikelihood(model, sequence), 0)
      : undefined,
    code: [
      `\nconst sequences = ${isSampled ? sample : literal(typed)};`,
      `const fit = fitHmm(sequences, ${literal(options)});`,
      gives("fit.logLikelihoods.at(-1)", logLikelihoods.at(-1)),
    ],
  };
}
