import type { TextStream } from "@nlp/core";
import { availableMemory, type ThreadOptions, threadCount } from "@nlp/core/node";
import type { NgramModel } from "../model.js";
import {
  type TrainOptions,
  trainFromCountFiles as trainFromCountsHere,
  trainStream as trainHere,
} from "../train.js";

/** `trainStream` within the memory that the machine has available. */
export function trainStream(
  stream: TextStream,
  options: TrainOptions & ThreadOptions,
): Promise<NgramModel> {
  threadCount(options);
  return trainHere(stream, { ...options, memory: options.memory ?? availableMemory() });
}

/** `trainFromCountFiles` within the memory that the machine has available. */
export function trainFromCountFiles(
  stream: TextStream,
  options: Omit<TrainOptions, "merges"> & ThreadOptions,
): Promise<NgramModel> {
  threadCount(options);
  return trainFromCountsHere(stream, { ...options, memory: options.memory ?? availableMemory() });
}
