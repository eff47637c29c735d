import type { TextStream } from "@nlp/core";
import { availableMemory, type ThreadOptions, threadCount, withCrew } from "@nlp/core/node";
import type { NgramModel } from "../model.js";
import {
  type TrainOptions,
  trainFromCountFiles as trainFromCountsHere,
  trainStream as trainHere,
} from "../train.js";

/** `trainStream` on all cores, within the memory that the machine has available. */
export function trainStream(
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  const { memory = availableMemory() } = options;
  return withCrew(new URL("./train-worker.js", import.meta.url), options, (crew) =>
    trainHere(stream, { ...options, memory, crew }),
  );
}

/** `trainFromCountFiles` within the memory that the machine has available. */
export function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges"> & ThreadOptions,
): Promise<NgramModel> {
  threadCount(options);
  return trainFromCountsHere(stream, { ...options, memory: options.memory ?? availableMemory() });
}
