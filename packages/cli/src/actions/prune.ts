import { type PruneOptions, prune as pruneModel } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { work } from "../input.js";
import { openModel } from "../model-file.js";
import { reportModel } from "./inspect.js";

interface Flags extends Pick<PruneOptions, "size" | "threshold" | "method"> {
  output: string;
  threads?: number;
  json?: boolean;
}

export async function prune(path: string, flags: Flags): Promise<void> {
  const { output, size, threshold, method, threads } = flags;
  checkOutput(output, [path]);
  const pruned = pruneModel(await openModel(path, flags), { ...work, size, threshold, method });
  await saveModel(pruned, output, { ...work, threads });
  await reportModel(pruned, flags);
}
