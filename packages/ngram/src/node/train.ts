import type { TextStream } from "@nlp/core";
import type { ThreadOptions } from "@nlp/core/node";
import { checkObject } from "@nlp/plumbing";
import { availableMemory } from "@nlp/plumbing/node";
import type { NgramModel } from "../model.js";
import {
  type TrainOptions,
  trainFromCountFiles as trainFromCountsHere,
  trainStream as trainHere,
} from "../train.js";
import { onAllCores, runInThreads } from "./threads.js";

function trainOnAllCores(
  trainOn: typeof trainHere,
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  const { memory = availableMemory() } = checkObject("options", options, "{ order: 3 }");
  return onAllCores(options, (workers) =>
    trainOn(stream, { ...options, memory, workers, runJobs: runInThreads(options) }),
  );
}

/** `trainStream` on all cores, within the memory that the machine has available. */
export function trainStream(
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  return trainOnAllCores(trainHere, stream, options);
}

/** `trainFromCountFiles` on all cores, within the memory that the machine has available. */
export function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges"> & ThreadOptions,
): Promise<NgramModel> {
  return trainOnAllCores(trainFromCountsHere, stream, options);
}
