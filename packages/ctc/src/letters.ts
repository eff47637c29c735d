const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]`;

/** A letter of a script that puts no spaces between words. */
export const UNSPACED_LETTER = /* @__PURE__ */ new RegExp(UNSPACED, "u");

/** A run between spaces or, in a script that has none, a letter with its marks. */
export const WORD = /* @__PURE__ */ new RegExp(
  String.raw`${UNSPACED}\p{M}*|(?:(?!${UNSPACED})\S)+`,
  "gu",
);

export const PUNCTUATION = /[\p{P}\p{S}]/u;

const NOT_ASCII = /[^ -~]/;

/** Text as it is compared. Accents are decomposed, since a label may be a bare one. */
export function fold(text: string, ignoreCase = true): string {
  const cased = ignoreCase ? text.toLowerCase() : text;
  if (!NOT_ASCII.test(cased)) return cased;
  return cased.normalize("NFD").replaceAll("’", "'").replaceAll("ς", "σ");
}

/** A script's own marks, such as Thai vowels, stand alone too, since they may have labels of their own. */
const LONE_LETTER = /* @__PURE__ */ new RegExp(String.raw`${UNSPACED}\p{sc=Zinh}*`, "gu");

/** Text as hot words and lexicons match it: folded, with a space for punctuation and around each unspaced letter. */
export const plainText = (text: string): string =>
  fold(text)
    .replace(LONE_LETTER, " $& ")
    .replace(/(?:(?!')[\p{P}\s])+/gu, " ");

export const codePoints = (text: string): number[] =>
  Array.from(text, (letter) => letter.codePointAt(0) as number);

export const SPACE_CODE = 32;
