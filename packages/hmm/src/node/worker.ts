import { serveTasks } from "@nlp/plumbing/node";
import { builtInEmissions } from "../emissions/built-in.js";
import { expectationTask, type Workload } from "../fit/expectation.js";
import { emissionFrom } from "../model/saved-emission.js";
import { taggingTask } from "./tagger.js";

serveTasks({
  baumWelch: (workload: Workload) =>
    expectationTask(workload, (tables) => emissionFrom(tables, builtInEmissions)),
  tagging: taggingTask,
});
