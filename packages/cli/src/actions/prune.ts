import { OptionError } from "@nlp/core";
import { type PruneOptions, prune as pruneModel } from "@nlp/ngram";
import { saveModel } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { work } from "../input.js";
import { openModel } from "../model-file.js";
import { reportModel } from "./inspect.js";

export { runAction } from "../run.js";

interface Flags extends Pick<PruneOptions, "size" | "bytes" | "threshold" | "method"> {
  output: string;
  threads?: number;
  json?: boolean;
}

export async function prune(path: string, flags: Flags): Promise<void> {
  const { output, size, bytes, threshold, method, threads } = flags;
  checkOutput(output, [path]);
  if (bytes !== undefined && /\.arpa(\.gz)?$/i.test(output))
    throw new OptionError("bytes", "writes a compact file, so its name cannot end in .arpa");
  const pruned = pruneModel(await openModel(path, flags), {
    ...work,
    size,
    bytes,
    threshold,
    method,
  });
  await saveModel(pruned, output, { ...work, compact: bytes !== undefined, threads });
  await reportModel(pruned, flags);
}
