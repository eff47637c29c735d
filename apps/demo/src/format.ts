export interface Format {
  /** To so many significant digits, and as a power of ten if tiny or huge. */
  number(value: number, digits?: number): string;
  /** To so many decimals. */
  fixed(value: number, decimals: number): string;
  count(value: number): string;
  percent(share: number): string;
  /** Text that has numbers with a decimal point, such as `1.5/4`, with the local mark. */
  decimals(text: string): string;
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const superscript = (exponent: number): string =>
  String(exponent).replace(/./g, (sign) => SUPERSCRIPTS[Number(sign)] ?? "⁻");

/** The value that `number` prints, for working a sum out again as its reader would. */
export const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

/** The sign before a result: rounded terms may not give its last digit. */
export const signBetween = (worked: string, result: string): string =>
  worked === result ? "=" : "≈";

export const productSign = (terms: number[], result: number, digits: number): string =>
  signBetween(
    terms.reduce((product, term) => product * rounded(term, digits), 1).toPrecision(digits),
    result.toPrecision(digits),
  );

export function createFormat(locale: string): Format {
  // Making a formatter takes far longer than using one, and a table has hundreds of numbers.
  const formatters = new Map<string, Intl.NumberFormat>();
  const write = (value: number, options: Intl.NumberFormatOptions): string => {
    const key = JSON.stringify(options);
    const formatter =
      formatters.get(key) ?? new Intl.NumberFormat(locale, { signDisplay: "negative", ...options });
    formatters.set(key, formatter);
    return formatter.format(value).replace("-", "−");
  };
  const number = (value: number, digits = 4): string => {
    const size = Math.abs(value);
    if (size === 0 || size === Infinity || (size >= 1e-4 && size < 1e9))
      return write(
        value,
        size >= 10 ** digits ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits },
      );
    const [mantissa, exponent] = value.toExponential(digits - 1).split("e");
    return `${number(Number(mantissa), digits)} × 10${superscript(Number(exponent))}`;
  };
  const percentSign = write(1, { style: "percent" }).replace("100", "");
  return {
    number,
    fixed: (value, decimals) =>
      write(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
    count: (value) => number(value, 3 + (value < 1e9 ? 6 : 0)),
    percent: (share) => number(100 * share, share < 0.01 ? 2 : 3) + percentSign,
    decimals: (text) => text.replaceAll(".", write(0.5, {})[1]),
  };
}
