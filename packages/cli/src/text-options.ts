import type { Normalization, TextOptions, TokenizerName } from "@nlp/core";

export interface TokenizerFlags {
  tokenizer?: TokenizerName;
  lowercase?: boolean;
  dropPunctuation?: boolean;
  normalize?: Normalization["form"];
}

export function textOptions({
  tokenizer,
  lowercase,
  dropPunctuation,
  normalize,
}: TokenizerFlags): TextOptions {
  return { tokenizer, normalization: { form: normalize, lowercase, dropPunctuation } };
}
