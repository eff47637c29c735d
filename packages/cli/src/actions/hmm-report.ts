// What a fit takes from the flags and tells the user, for symbols and for numbers alike.
import type { ThreadOptions } from "@nlp/core/node";
import type { AnyHmm, Covariance, FitOf, Label, SharedFitOptions } from "@nlp/hmm";
import { saveHmm } from "@nlp/hmm/node";
import { pickOptions } from "@nlp/plumbing";
import { work } from "../input.js";
import { type Cell, formatTable, notice, report, write } from "../output.js";

type SharedOptions = SharedFitOptions<Label> & ThreadOptions;

export interface FitFlags extends SharedOptions {
  start?: string;
  output?: string;
  json?: boolean;
  emission?: "symbols" | "gaussian" | "poisson" | "multinomial";
  mixtures?: number;
  covariance?: Covariance;
  varianceFloor?: number;
}

const SHARED = [
  "states",
  "end",
  "frozen",
  "pseudocount",
  "iterations",
  "tolerance",
  "restarts",
  "seed",
  "threads",
] as const;

export const fitOptions = (flags: FitFlags): SharedOptions => ({
  ...pickOptions(flags, SHARED),
  ...work,
});

/** Saves the model, and prints how the fit went. `facts` describe the data, and `more` is only for JSON. */
export async function reportFit(
  { hmm, ...history }: FitOf<AnyHmm>,
  flags: FitFlags,
  facts: Record<string, number | string[]>,
  more: object = {},
): Promise<void> {
  if (flags.output !== undefined) await saveHmm(hmm, flags.output);
  const { iterations, stopReason, logLikelihood, aic, bic, runs, candidates } = history;
  if (stopReason !== "converged") {
    notice(
      `the fit was still improving after ${iterations} iterations; raise --iterations, or go on with --start`,
    );
  }
  const states = hmm.states.length;
  await report(flags, { states, ...facts, ...history, ...more }, [
    ["states", String(states)],
    ...Object.entries(facts).map(([name, fact]) => [
      name,
      Array.isArray(fact) ? fact.join(", ") : fact,
    ]),
    ["runs", runs.length],
    ["iterations", iterations],
    ["stopped", stopReason],
    ["log-likelihood", logLikelihood],
    ["AIC", aic],
    ["BIC", bic],
  ]);
  if (flags.json || candidates.length === 1) return;
  const rows = candidates.map((one): Cell[] => [
    one.states,
    one.parameterCount,
    one.logLikelihood,
    one.aic,
    one.bic,
    one.states === states ? `${one.stopReason}, kept` : one.stopReason,
  ]);
  await write(
    `\n${await formatTable(rows, ["states", "parameters", "log-likelihood", "AIC", "BIC", "stopped"])}`,
  );
}
