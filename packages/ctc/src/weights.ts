import { checkNumber } from "@nlp/plumbing";

/** How the model's opinion is added to the recogniser's. Scores are natural logarithms. */
export interface Weights {
  /** Multiplies the model's score. 0.5 by default. */
  modelWeight: number;
  /**
   * Added for each of the model's tokens. By default it gives back what a typical token costs, so that
   * the model favours neither short texts nor long ones.
   */
  wordBonus: number;
  /** Taken from the model's score for each token that it lacks. 0 by default. */
  unknownPenalty: number;
}

export const WEIGHTS = ["modelWeight", "wordBonus", "unknownPenalty"] as const;

export function completeWeights(given: Partial<Weights>, typicalCost = 0): Weights {
  const modelWeight = checkNumber("modelWeight", given.modelWeight ?? 0.5, { minimum: 0 });
  return {
    modelWeight,
    wordBonus: checkNumber("wordBonus", given.wordBonus ?? modelWeight * typicalCost),
    unknownPenalty: checkNumber("unknownPenalty", given.unknownPenalty ?? 0),
  };
}

/** `defaults`, with each setting that `given` defines in its place. */
export function overridden<Settings extends object>(defaults: Settings, given: Settings): Settings {
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(defined) };
}
