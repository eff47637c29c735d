import type { NgramModel } from "@nlp/ngram";
import { loadModel } from "@nlp/ngram/node";
import { claimInput, work } from "./input.js";
import { type TokenizerFlags, textOptions } from "./text-options.js";

export function openModel(
  path: string,
  flags: TokenizerFlags & { threads?: number } = {},
): Promise<NgramModel> {
  return loadModel(claimInput(path), { ...work, ...textOptions(flags), threads: flags.threads });
}
