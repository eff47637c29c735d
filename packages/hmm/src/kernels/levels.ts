// A probability as `value * UNIT ** level`, which cannot underflow and costs no logs. Levels are whole, but
// held as doubles: an outlier's density can be 1e200 nats below another.

export const UNIT = 2 ** -200;
export const LOG_UNIT = -200 * Math.LN2;
/** `POWERS[gap + 6]` is `UNIT ** gap`. The first is infinite and the last is zero. */
export const POWERS = /* @__PURE__ */ Float64Array.from(
  { length: 13 },
  (_, at) => UNIT ** (at - 6),
);

export const power = (gap: number): number => POWERS[gap < -6 ? 0 : gap > 6 ? 12 : (gap + 6) | 0];

/** How many times a probability must be divided by UNIT to reach it. */
export function levelOf(probability: number): number {
  let level = 0;
  for (let value = probability; value < UNIT && value > 0; value /= UNIT) level++;
  return level;
}

/** A probability's value at its own level. */
export function mantissaOf(probability: number): number {
  let value = probability;
  while (value < UNIT && value > 0) value /= UNIT;
  return value;
}
