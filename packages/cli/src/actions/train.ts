import { readText } from "@nlp/core";
import { trainToFile } from "@nlp/ngram/node";
import { checkOutput } from "../check-output.js";
import { type InputFlags, inputFiles, orStandardInput, work } from "../input.js";
import { wordList } from "../load.js";
import { inputSentences } from "../records.js";
import { type SmoothingFlags, smootherOf } from "../smoothers.js";
import { type TokenizerFlags, textOptions } from "../text-options.js";
import { reportModel } from "./inspect.js";

interface Flags extends InputFlags, SmoothingFlags, TokenizerFlags {
  order: number;
  output: string;
  counts?: boolean;
  dev?: string;
  prune?: number[];
  merges?: number;
  minimumCount?: number;
  maximumSize?: number;
  vocabulary?: string;
  closed?: boolean;
  threads?: number;
  memory?: number;
  temporaryFolder?: string;
  json?: boolean;
}

export async function train(paths: string[], flags: Flags): Promise<void> {
  const { order, output, prune, merges, minimumCount, maximumSize, closed, threads, encoding } =
    flags;
  const smoothing = smootherOf(flags);
  checkOutput(output, [...orStandardInput(paths), flags.dev, flags.vocabulary]);
  const reading = { joinsLines: () => flags.normalize === "ccnet" };
  const dev =
    flags.dev === undefined
      ? undefined
      : await readText(inputSentences([flags.dev], flags, reading));
  const words =
    flags.vocabulary === undefined ? undefined : await wordList(flags.vocabulary, encoding);
  const input = flags.counts ? inputFiles(paths, flags) : inputSentences(paths, flags, reading);
  const model = await trainToFile(input, output, {
    ...work,
    ...textOptions(flags),
    order,
    smoothing,
    dev,
    prune,
    merges,
    threads,
    counts: flags.counts,
    memory: flags.memory,
    temporaryFolder: flags.temporaryFolder,
    vocabulary: { minimumCount, maximumSize, words, closed },
  });
  await reportModel(model, flags);
}
