// A stage is one job for each shard. A job reads its shard's mail and writes to others', so it does
// not matter where it runs: on this thread, in a worker, or on a cluster.
import type { CountSummary } from "@nlp/smoothing/node";
import { audit, balance } from "./check-counts.js";
import { count, joinSeam } from "./count.js";
import { Desk, type JobSize } from "./desk.js";
import { estimate } from "./estimate.js";
import { type Box, Mail } from "./mail.js";
import { sample, split } from "./pieces.js";
import { print } from "./print.js";

const JOBS = { balance, audit, sample, split, count, joinSeam, estimate, print };

type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type ResultOf<Name extends JobName> = ReturnType<Jobs[Name]>;

export interface Stage<Name extends JobName = JobName> {
  name: Name;
  input: Parameters<Jobs[Name]>[2];
  shards: number;
  /** The boxes that its jobs open. */
  reads: Box[];
  /** Those of them that a later stage opens too. */
  keeps?: Box[];
  /** Set if the input has a rule that is a function, and cannot be sent. A process can plan it again from this. */
  summary?: CountSummary;
}

export interface StageRunner {
  /** Yields the jobs' results, in the order of their shards. */
  run<Name extends JobName>(stage: Stage<Name>): AsyncIterable<ResultOf<Name>>;
  /** Gives back its memory until the next stage. */
  rest(): Promise<void>;
}

export type Job = Pick<Stage, "name" | "input"> & { shard: number };

export function runJob(desk: Desk, { name, shard, input }: Job): unknown {
  desk.used = 0;
  return JOBS[name](desk, shard, input as never);
}

/** What a thread needs to do the jobs of one run. */
export interface Office {
  folder: string;
  size: JobSize;
  threads: number;
  /** Shared: how many workers have started. */
  started: Int32Array;
}

/** The work of a worker. */
export function shardTask({ folder, size, threads, started }: Office): (job: Job) => unknown {
  const desk = new Desk(new Mail(folder, Atomics.add(started, 0, 1) + 1, threads), size);
  return (job) => runJob(desk, job);
}
