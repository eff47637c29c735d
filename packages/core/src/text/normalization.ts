import { checkChoice, checkFlag, checkObject } from "@nlp/plumbing";

/** What is done to text before it is split into tokens. */
export interface Normalization {
  /** The Unicode normal form. `"NFC"`, the default, makes a typed `ñ` equal a decomposed one. */
  form: "NFC" | "NFKC" | "none";
  lowercase: boolean;
  /** Drops punctuation, except inside a word (`don't`, `well-known`) or a number (`3.14`). */
  dropPunctuation: boolean;
}

export function completeNormalization(options: Partial<Normalization> = {}): Normalization {
  checkObject("normalization", options, '{ form: "NFKC", lowercase: true }');
  return {
    form: checkChoice("form", options.form ?? "NFC", ["NFC", "NFKC", "none"]),
    lowercase: checkFlag("lowercase", options.lowercase),
    dropPunctuation: checkFlag("dropPunctuation", options.dropPunctuation),
  };
}

const PUNCTUATION =
  /(<unk>|<\/?s>|(?<=[\p{L}\p{M}\p{N}])['’-](?=[\p{L}\p{N}])|(?<=\p{N})[.,](?=\p{N}))|\p{P}/gu;

/** Applies the normal form and the case, which leave a token a single token. */
export function normalizeToken(token: string, { form, lowercase }: Normalization): string {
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
