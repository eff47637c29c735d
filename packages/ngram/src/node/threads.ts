import type { ThreadOptions } from "@nlp/core/node";
import { checkModel, type JobRunner, type Workers } from "@nlp/plumbing";
import { mapInThreads, withWorkers } from "@nlp/plumbing/node";
import { describeModel, readDescription } from "../file/description.js";
import { NgramModel } from "../model.js";
import { storeFromShared } from "../store/shared.js";

export function runInThreads({ threads }: ThreadOptions): JobRunner {
  return (jobs, work) =>
    mapInThreads(jobs, { ...work, threads, entry: new URL("./worker.js", import.meta.url) });
}

/** Lends `use` the threads that build a store. */
export function onAllCores<Result>(
  options: ThreadOptions,
  use: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  return withWorkers(new URL("./train-worker.js", import.meta.url), options, use);
}

/** A model as data that can be posted to a worker. */
export interface SharedModel {
  store: { kind: string };
  description: object;
}

/** Lets a worker use a model without copying its n-grams. A user's own tokenizer cannot go along. */
export function shareModel(model: NgramModel): SharedModel {
  checkModel(model, "store");
  return { store: model.store.share(), description: describeModel(model) };
}

/** In a worker: the model that `shareModel` described. */
export function modelFromShared({ store, description }: SharedModel): NgramModel {
  return new NgramModel({ ...readDescription(description), store: storeFromShared(store) });
}
