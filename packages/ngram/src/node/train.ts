import type { CountOptions, NgramCounts, TextStream } from "@nlp/core";
import { countNgramsStream, readCounts, type ThreadOptions } from "@nlp/core/node";
import { checkOptions } from "@nlp/plumbing";
import { availableMemory } from "@nlp/plumbing/node";
import { estimate } from "@nlp/smoothing/node";
import type { NgramModel } from "../model.js";
import { counting, estimating, modelMaker, TRAIN_OPTIONS, type TrainOptions } from "../train.js";
import { onAllCores } from "./threads.js";

async function trainOnAllCores(
  count: (options: CountOptions) => Promise<NgramCounts>,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  const {
    threads,
    memory = availableMemory(),
    ...rest
  } = checkOptions(options, [...TRAIN_OPTIONS, "threads"]);
  return onAllCores(options, async (workers) => {
    // No variable here holds the counts, so each order's can be freed once it is estimated.
    const [makeModel, estimated] = await count(counting({ ...rest, memory })).then((counts) => {
      const [smoother, settings] = estimating(rest);
      // They start now, to be ready when the weights are.
      workers.threadsFor(counts.tables.reduce((sum, { words }) => sum + words.length, 0));
      return Promise.all([
        modelMaker(counts, memory),
        estimate(counts, smoother, { ...settings, threads }),
      ]);
    });
    return makeModel(estimated, workers);
  });
}

/** `trainStream` on all cores, within the memory that the machine has available. */
export function trainStream(
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  return trainOnAllCores(
    (own) => countNgramsStream(stream, { ...own, threads: options.threads }),
    options,
  );
}

/** `trainFromCountFiles` on all cores, within the memory that the machine has available. */
export function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges"> & ThreadOptions,
): Promise<NgramModel> {
  return trainOnAllCores((own) => readCounts(stream, own), options);
}
