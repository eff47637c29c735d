import { readText } from "@nlp/core";
import type { TrainOptions } from "@nlp/ngram";
import { trainToFile } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputFiles, orStandardInput, work } from "../input.js";
import { wordList } from "../load.js";
import { inputSentences } from "../records.js";
import { type SmoothingFlags, smootherOf } from "../smoothers.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";
import { reportModel } from "./inspect.js";

export { runAction } from "../run.js";

export interface ModelFlags extends InputFlags, SmoothingFlags {
  order: number;
  dev?: string;
  prune?: number[];
  minimumCount?: number;
  maximumSize?: number;
  vocabulary?: string;
  closed?: boolean;
  memory?: number;
  json?: boolean;
}

interface Flags extends ModelFlags, TokenizerFlags {
  output: string;
  counts?: boolean;
  merges?: number;
  temporaryFolder?: string;
  threads?: number;
}

/** The options that one machine and a cluster have in common. */
export async function modelOptions(
  flags: ModelFlags,
): Promise<Pick<TrainOptions, "order" | "smoothing" | "prune" | "memory" | "vocabulary">> {
  const { order, prune, memory, minimumCount, maximumSize, closed, encoding } = flags;
  const smoothing = smootherOf(flags);
  const words =
    flags.vocabulary === undefined ? undefined : await wordList(flags.vocabulary, encoding);
  return {
    order,
    smoothing,
    prune,
    memory,
    vocabulary: { minimumCount, maximumSize, words, closed },
  };
}

export async function train(paths: string[], flags: Flags): Promise<void> {
  const { output, counts, merges, temporaryFolder, threads } = flags;
  checkOutput(output, [...orStandardInput(paths), flags.dev, flags.vocabulary]);
  const options = await modelOptions(flags);
  const reading = { joinsLines: () => flags.normalize === "ccnet" };
  const dev =
    flags.dev === undefined
      ? undefined
      : await readText(inputSentences([flags.dev], flags, reading));
  const input = counts ? inputFiles(paths, flags) : inputSentences(paths, flags, reading);
  const model = await trainToFile(input, output, {
    ...work,
    ...textOptions(flags),
    ...options,
    dev,
    counts,
    merges,
    temporaryFolder,
    threads,
  });
  await reportModel(model, flags);
}
