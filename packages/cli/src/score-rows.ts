// The rows of `nlp score`, written as bytes. Strings and `toFixed` took a tenth of the whole command.
import type { SentenceScore } from "@nlp/ngram";

/** Four numbers of the greatest length that `toFixed` gives, and what follows each. */
const ROW_BYTES = 128;
const [TAB, LINE_FEED, MINUS, POINT, ZERO] = new TextEncoder().encode("\t\n-.0");

/** Writes a whole number below 2³¹, with leading zeros up to `width` digits, and returns where it ends. */
function writeDigits(bytes: Uint8Array, start: number, value: number, width: number): number {
  let end = start;
  for (let rest = value; rest > 0 || end < start + width; rest = (rest / 10) | 0) end++;
  for (let at = end - 1, rest = value; at >= start; at--, rest = (rest / 10) | 0)
    bytes[at] = ZERO + (rest % 10);
  return end;
}

/** `scale` is 10 to the power of `decimals`. */
function writeFixed(
  bytes: Uint8Array,
  start: number,
  value: number,
  decimals: number,
  scale: number,
): number {
  const size = Math.abs(value);
  if (!(size < 1e9))
    return (
      start + new TextEncoder().encodeInto(value.toFixed(decimals), bytes.subarray(start)).written
    );
  bytes[start] = MINUS;
  const fraction = Math.round((size - (size | 0)) * scale) | 0;
  const carry = fraction === scale ? 1 : 0;
  const point = writeDigits(bytes, value < 0 ? start + 1 : start, (size | 0) + carry, 1);
  bytes[point] = POINT;
  return writeDigits(bytes, point + 1, fraction - carry * scale, decimals);
}

export function scoreRows(scores: readonly SentenceScore[]): Uint8Array {
  const bytes = new Uint8Array(scores.length * ROW_BYTES);
  let at = 0;
  for (const { log10, tokens, unknownTokens, perplexity } of scores) {
    at = writeFixed(bytes, at, log10, 6, 1e6);
    bytes[at++] = TAB;
    at = writeDigits(bytes, at, tokens, 1);
    bytes[at++] = TAB;
    at = writeDigits(bytes, at, unknownTokens, 1);
    bytes[at++] = TAB;
    if (perplexity === null) bytes[at++] = MINUS;
    else at = writeFixed(bytes, at, perplexity, 4, 1e4);
    bytes[at++] = LINE_FEED;
  }
  return bytes.subarray(0, at);
}
