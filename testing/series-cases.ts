// Seeded models of measurements and counts, and their densities written out naively.

import { createRandom } from "@nlp/plumbing";
import {
  createHmm,
  gaussian,
  gaussianMixture,
  multinomial,
  poisson,
} from "../packages/hmm/src/index.js";

const list = (length, entry) => Array.from({ length }, (_, at) => entry(at));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const COVARIANCES = ["diagonal", "full", "spherical", "tied"];

export const KINDS = [
  ...COVARIANCES.map((covariance) => `gaussian ${covariance}`),
  ...COVARIANCES.map((covariance) => `gaussianMixture ${covariance}`),
  "poisson",
  "multinomial",
];

/** A model of one of KINDS. Its states overlap, so that posteriors are far from 0 and 1. */
export function seriesHmm(name, seed = 1, size = 3, width = 3) {
  const random = createRandom(seed);
  const [kind, covariance] = name.split(" ");
  const draw = (low, high) => Math.round(1000 * (low + (high - low) * random())) / 1000;
  const shares = (length, boosted = -1) => {
    const weights = list(length, (at) => draw(0.2, 1) + (at === boosted ? length : 0));
    return weights.map((weight) => weight / total(weights));
  };
  const row = (low, high) => list(width, () => draw(low, high));
  const matrix = () => {
    const rows = list(width, () => row(-1, 1));
    return rows.map((left, i) =>
      rows.map((right, j) => total(left.map((value, at) => value * right[at])) + (i === j) / 2),
    );
  };
  const each = (entry) => list(size, kind === "gaussian" ? entry : () => list(2, entry));
  const spreads = {
    diagonal: () => ({ variances: each(() => row(0.5, 2)) }),
    spherical: () => ({ variances: each(() => draw(0.5, 2)) }),
    full: () => ({ covariances: each(matrix) }),
    tied: () => ({ covariances: kind === "gaussian" ? matrix() : list(size, matrix) }),
  };
  const normals = () => ({ covariance, means: each(() => row(-3, 3)), ...spreads[covariance]() });
  const emissions = {
    gaussian: () => gaussian(normals()),
    gaussianMixture: () => gaussianMixture({ weights: list(size, () => shares(2)), ...normals() }),
    poisson: () => poisson({ rates: list(size, () => row(0.5, 12)) }),
    multinomial: () => multinomial({ probabilities: list(size, () => shares(width)), trials: 20 }),
  };
  return createHmm({
    states: list(size, Number),
    initial: shares(size),
    transition: list(size, (from) => shares(size, from)),
    emission: emissions[kind](),
  });
}

const logFactorial = (count) => total(list(count, (at) => Math.log(at + 1)));

/** By conditioning on one column after another. A missing column is struck out. */
function logNormal(row, mean, matrix) {
  const kept = [...row.keys()].filter((at) => row[at] !== null);
  const gaps = kept.map((at) => row[at] - mean[at]);
  const rest = kept.map((i) => kept.map((j) => matrix[i][j]));
  let log = 0;
  for (const at of kept.keys()) {
    log -= (Math.log(2 * Math.PI * rest[at][at]) + gaps[at] ** 2 / rest[at][at]) / 2;
    for (let later = at + 1; later < kept.length; later++) {
      const slope = rest[later][at] / rest[at][at];
      gaps[later] -= slope * gaps[at];
      rest[later] = rest[later].map((value, column) => value - slope * rest[at][column]);
    }
  }
  return log;
}

/** The log density of a row, in which null is missing. */
export function naiveLogDensity(emission, state, row) {
  const { kind, covariance, means, variances, covariances, weights } = emission;
  const present = [...row.keys()].filter((at) => row[at] !== null);
  if (kind === "poisson") {
    const rates = emission.rates[state];
    return total(
      present.map((at) => row[at] * Math.log(rates[at]) - rates[at] - logFactorial(row[at])),
    );
  }
  if (kind === "multinomial") {
    const shares = emission.probabilities[state];
    const mass = total(present.map((at) => shares[at]));
    const terms = present.map(
      (at) => row[at] * Math.log(shares[at] / mass) - logFactorial(row[at]),
    );
    return logFactorial(total(present.map((at) => row[at]))) + total(terms);
  }
  const matrixOf = (spread) =>
    covariances ? spread : row.map((_, i) => row.map((_, j) => (i === j) * (spread[i] ?? spread)));
  const spreads = covariances ?? variances;
  const isTied = covariance === "tied";
  if (!weights) return logNormal(row, means[state], matrixOf(isTied ? spreads : spreads[state]));
  const densities = means[state].map((mean, mode) =>
    Math.exp(logNormal(row, mean, matrixOf(isTied ? spreads[state] : spreads[state][mode]))),
  );
  return Math.log(total(densities.map((density, mode) => density * weights[state][mode])));
}
