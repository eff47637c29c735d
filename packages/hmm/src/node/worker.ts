import { serveTasks } from "@nlp/plumbing/node";
import { expectationTask } from "../fit/expectation.js";
import { taggingTask } from "./tagger.js";

serveTasks({ baumWelch: expectationTask, tagging: taggingTask });
