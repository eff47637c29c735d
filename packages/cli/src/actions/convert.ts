import { loadModel, saveModel } from "@nlp/ngram/node";
import { work } from "../input.js";
import { checkOutput } from "../model-file.js";

interface Flags {
  output: string;
  encoding?: string;
  threads?: number;
}

export async function convert(path: string, { output, encoding, threads }: Flags): Promise<void> {
  checkOutput(output);
  const model = await loadModel(path, { ...work, encoding, threads });
  await saveModel(model, output, { ...work, threads });
}
