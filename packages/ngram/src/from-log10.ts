const STEPS = 64;
const POWERS = /* @__PURE__ */ Float64Array.from(
  { length: 16 * STEPS + 1 },
  (_value, step) => 10 ** (-step / STEPS),
);

/** 10^x, to double precision. `Math.exp` is a call out of compiled code, and takes three times as long. */
export function fromLog10(log10: number): number {
  if (!(log10 <= 0 && log10 > -16)) return Math.exp(log10 * Math.LN10);
  const step = (0.5 - log10 * STEPS) | 0;
  // The rest is under 0.02, so its series is done after the sixth power.
  const rest = (log10 + step / STEPS) * Math.LN10;
  const square = rest * rest;
  const tail = 1 / 24 + rest * (1 / 120) + square * (1 / 720);
  return POWERS[step] * (1 + (rest + square * (1 / 2 + rest * (1 / 6) + square * tail)));
}
