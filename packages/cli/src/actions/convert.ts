import { loadModel, saveModel } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { type InputFlags, work } from "../input.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags, TokenizerFlags {
  output: string;
  compact?: boolean;
}

export async function convert(path: string, flags: Flags): Promise<void> {
  const { output, compact, encoding, threads } = flags;
  // Rounding loses something, so a compact file never replaces its source.
  checkOutput(output, compact ? [path] : []);
  const model = await loadModel(path, { ...work, ...textOptions(flags), encoding, threads });
  await saveModel(model, output, { ...work, compact, threads });
}
