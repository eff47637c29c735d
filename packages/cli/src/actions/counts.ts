import { type CountsOutput, countToFile, mergeCounts } from "@nlp/core/node";
import { checkOutput, isStandardOutput } from "../check-output.js";
import { type InputFlags, inputFiles, orStandardInput, work } from "../input.js";
import { openModel } from "../model-file.js";
import { write } from "../output.js";
import { inputSentences } from "../records.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";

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

const toStandardOutput: CountsOutput = async (chunks) => {
  for await (const chunk of chunks) {
    await write(chunk);
    // Writes to a file or a pipe do not wait, and an interrupt is heard only in the event loop.
    await new Promise(setImmediate);
  }
};

function outputOf(path = "-"): string | CountsOutput {
  return isStandardOutput(path) ? toStandardOutput : path;
}

export async function count(paths: string[], flags: CountFlags): Promise<void> {
  const { order, memory, temporaryFolder, tokenizerFrom, allowEmpty } = flags;
  const output = outputOf(flags.output);
  if (typeof output === "string") checkOutput(output, [...orStandardInput(paths), tokenizerFrom]);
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
  if (output !== undefined && !isStandardOutput(output)) checkOutput(output, []);
  await mergeCounts(inputFiles(paths, flags), outputOf(output), {
    ...work,
    temporaryFolder,
  });
}
