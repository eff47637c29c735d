/** A number as JSON, which has no infinities: they become strings. Faster than a replacer. */
export const jsonNumber = (value: number | null): string =>
  value === null || Number.isFinite(value) ? `${value}` : `"${value}"`;
