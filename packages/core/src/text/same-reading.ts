import { createTokenizer, type TokenizerSettings } from "./tokenizer.js";

/** Whether saved settings are those of `createTokenizer()`, which text formats leave unsaid. */
export function isDefaultReading(settings: unknown): boolean {
  return JSON.stringify(settings) === JSON.stringify(createTokenizer().settings);
}

function aspectsOf({ name, custom, normalization }: TokenizerSettings): Record<string, string> {
  return {
    tokenizer: custom ? `custom ${name}` : name,
    "normal form": normalization.form,
    "lower-casing": normalization.lowercase ? "on" : "off",
    "dropping punctuation": normalization.dropPunctuation ? "on" : "off",
  };
}

/** What two tokenizers differ in, such as `lower-casing (on and off)`, or `undefined` if nothing. */
export function readingDifference(
  first: TokenizerSettings,
  second: TokenizerSettings,
): string | undefined {
  const others = aspectsOf(second);
  for (const [aspect, value] of Object.entries(aspectsOf(first)))
    if (value !== others[aspect]) return `${aspect} (${value} and ${others[aspect]})`;
  if (first.file !== second.file) return "tokenizer file";
  return JSON.stringify(first.merges) === JSON.stringify(second.merges) ? undefined : "subwords";
}
