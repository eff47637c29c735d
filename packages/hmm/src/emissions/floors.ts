import { remembered } from "../chain/tables.js";
import { quantile } from "./clusters.js";
import { LEAST_VARIANCE } from "./normals.js";
import type { Numbers } from "./numbers.js";

/** What a column's values say of how narrow a state can honestly be. */
interface Scale {
  /** A small step from one value to the next. Outliers and the gaps between states do not move it. */
  step: number;
  /** The unit that the values were rounded to, or zero if none of them repeats. */
  unit: number;
  isConstant: boolean;
}

const SAMPLE = 1000;
const RUN = 20;

/** Up to SAMPLE of a column's values, in runs from all along it. */
function sampleOf({ values, width }: Numbers, column: number): Float64Array {
  const skip = Math.max(0, Math.floor((values.length / width / SAMPLE - 1) * RUN)) * width;
  const sample: number[] = [];
  for (let at = column; at < values.length; at += width) {
    if (Number.isNaN(values[at])) continue;
    if (sample.push(values[at]) % RUN === 0) at += skip;
  }
  // A column that is nearly constant must not pass for one that is.
  if (sample.every((value) => value === sample[0])) {
    const other = values.find(
      (value, at) => at % width === column && Math.abs(value - sample[0]) > 0,
    );
    if (other !== undefined) sample.push(other);
  }
  return new Float64Array(sample);
}

/** The sizes of the steps from each value to the next, sorted, without the zeros. */
function stepsOf(values: Float64Array): Float64Array {
  const steps: number[] = [];
  for (let at = 1; at < values.length; at++)
    if (values[at] !== values[at - 1]) steps.push(Math.abs(values[at] - values[at - 1]));
  return new Float64Array(steps).sort();
}

export const scalesOf = /* @__PURE__ */ remembered((data: Numbers): Scale[] =>
  Array.from({ length: data.width }, (_, column) => {
    const sample = sampleOf(data, column);
    const steps = stepsOf(sample);
    if (steps.length === 0) return { step: Math.abs(sample[0]) || 1, unit: 0, isConstant: true };
    const gaps = stepsOf(sample.sort());
    // One gap alone says nothing of rounding: it may lie between two states, or lead to an outlier.
    const isRounded = gaps.length < sample.length - 1 && gaps[1] < gaps[0] * 1.001;
    return { step: quantile(steps, 0.25), unit: isRounded ? gaps[0] : 0, isConstant: false };
  }),
);

/**
 * The least variance of each column. Rounding to a unit adds a variance of unit² / 12, so a state that
 * is narrower has only found a repeated value. A `share` of zero leaves just enough to divide by.
 */
export function floorsOf(data: Numbers, share: number): Float64Array {
  return Float64Array.from(scalesOf(data), ({ step, unit }) =>
    Math.max((share || 1e-24) * step ** 2, share && unit ** 2 / 12, LEAST_VARIANCE),
  );
}
