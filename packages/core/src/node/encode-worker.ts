import { threadId } from "node:worker_threads";
import { serveTasks } from "@nlp/plumbing/node";
import { encodeTask } from "../counts/encode-stream.js";
import { enableFilesInNode } from "./tokenizer-file.js";

enableFilesInNode();
serveTasks({ encode: (settings) => encodeTask(settings, threadId) });
