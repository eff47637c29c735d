import { loadModel, saveModel } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { work } from "../input.js";

interface Flags {
  output: string;
  compact?: boolean;
  encoding?: string;
  threads?: number;
}

export async function convert(
  path: string,
  { output, compact, encoding, threads }: Flags,
): Promise<void> {
  // Rounding loses something, so a compact file never replaces its source.
  checkOutput(output, compact ? [path] : []);
  const model = await loadModel(path, { ...work, encoding, threads });
  await saveModel(model, output, { ...work, compact, threads });
}
