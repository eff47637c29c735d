import { type ErrorRates, errorCounter } from "./error-rates.js";
import type { Weights } from "./weights.js";

/** The weights that made the fewest errors, with the error rates at the start and at the end. */
export interface Tuning {
  weights: Weights;
  before: ErrorRates;
  after: ErrorRates;
}

/** Yields weights to try, and is given for each the text of every example. */
type WeightSearch = Generator<Weights[], Tuning, string[][]>;

/** Other systems' scores come on any scale, so the first round looks far. */
const FIRST_SCALES = [0, 1 / 16, 1 / 4, 1 / 2, 2, 4, 16];
/** Steps are in nats of the model's score. Finer ones than the last fit only noise. */
const FIRST_STEP = 4;
const LAST_STEP = 1;
const MOST_ROUNDS = 16;

/** The bonus offsets the model's cost, so the two move together. */
const scaled = (weights: Weights, factor: number): Weights => ({
  ...weights,
  modelWeight: weights.modelWeight * factor,
  wordBonus: weights.wordBonus * factor,
});

function neighbours(weights: Weights, step: number): Weights[] {
  const { modelWeight, wordBonus, unknownPenalty } = weights;
  return [step, -step].flatMap((change) => [
    scaled(weights, 2 ** (change / 8)),
    { ...weights, wordBonus: wordBonus + change * (modelWeight || 0.25) },
    { ...weights, unknownPenalty: unknownPenalty + change },
  ]);
}

/** So that the weights which are printed are those which were tried. */
const rounded = (weights: Weights): Weights => ({
  modelWeight: Number(weights.modelWeight.toPrecision(3)),
  wordBonus: Number(weights.wordBonus.toPrecision(3)),
  unknownPenalty: Number(weights.unknownPenalty.toPrecision(3)),
});

const isBetter = (one: ErrorRates, other: ErrorRates): boolean =>
  (one.wordErrors - other.wordErrors || one.characterErrors - other.characterErrors) < 0;

/** A compass search for the fewest word errors, and then the fewest character errors. */
export function* searchWeights(start: Weights, references: readonly string[]): WeightSearch {
  const errorRates = errorCounter(references);
  const [texts] = yield [start];
  const before = errorRates(texts);
  const tuning = { weights: start, before, after: before };
  const tried = new Set<string>();
  const base = start.modelWeight > 0 ? start : { ...start, modelWeight: 0.5 };
  for (let round = 0, step = FIRST_STEP; round < MOST_ROUNDS && step >= LAST_STEP; round++) {
    const { weights } = tuning;
    const wanted =
      round === 0 ? FIRST_SCALES.map((scale) => scaled(base, scale)) : neighbours(weights, step);
    const fresh = wanted.map(rounded).filter((one) => !tried.has(JSON.stringify(one)));
    for (const [index, results] of (yield fresh).entries()) {
      tried.add(JSON.stringify(fresh[index]));
      const after = errorRates(results);
      if (isBetter(after, tuning.after)) Object.assign(tuning, { weights: fresh[index], after });
    }
    if (round > 0 && tuning.weights === weights) step /= 2;
  }
  return tuning;
}

/** Runs a search on this thread. */
export function runSearch(search: WeightSearch, textsOf: (weights: Weights) => string[]): Tuning {
  let round = search.next();
  while (!round.done) round = search.next(round.value.map(textsOf));
  return round.value;
}
