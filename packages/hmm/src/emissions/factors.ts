import { InputError } from "@nlp/core";
import { doubles } from "../kernels/matrix.js";
import { factor, inverseFrom, invert, logDeterminant } from "./cholesky.js";
import { LOG_TWO_PI } from "./normals.js";
import { rowOf } from "./numbers.js";

/** The distribution of a row's missing columns, given the others. */
export interface Conditional {
  missing: number[];
  covariance: Float64Array;
  /** The log density at its mean. */
  peak: number;
}

const KEPT_PATTERNS = 512;

/** One covariance, L Lᵀ, in the forms that are computed with. */
export interface Factors {
  lower: Float64Array;
  /** L⁻¹, which makes the columns independent. Its rows are in pairs, interleaved, as `fill` reads them. */
  pairs: number[];
  precision: Float64Array;
  /** The log density at the mean. */
  peak: number;
  /** By the columns that are missing. */
  conditionals: Map<string, Conditional>;
}

/** Those of each matrix in a table. */
export function factorsOf(covariances: Float64Array, width: number): Factors[] {
  return Array.from({ length: covariances.length / width ** 2 }, (_, at) =>
    factorise(rowOf(covariances, at, width ** 2), width, `matrix ${at + 1} of covariances`),
  );
}

function factorise(covariance: Float64Array, width: number, name: string): Factors {
  const lower = covariance.slice();
  const isSymmetric = covariance.every((value, at) => {
    const [row, column] = [Math.floor(at / width), at % width];
    const scale = Math.sqrt(lower[row * (width + 1)]) * Math.sqrt(lower[column * (width + 1)]);
    return Math.abs(value - covariance[column * width + row]) <= 1e-6 * scale;
  });
  const isFactored = isSymmetric && factor(lower, width);
  const whitener = invert(lower, width);
  const precision = inverseFrom(whitener, width);
  if (!isFactored || !precision.every((value) => value < 1e98))
    throw new InputError(`${name} must be symmetric and positive definite`);
  const pairs = doubles((width + 2) ** 2);
  for (let row = 0, at = 0; row < width; row += 2) {
    for (let column = 0; column < row + 2; column++) {
      for (const one of [row, row + 1])
        pairs[at++] = column <= one && one < width ? whitener[one * width + column] : 0;
    }
  }
  const peak = -0.5 * width * LOG_TWO_PI - logDeterminant(lower, width);
  return { lower, pairs, precision, peak, conditionals: new Map() };
}

export function conditionalOf(
  { precision, conditionals }: Factors,
  width: number,
  missing: number[],
): Conditional {
  const key = String.fromCharCode(...missing);
  const known = conditionals.get(key);
  if (known) return known;
  const { length } = missing;
  const lower = new Float64Array(length * length);
  for (const [index, row] of missing.entries()) {
    for (let at = 0; at <= index; at++)
      lower[index * length + at] = precision[row * width + missing[at]];
    // A little more on the diagonal, or rounding could leave a nearly singular one with no factor.
    lower[index * length + index] *= 1 + 1e-14;
  }
  factor(lower, length);
  const given = {
    missing,
    covariance: inverseFrom(invert(lower, length), length),
    peak: logDeterminant(lower, length) - 0.5 * length * LOG_TWO_PI,
  };
  if (conditionals.size < KEPT_PATTERNS) conditionals.set(key, given);
  return given;
}
