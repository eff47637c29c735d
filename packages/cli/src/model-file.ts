import { InputError } from "@nlp/core";
import type { NgramModel } from "@nlp/ngram";
import { loadModel } from "@nlp/ngram/node";
import { claimInput, work } from "./input.js";
import { type TokenizerFlags, textOptions } from "./text-options.js";

export function openModel(
  path: string,
  flags: TokenizerFlags & { threads?: number } = {},
): Promise<NgramModel> {
  return loadModel(claimInput(path), {
    ...work,
    ...textOptions(flags),
    threads: flags.threads,
  }).catch((error) => {
    if (!(error instanceof InputError && error.reason.includes("`encoding"))) throw error;
    // In any other command, --encoding is that of the text.
    throw new InputError(`${error.reason}; only nlp convert takes a model's encoding`, error.place);
  });
}
