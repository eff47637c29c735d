import { serveTasks } from "@nlp/core/node";
import { taggingTask } from "./tagger.js";

serveTasks({ tagging: taggingTask });
