import { serveTasks } from "@nlp/core/node";
import { expectationTask } from "../fit/expectation.js";
import { taggingTask } from "./tagger.js";

serveTasks({ baumWelch: expectationTask, tagging: taggingTask });
