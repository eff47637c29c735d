import type { WorkOptions } from "@nlp/core";
import type { AnyHmm, Hmm, Label } from "../chain/tables.js";

/** One run of Baum-Welch, from one start. */
export interface FitRun {
  /** The log-likelihood of all sequences: at the start, then after each iteration. */
  logLikelihoods: number[];
  /** The same plus the log prior, Σ pseudocount × log(parameter). This never falls. */
  objectives: number[];
  iterations: number;
  /** A run that reaches its limit while still improving has not converged. The best is never dropped. */
  stopReason: "converged" | "iteration-limit" | "dropped";
}

/** How well a model fits, for its size. A lower AIC or BIC is better. */
export interface FitScore {
  logLikelihood: number;
  /** The number of free parameters. Zeros and frozen tables have none. */
  parameterCount: number;
  /** 2 × parameterCount − 2 × logLikelihood. */
  aic: number;
  /** ln(observationCount) × parameterCount − 2 × logLikelihood. */
  bic: number;
}

/** The run that reached the highest objective, with its model. */
export interface FitOf<Model extends AnyHmm> extends FitRun, FitScore {
  hmm: Model;
  /** The number of positions where something was observed. */
  observationCount: number;
  /** Every run, in order. */
  runs: FitRun[];
  /** The best fit for each number of states that was tried. */
  candidates: (FitScore & Pick<FitRun, "stopReason"> & { states: number })[];
}

/** A fit to symbols. */
export interface Fit<State extends Label, Observed extends Label>
  extends FitOf<Hmm<State, Observed>> {}

/** The fit for one number of states. */
export interface Candidate extends Omit<FitOf<AnyHmm>, "candidates"> {
  notices: string[];
}

/** The candidate with the lowest BIC, and the scores of all. Only its notices are told. */
export function chooseFit(all: readonly Candidate[], work: WorkOptions): FitOf<AnyHmm> {
  const { notices, ...fit } = all.reduce((low, next) => (next.bic < low.bic ? next : low));
  for (const notice of notices) work.onNotice?.(notice);
  const candidates = all.map(({ hmm, logLikelihood, parameterCount, aic, bic, stopReason }) => {
    return { states: hmm.states.length, logLikelihood, parameterCount, aic, bic, stopReason };
  });
  return { ...fit, candidates };
}
