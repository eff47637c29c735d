import { serveTasks } from "@nlp/core/node";
import { parseTask } from "../arpa/row-parser.js";
import { writeTask } from "../arpa/row-writer.js";
import { scoreTask } from "./score.js";

serveTasks({ parseArpa: parseTask, writeArpa: writeTask, score: scoreTask });
