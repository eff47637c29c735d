const PATTERN = "\\p{L}[\\p{L}\\p{M}]*(?:['’-][\\p{L}\\p{M}]+)*";
export const WORD = /* @__PURE__ */ new RegExp(PATTERN, "gu");
const WHOLE_WORD = /* @__PURE__ */ new RegExp(`^${PATTERN}$`, "u");

/** Anything longer is a sequence or an identifier. The limit also bounds the work on one word. */
export const LONGEST_WORD = 48;

export const isWord = (token: string): boolean =>
  token.length <= LONGEST_WORD && WHOLE_WORD.test(token);

/** A character without its capital and its kind of apostrophe, which are style and not spelling. */
export function letterOf(code: number): number {
  if (code < 0x80) return code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
  if (code === 0x2019) return 0x27;
  // A capital sigma does not show whether it is the final one.
  if (code === 0x3c2) return 0x3c3;
  return String.fromCodePoint(code).toLowerCase().codePointAt(0) as number;
}

export function lettersOf(word: string): number[] {
  const letters: number[] = [];
  for (const character of word) letters.push(letterOf(character.codePointAt(0) as number));
  return letters;
}

export const spellingOf = (word: string): string =>
  /[^ -~]/.test(word) ? String.fromCodePoint(...lettersOf(word)) : word.toLowerCase();

/** Letters whose stroke, or lack of a dot, Unicode does not treat as an accent. */
const UNSTROKED: Record<string, string> = { đ: "d", ı: "i", ł: "l", ø: "o" };

export const withoutAccents = (word: string): string =>
  word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[đıłø]/g, (character) => UNSTROKED[character] ?? "")
    .normalize();

/** The words that a possessive, a contraction or a compound is made of. */
export const partsOf = (word: string): string[] => word.split(/['’-]/);

export const hasCapital = (word: string): boolean => word !== word.toLowerCase();

/** A known word with the capitals and the kind of apostrophe that were written. */
export function inStyleOf(written: string, known: string): string {
  const word = known.replace(/['’]/g, (own) => written.match(/['’]/)?.[0] ?? own);
  if (!hasCapital(written)) return word.toLowerCase();
  if (written === written.toUpperCase()) return word.toUpperCase();
  return withCapital(word, written);
}

/** The capital that was written is kept if it can be, since İ does not survive a round trip. */
export function withCapital(word: string, written: string): string {
  const [first] = word;
  const [capital = first.toUpperCase()] = written;
  const small = capital.toLowerCase();
  return word.startsWith(small)
    ? capital + word.slice(small.length)
    : first.toUpperCase() + word.slice(first.length);
}

/** At most `count` of `size` items, evenly spaced. */
export function sample<Item>(size: number, count: number, itemAt: (at: number) => Item): Item[] {
  const length = Math.min(count, size);
  return Array.from({ length }, (_item, at) => itemAt(Math.floor((at * size) / length)));
}
