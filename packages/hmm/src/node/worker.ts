import { serveTasks } from "@nlp/core/node";
import { baumWelchTask } from "./fit.js";
import { taggingTask } from "./tagger.js";

serveTasks({ baumWelch: baumWelchTask, tagging: taggingTask });
