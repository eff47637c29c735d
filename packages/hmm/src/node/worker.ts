import { serveTasks } from "@nlp/core/node-internal";
import { expectationTask } from "../fit/expectation.js";
import { taggingTask } from "./tagger.js";

serveTasks({ baumWelch: expectationTask, tagging: taggingTask });
