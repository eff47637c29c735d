import { serveTasks } from "@nlp/core/node";
import { filterTask } from "./filter.js";

serveTasks({ filter: filterTask });
