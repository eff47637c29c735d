import type { ThreadOptions } from "@nlp/core/node";
import { checkModel, type JobRunner, type Workers } from "@nlp/plumbing";
import { mapInThreads, withWorkers } from "@nlp/plumbing/node";
import { describeModel, describeSettings, readDescription } from "../file/description.js";
import { NgramModel } from "../model.js";
import { inSharedMemory } from "../store/packed/sections.js";
import { PackedVocabulary, type VocabularyData } from "../store/packed/vocabulary.js";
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
  /** Those of a compact model, whose description has none. */
  words?: object;
}

/** Lets a worker use a model without copying its n-grams. A user's own tokenizer cannot go along. */
export function shareModel(model: NgramModel): SharedModel {
  checkModel(model, "store");
  const { vocabulary } = model;
  const store = model.store.share();
  if (!(vocabulary instanceof PackedVocabulary))
    return { store, description: describeModel(model) };
  const { shape, sections } = vocabulary.data;
  const words = { shape, sections: inSharedMemory(sections) };
  return { store, description: describeSettings(model), words };
}

/** In a worker: the model that `shareModel` described. */
export function modelFromShared({ store, description, words }: SharedModel): NgramModel {
  const vocabulary = words && new PackedVocabulary(words as VocabularyData);
  return new NgramModel({
    ...readDescription(description, {}, vocabulary),
    store: storeFromShared(store),
  });
}
