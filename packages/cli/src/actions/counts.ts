import { OptionError } from "@nlp/core";
import { type CountsOutput, countToFile, mergeCounts } from "@nlp/core/node";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputText, orStandardInput, work } from "../input.js";
import { openModel } from "../model-file.js";
import { write } from "../output.js";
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

export async function count(paths: string[], flags: CountFlags): Promise<void> {
  const { order, output, memory, temporaryFolder, tokenizerFrom, allowEmpty } = flags;
  if (output !== undefined) checkOutput(output, [...orStandardInput(paths), tokenizerFrom]);
  const text = inputText(paths, flags);
  await countToFile(text, output ?? toStandardOutput, {
    ...work,
    ...(tokenizerFrom === undefined
      ? textOptions(flags)
      : { tokenizer: (await openModel(tokenizerFrom)).tokenizer }),
    order,
    memory,
    temporaryFolder,
    allowEmpty,
  });
}

/** The output may be one of the inputs: it replaces that file only once it holds all its counts. */
export async function merge(paths: string[], flags: MergeFlags): Promise<void> {
  const { output, temporaryFolder } = flags;
  if (paths.indexOf("-") !== paths.lastIndexOf("-"))
    throw new OptionError("counts", "can name standard input only once");
  await mergeCounts(inputText(paths, flags), output ?? toStandardOutput, {
    ...work,
    temporaryFolder,
  });
}
