const PATTERN = "\\p{L}[\\p{L}\\p{M}]*(?:['’-][\\p{L}\\p{M}]+)*";
export const WORD = /* @__PURE__ */ new RegExp(PATTERN, "gu");
const WHOLE_WORD = /* @__PURE__ */ new RegExp(`^${PATTERN}$`, "u");

/** Anything longer is a sequence or an identifier. The limit also bounds the work on one word. */
const LONGEST_WORD = 48;

export const isWord = (token: string): boolean =>
  token.length <= LONGEST_WORD && WHOLE_WORD.test(token);

/** A word without its capitals and its kind of apostrophe, which are style and not spelling. */
export const spellingOf = (word: string): string => word.toLowerCase().replaceAll("’", "'");

export const hasCapital = (word: string): boolean => word !== word.toLowerCase();

/** A known word with the capitals and the kind of apostrophe that were written. */
export function inStyleOf(written: string, known: string): string {
  const word = known.replace(/['’]/g, (own) => written.match(/['’]/)?.[0] ?? own);
  if (!hasCapital(written)) return word.toLowerCase();
  if (written === written.toUpperCase()) return word.toUpperCase();
  // The capital that was written is kept if it can be, since İ does not survive a round trip.
  const [capital] = written;
  const [first] = word;
  const small = capital.toLowerCase();
  return word.startsWith(small)
    ? capital + word.slice(small.length)
    : first.toUpperCase() + word.slice(first.length);
}

/** Rarer letters come from loan words and quotations. */
const LEAST_KEY_SHARE = 0.001;
const MOST_KEYS = 100;

/**
 * The letters that a finger can slip on: the common ones of these spellings. Any other character,
 * such as `ß` in English, a hyphen or an ideograph, was typed on purpose.
 */
export function keysOf(spellings: readonly string[]): Set<string> {
  const letters = spellings.join("").replace(/[\p{Ideographic}'-]/gu, "");
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const keys = [...counts]
    .filter(([, count]) => count >= LEAST_KEY_SHARE * letters.length)
    .sort((left, right) => right[1] - left[1])
    .slice(0, MOST_KEYS)
    .map(([letter]) => letter);
  // A Latin keyboard has k and w even where the language does not.
  const isLatin = /\p{sc=Latin}/u.test(keys[0] ?? "");
  return new Set(isLatin ? [...keys, ..."abcdefghijklmnopqrstuvwxyz"] : keys);
}
