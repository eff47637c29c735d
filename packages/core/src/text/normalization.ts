import { checkChoice, checkFlag, checkOptions } from "@nlp/plumbing";

/** What is done to text before it is split into tokens. */
export interface Normalization {
  /**
   * The normal form. `"NFC"`, the default, makes a typed `ñ` equal a decomposed one. `"ccnet"` is
   * CCNet's: lower case, no accents, digits as 0, plain punctuation and no control characters.
   */
  form: "NFC" | "NFKC" | "none" | "ccnet";
  lowercase: boolean;
  /** Drops punctuation, except inside a word (`don't`, `well-known`) or a number (`3.14`). */
  dropPunctuation: boolean;
}

export const FORMS = ["NFC", "NFKC", "none", "ccnet"] as const;

export function completeNormalization(options: Partial<Normalization> = {}): Normalization {
  checkOptions(options, ["form", "lowercase", "dropPunctuation"], "normalization");
  return {
    form: checkChoice("form", options.form ?? "NFC", FORMS),
    lowercase: checkFlag("lowercase", options.lowercase),
    dropPunctuation: checkFlag("dropPunctuation", options.dropPunctuation),
  };
}

const PUNCTUATION =
  /(<unk>|<\/?s>|(?<=[\p{L}\p{M}\p{N}])['’-](?=[\p{L}\p{N}])|(?<=\p{N})[.,](?=\p{N}))|\p{P}/gu;

/** The marks that CCNet replaces, and in the same order what they become. */
const WIDE_MARKS = "„“”«»「」《》´’，、。∶：；？！（）〈〉【】～％–━►—．…";
const PLAIN_MARKS =
  /* @__PURE__ */ `"|"|"|"|"|"|"|"|"|'|'|,|,|.|:|:|;|?|!|(|)|<|>|[|]|~|%|-|-|-| - |. |...`.split(
    "|",
  );
const CCNET_CHANGES = /* @__PURE__ */ new RegExp(`(\\p{Nd})|[\\p{Mn}\\p{Cc}${WIDE_MARKS}]`, "gu");

/** As in Wenzek et al., "CCNet" (2020). Tabs and line breaks are control characters, and go too. */
const ccnetForm = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(CCNET_CHANGES, (match, digit) =>
      digit ? "0" : (PLAIN_MARKS[WIDE_MARKS.indexOf(match)] ?? ""),
    );

/** Applies the normal form and the case. */
export function normalizeToken(token: string, { form, lowercase }: Normalization): string {
  if (form === "ccnet") return ccnetForm(token);
  const normal = form === "none" ? token : token.normalize(form);
  if (!lowercase) return normal;
  // A lower-case letter can compose with a mark that its capital cannot.
  return form === "none" ? normal.toLowerCase() : normal.toLowerCase().normalize(form);
}

export function normalizeText(text: string, normalization: Normalization): string {
  const normal = normalizeToken(text, normalization);
  return normalization.dropPunctuation
    ? normal.replace(PUNCTUATION, (_match, kept) => kept ?? " ")
    : normal;
}
