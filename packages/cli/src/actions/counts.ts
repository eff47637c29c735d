import { countToFile, mergeCounts } from "@nlp/core/node";
import { type InputFlags, inputFiles, work } from "../input.js";
import { lineOutput } from "../line-output.js";
import { openModel } from "../model-file.js";
import { inputSentences } from "../records.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";

export { runAction } from "../run.js";

interface MergeFlags extends InputFlags {
  output?: string;
  temporaryFolder?: string;
}

interface CountFlags extends MergeFlags, TokenizerFlags {
  order: number;
  memory?: number;
  tokenizerFrom?: string;
  allowEmpty?: boolean;
}

export async function count(paths: string[], flags: CountFlags): Promise<void> {
  const { order, memory, temporaryFolder, tokenizerFrom, allowEmpty } = flags;
  const output = lineOutput(flags.output, paths, [tokenizerFrom]);
  const text = inputSentences(paths, flags, {
    joinsLines: () => tokenizer?.joinsLines ?? flags.normalize === "ccnet",
  });
  const tokenizer =
    tokenizerFrom === undefined ? undefined : (await openModel(tokenizerFrom)).tokenizer;
  await countToFile(text, output, {
    ...work,
    ...(tokenizer ? { tokenizer } : textOptions(flags)),
    order,
    memory,
    temporaryFolder,
    allowEmpty,
  });
}

/** The output may be one of the inputs: it replaces that file only once it holds all its counts. */
export async function merge(paths: string[], flags: MergeFlags): Promise<void> {
  const { output, temporaryFolder } = flags;
  await mergeCounts(inputFiles(paths, flags), lineOutput(output), {
    ...work,
    temporaryFolder,
  });
}
