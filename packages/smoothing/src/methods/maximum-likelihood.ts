import { refuseOptions } from "@nlp/plumbing";
import type { Smoother } from "../smoother.js";
import { relativeFrequency } from "./unigrams.js";

/**
 * No smoothing: P(w | h) = c(h w) / c(h). Anything unseen after a seen context has probability 0.
 * A context never seen uses its longest seen suffix.
 */
export function maximumLikelihood(surplus?: never): Smoother {
  refuseOptions(surplus);
  return {
    name: "maximum-likelihood",
    plan: ({ tables }) => ({ rules: tables.map(() => ({ share: relativeFrequency })) }),
  };
}
