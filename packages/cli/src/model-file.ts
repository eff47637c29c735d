import type { NgramModel } from "@nlp/ngram";
import { loadModel } from "@nlp/ngram/node";
import { claimInput, work } from "./input.js";

export function openModel(
  path: string,
  { threads }: { threads?: number } = {},
): Promise<NgramModel> {
  return loadModel(claimInput(path), { ...work, threads });
}
