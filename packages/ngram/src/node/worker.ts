import { threadId } from "node:worker_threads";
import { encodeTask } from "@nlp/core/internal";
// For models that hold a tokenizer file.
import "@nlp/core/node";
import { serveTasks } from "@nlp/plumbing/node";
import { parseTask } from "../arpa/row-parser.js";
import { writeTask } from "../arpa/row-writer.js";
import { scoreTask } from "./score.js";

serveTasks({
  encode: (settings) => encodeTask(settings, threadId),
  parseArpa: parseTask,
  writeArpa: writeTask,
  score: scoreTask,
});
