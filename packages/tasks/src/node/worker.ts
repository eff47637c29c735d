import { serveTasks } from "@nlp/plumbing/node";
import { tasks } from "./streams.js";

serveTasks(tasks);
