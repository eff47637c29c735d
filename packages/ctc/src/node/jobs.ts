// Each function makes what does one file, on whichever thread.
import { LimitError } from "@nlp/core";
import { fileError } from "@nlp/plumbing/node";
import { type Alignment, alignWith } from "../align.js";
import type { Alphabet } from "../alphabet.js";
import type { Decoder } from "../decoder.js";
import type { Tensor } from "../frames.js";
import type { Hypothesis } from "../stream.js";
import type { Weights } from "../weights.js";
import { parseNpy } from "./npy.js";

/** A file of frames, and the text that they spell. */
export interface LabelledFile {
  path: string;
  text: string;
}

/** A job with its file read. */
export type Read<Job> = Job & { path: string; bytes: Uint8Array };

function withFrames<Result>(
  { path, bytes }: Read<object>,
  use: (frames: Tensor) => Result,
): Result {
  try {
    return use(parseNpy(bytes));
  } catch (error) {
    if (error instanceof LimitError) throw new LimitError(`${path}: ${error.message}`);
    throw fileError(error, path);
  }
}

export const decodeJob =
  (decoder: Decoder) =>
  (job: Read<object>): Hypothesis[] =>
    withFrames(job, (frames) => decoder.decode(frames));

export const trialJob =
  (decoder: Decoder) =>
  (job: Read<{ trials: Weights[] }>): string[] =>
    withFrames(job, (frames) =>
      job.trials.map((weights) => decoder.decode(frames, weights)[0].text),
    );

export const alignJob =
  (alphabet: Alphabet) =>
  (job: Read<LabelledFile>): Alignment =>
    withFrames(job, (frames) => alignWith(alphabet, frames, job.text));
