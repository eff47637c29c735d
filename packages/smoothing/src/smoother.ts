import type { NgramCounts } from "@nlp/core";

/**
 * The probability that an n-gram earns from its own count, which is above 0. `total` and `distinct`
 * are the sum and the number of the counts after its context.
 */
export type Share = (
  count: number,
  total: number,
  distinct: number,
  opensSentence: boolean,
) => number;

/**
 * How one order turns its counts into probabilities. What the shares of a context leave of 1 goes to
 * the order below; below order 1 is the uniform distribution.
 */
export interface Rule {
  /** What to use in place of the raw counts, index for index, as Kneser-Ney does. */
  counts?: Uint32Array;
  /**
   * A function, or the discounts D of counts 1, 2, … and above, for a share of (count − D) / total.
   * Worker threads can be sent discounts, and cannot be sent a function.
   */
  share: Share | { discounts: readonly number[] };
  /**
   * Who gets what is left: all words (`"interpolate"`, the default) or only those unseen after the
   * context (`"back-off"`). A number is a fixed back-off weight, which leaves the model unnormalised.
   */
  lowerOrder?: "interpolate" | "back-off" | number;
  /**
   * Under interpolation, who gets the shares of the n-grams that `prune` drops: all words, as in
   * KenLM, or with `true` only those left unlisted, as in SRILM.
   */
  backsOffWhenCut?: boolean;
}

/** A smoother's decisions for one corpus. */
export interface Plan {
  /** One rule an order, unigrams first. */
  rules: Rule[];
  /** What was chosen or estimated, as JSON. It is saved with the model, for people to read. */
  parameters?: Record<string, unknown>;
  /** Whether the uniform distribution spends mass on `<s>` too. */
  countStart?: boolean;
}

/** What a smoother is given besides the counts. */
export interface PlanContext {
  /** Held-out text, if the user gave any, as ids laid out `<s> … </s>`. */
  dev?: Int32Array;
  onNotice(message: string): void;
}

/** A smoothing method. To add one, write an object of this shape. */
export interface Smoother {
  name: string;
  /** Whether `plan` fits anything on dev text. Dev text is refused otherwise. */
  usesDev?: boolean;
  /** Whether it takes Kneser-Ney's adjusted counts. Training in shards must know before it counts. */
  adjustsCounts?: boolean;
  /** The count cut-offs to use when the user gives none. */
  prune?: readonly number[];
  plan(counts: NgramCounts, context: PlanContext): Plan;
}
