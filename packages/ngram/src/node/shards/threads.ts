import { setImmediate } from "node:timers/promises";
import { sharedArray } from "@nlp/plumbing";
import { collectGarbage, mapInThreads } from "@nlp/plumbing/node";
import { Desk, deskBytes, type JobSize } from "./desk.js";
import {
  type Job,
  type JobName,
  type Office,
  type ResultOf,
  runJob,
  type Stage,
  type StageRunner,
} from "./jobs.js";
import { Mail } from "./mail.js";

const WORTH_COLLECTING = 1 << 20;

/** Runs stages on this machine. Its workers last from stage to stage, with their memory and their compiled code. */
export class ThreadRunner implements StageRunner {
  #desk?: Desk;
  #results?: AsyncGenerator<unknown>;
  #waiting: Job[] = [];
  #wake?: () => void;
  #shards = 0;

  constructor(
    private readonly folder: string,
    private readonly size: JobSize,
    private readonly threads: number,
    private readonly entry: URL,
  ) {}

  /** This thread's, which is free whenever a result has just been yielded. */
  get desk(): Desk {
    this.#desk ??= new Desk(new Mail(this.folder, 0, this.threads), this.size);
    return this.#desk;
  }

  async *run<Name extends JobName>({
    name,
    input,
    shards,
    summary,
  }: Stage<Name>): AsyncGenerator<ResultOf<Name>> {
    const jobs = Array.from({ length: shards }, (_item, shard) => ({ name, input, shard }));
    if (!summary) {
      this.#waiting = jobs;
      this.#shards = shards;
      this.#wake?.();
    }
    for (const job of jobs) {
      const result = summary ? runJob(this.desk, job) : (await this.pool().next()).value;
      yield result as ResultOf<Name>;
      // Lets an interrupt be heard.
      await setImmediate();
    }
  }

  async rest(): Promise<void> {
    await this.#results?.return(undefined);
    this.#results = this.#desk = this.#wake = undefined;
    if (deskBytes(this.size) > WORTH_COLLECTING) collectGarbage();
  }

  private pool(): AsyncGenerator<unknown> {
    const { folder, size, threads, entry } = this;
    this.#results ??= mapInThreads(this.jobs(), {
      entry,
      threads,
      task: "shard",
      shared: (): Office => ({ folder, size, threads, started: sharedArray(Int32Array, 1) }),
      run: (job) => runJob(this.desk, job),
      jobsLeft: ({ shard }) => this.#shards - shard,
    });
    return this.#results;
  }

  private async *jobs(): AsyncGenerator<Job> {
    for (;;) {
      const jobs = this.#waiting;
      this.#waiting = [];
      if (jobs.length > 0) yield* jobs;
      else await new Promise<void>((wake) => (this.#wake = wake));
    }
  }
}
