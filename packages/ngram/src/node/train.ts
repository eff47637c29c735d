import type { TextStream } from "@nlp/core";
import { availableMemory, type ThreadOptions, withCrew } from "@nlp/core/node";
import type { NgramModel } from "../model.js";
import {
  type TrainOptions,
  trainFromCountFiles as trainFromCountsHere,
  trainStream as trainHere,
} from "../train.js";

function onAllCores(
  trainOn: typeof trainHere,
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  const { memory = availableMemory() } = options;
  return withCrew(new URL("./train-worker.js", import.meta.url), options, (crew) =>
    trainOn(stream, { ...options, memory, crew }),
  );
}

/** `trainStream` on all cores, within the memory that the machine has available. */
export function trainStream(
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  return onAllCores(trainHere, stream, options);
}

/** `trainFromCountFiles` on all cores, within the memory that the machine has available. */
export function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges"> & ThreadOptions,
): Promise<NgramModel> {
  return onAllCores(trainFromCountsHere, stream, options);
}
