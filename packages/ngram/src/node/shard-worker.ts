import { serveTasks } from "@nlp/plumbing/node";
import { shardTask } from "./shards/jobs.js";

serveTasks({ shard: shardTask });
