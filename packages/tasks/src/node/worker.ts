import { modelFromShared, type SharedModel } from "@nlp/ngram/node";
import { serveTasks } from "@nlp/plumbing/node";
import { JOBS } from "./jobs.js";

serveTasks(
  Object.fromEntries(
    Object.entries(JOBS).map(([name, job]) => [
      name,
      ({ models, settings }: { models: SharedModel[]; settings: never }) =>
        job(models.map(modelFromShared), settings),
    ]),
  ),
);
