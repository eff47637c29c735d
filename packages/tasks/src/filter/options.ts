import { type LanguageModel, OptionError } from "@nlp/core";
import { checkFlag, checkKind, checkNumber } from "@nlp/plumbing";
import type { DocumentOptions } from "../documents.js";

/**
 * Bounds are inclusive. Under any bound a blank document is dropped, and under a bound on the
 * difference so is one of which the models know too little.
 */
export interface FilterOptions extends DocumentOptions {
  minimumPerplexity?: number;
  maximumPerplexity?: number;
  maximumRepeatedShare?: number;
  maximumUnknownShare?: number;
  /** A model of general text, for Moore-Lewis selection. It must read text as the first does. */
  against?: LanguageModel;
  minimumDifference?: number;
  /** 0 keeps the documents that fit the model better than they fit `against`. */
  maximumDifference?: number;
  /**
   * Label each document `head`, `middle` or `tail`: below the first cut-off, below the second, or
   * neither. `true` takes them from the 30th and 60th percentiles. Documents within the bounds are ranked
   * by perplexity, or with `against` by difference, and mostly repeated ones come last.
   */
  buckets?: boolean | readonly [number, number];
  /** Keep this share of the documents, ranked as for `buckets`. */
  keepBest?: number;
  /** Score and rank as CCNet does: by KenLM's perplexity alone, rounded to one decimal. */
  exactCcnet?: boolean;
}

/** The options that drop documents. */
const SELECTING_OPTIONS = [
  "minimumPerplexity",
  "maximumPerplexity",
  "maximumRepeatedShare",
  "maximumUnknownShare",
  "minimumDifference",
  "maximumDifference",
  "keepBest",
] as const;

export const FILTER_OPTIONS = [...SELECTING_OPTIONS, "against", "buckets", "exactCcnet"] as const;

export const selects = (options: FilterOptions): boolean =>
  SELECTING_OPTIONS.some((name) => options[name] !== undefined);

export function checkFilterOptions(options: FilterOptions): void {
  const { against, buckets = false } = options;
  checkKind("against", against === undefined || against?.vocabulary, "a language model");
  const ranges = {
    minimumPerplexity: { minimum: 0 },
    maximumPerplexity: { minimum: options.minimumPerplexity ?? 0 },
    maximumRepeatedShare: { minimum: 0, maximum: 1 },
    maximumUnknownShare: { minimum: 0, maximum: 1 },
    minimumDifference: {},
    maximumDifference: { minimum: options.minimumDifference },
    keepBest: { above: 0, maximum: 1 },
  };
  for (const name of SELECTING_OPTIONS) {
    if (options[name] === undefined) continue;
    checkNumber(name, options[name], ranges[name]);
    if (name.endsWith("Difference") && !against)
      throw new OptionError(name, "needs a second model, given as `against`");
  }
  const isPair =
    Array.isArray(buckets) &&
    buckets.length === 2 &&
    buckets.every((cutoff) => typeof cutoff === "number");
  checkKind(
    "buckets",
    typeof buckets === "boolean" || (isPair && buckets[0] <= buckets[1]),
    "two cut-offs, the lower first",
  );
  if (checkFlag("exactCcnet", options.exactCcnet) && against)
    throw new OptionError("exactCcnet", "ranks by perplexity, so it does not go with `against`");
}
