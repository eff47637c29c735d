const TABLE_BITS = 8;
const SIZE = 1 << TABLE_BITS;
const LOG10_2 = Math.LN2 / Math.LN10;
/** The high bits of values just below 1, whose logarithm the series' error could make positive. */
const NEARLY_ONE = 0x3fefffff;

/** For each leading mantissa m: log10 m, then 1 / m. Last, 2^-e for each exponent e. */
const TABLE = /* @__PURE__ */ Float64Array.from({ length: 2 * SIZE + 2048 }, (_value, index) => {
  if (index >= 2 * SIZE) return 2 ** (1023 - (index - 2 * SIZE));
  const mantissa = 1 + (index >> 1) / SIZE;
  return index & 1 ? 1 / mantissa : Math.log10(mantissa);
});

/**
 * Writes the log10 of `values[0..count]`, to within 1e-10, far below the 32 bits kept. `Math.log10`
 * is a call out of compiled code, and with it `nlp train` on one thread takes 7% longer.
 */
export function writeLog10(
  values: Float64Array,
  count: number,
  target: Float32Array,
  offset: number,
): void {
  const bits = new Int32Array(values.buffer, values.byteOffset, 2 * count);
  const table = TABLE;
  for (let index = 0; index < count; index++) {
    const high = bits[2 * index + 1];
    const exponent = high >> 20;
    if (exponent <= 0 || high === NEARLY_ONE) {
      target[offset + index] = Math.log10(values[index]);
      continue;
    }
    const entry = 2 * ((high >> (20 - TABLE_BITS)) & (SIZE - 1));
    // value = 2^e · m · (1 + r), with r below 2^-8, and ln(1 + r) = r − r²/2 + r³/3 − …
    const rest = values[index] * table[2 * SIZE + exponent] * table[entry + 1] - 1;
    const series = rest * (1 - rest * (0.5 - rest * (1 / 3)));
    target[offset + index] = (exponent - 1023) * LOG10_2 + table[entry] + series * Math.LOG10E;
  }
}
