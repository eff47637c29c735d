import { serveTasks } from "@nlp/core/node";
import { tasks } from "./streams.js";

serveTasks(tasks);
