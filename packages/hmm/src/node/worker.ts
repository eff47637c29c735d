import { serveTasks } from "@nlp/plumbing/node";
import { builtInEmissions } from "../emissions/built-in.js";
import { emissionFrom } from "../model/saved-emission.js";
import { fittingTask, type SharedWork } from "./fit.js";
import { taggingTask } from "./tagger.js";

serveTasks({
  baumWelch: (shared: SharedWork) =>
    fittingTask(shared, (tables) => emissionFrom(tables, builtInEmissions)),
  tagging: taggingTask,
});
