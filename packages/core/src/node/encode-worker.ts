import { threadId } from "node:worker_threads";
import { serveTasks } from "@nlp/plumbing/node";
import { encodeTask } from "../counts/encode-stream.js";

serveTasks({ encode: (settings) => encodeTask(settings, threadId) });
