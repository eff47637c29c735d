import { workerData } from "node:worker_threads";
import { serveTasks } from "@nlp/plumbing/node";
import { createDecoder, type Decoder } from "../decoder.js";
import type { SharedDecoder } from "./files.js";
import { alignJob, decodeJob, trialJob } from "./jobs.js";

async function serve({ modelModule, model, options }: SharedDecoder): Promise<void> {
  const opened = modelModule ? (await import(modelModule)).modelFromShared(model) : undefined;
  const decoder = (): Decoder => createDecoder({ ...options, model: opened });
  serveTasks({
    decode: () => decodeJob(decoder()),
    trial: () => trialJob(decoder()),
    align: alignJob,
  });
}

// A failure is an unhandled rejection, which ends the worker and reaches its pool.
void serve(workerData.shared);
