import { serveTasks } from "@nlp/core/node-internal";
import { tasks } from "./streams.js";

serveTasks(tasks);
