import { readText } from "@nlp/core";
import { fitMixture, mix as mixModels, type NgramModel } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputText, work } from "../input.js";
import { openModel } from "../model-file.js";
import { type Cell, report } from "../output.js";

export { runAction } from "../run.js";

interface Flags extends InputFlags {
  output: string;
  dev?: string;
  weights?: number[];
}

export async function mix(paths: string[], flags: Flags): Promise<void> {
  const { output, threads } = flags;
  checkOutput(output, [...paths, flags.dev]);
  const dev = flags.dev === undefined ? undefined : await readText(inputText([flags.dev], flags));
  const models: NgramModel[] = [];
  for (const path of paths) models.push(await openModel(path, flags));
  const fit = dev === undefined ? undefined : fitMixture(models, dev, work);
  const mixed = mixModels(models, { ...work, weights: fit?.weights ?? flags.weights });
  await saveModel(mixed, output, { ...work, threads });

  const weights = mixed.smoothing.weights as number[];
  const perplexities = fit && [...fit.perplexities, fit.perplexity];
  const rows = [...models, mixed].map((model, index): Cell[] => [
    paths[index] ?? "mixture",
    weights[index] ?? 1,
    model.order,
    model.ngrams.reduce((sum, count) => sum + count),
    ...(perplexities ? [perplexities[index]] : []),
  ]);
  const { order, ngrams } = mixed;
  await report(
    flags,
    { weights, order, ngrams, devPerplexity: fit?.perplexity, devPerplexities: fit?.perplexities },
    rows,
    ["model", "weight", "order", "n-grams", ...(fit ? ["dev perplexity, before merging"] : [])],
  );
}
