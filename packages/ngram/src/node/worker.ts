// For models that hold a tokenizer file.
import "@nlp/core/node";
import { serveTasks } from "@nlp/plumbing/node";
import { parseTask } from "../arpa/row-parser.js";
import { writeTask } from "../arpa/row-writer.js";
import { scoreTask } from "./score.js";

serveTasks({
  parseArpa: parseTask,
  writeArpa: writeTask,
  score: scoreTask,
});
