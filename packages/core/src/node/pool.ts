import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { InputError, LimitError, OptionError, type Place } from "../errors.js";
import { checkNumber } from "../options.js";

export interface ThreadOptions {
  /** How many threads may work, the calling one included. All cores by default. */
  threads?: number;
}

export function threadCount({ threads = availableParallelism() }: ThreadOptions): number {
  return checkNumber("threads", threads, { integer: true, minimum: 1, maximum: 1024 });
}

/**
 * Work that any thread can do. It turns `shared`, which is cloned to each worker (arrays from
 * `sharedArray` are not copied), into the function that does one job.
 */
export type Task<Shared, Job, Result> = (shared: Shared) => (job: Job) => Result;

interface Failure {
  name: string;
  message: string;
  reason?: string;
  option?: string;
  place?: Place;
}

type Outcome<Result> = { result: Result } | { error: unknown };

function revive({ name, message, reason = "", option = "", place }: Failure): Error {
  if (name === "InputError") return new InputError(reason, place);
  if (name === "OptionError") return new OptionError(option, message.slice(option.length + 1));
  return name === "LimitError" ? new LimitError(message) : new Error(message);
}

/** The body of a package's worker entry: does the jobs of whichever task it was started for. */
export function serveTasks(tasks: Record<string, Task<never, never, unknown>>): void {
  const run = tasks[workerData.task](workerData.shared as never);
  parentPort?.on("message", (job) => {
    try {
      parentPort?.postMessage({ result: run(job as never) });
    } catch (error) {
      const { name, message } = error as Error;
      parentPort?.postMessage({ failure: { ...(error as object), name, message } });
    }
  });
  parentPort?.postMessage("ready");
}

/** One worker and the jobs it owes, which it answers in order. */
class Helper<Job, Result> {
  ready = false;
  readonly waiting: ((outcome: Outcome<Result>) => void)[] = [];
  readonly worker: Worker;
  crash?: Error;

  constructor(entry: URL, task: string, shared: unknown) {
    // A parent's flags, such as --input-type, would stop the worker from starting.
    this.worker = new Worker(entry, { workerData: { task, shared }, execArgv: [] });
    this.worker.on("message", (message) => {
      if (message === "ready") this.ready = true;
      else this.waiting.shift()?.(message.failure ? { error: revive(message.failure) } : message);
    });
    this.worker.on("error", (error) => {
      this.crash = error;
      for (const settle of this.waiting.splice(0)) settle({ error });
    });
  }

  send(job: Job): Promise<Outcome<Result>> {
    this.worker.postMessage(job);
    return new Promise((settle) => this.waiting.push(settle));
  }
}

export interface PoolOptions<Job, Result> extends ThreadOptions {
  /** The built worker entry, which calls `serveTasks`. */
  entry: URL;
  /** The task's name there. */
  task: string;
  /** Builds the task's `shared` argument. Called only if workers start. */
  shared: () => unknown;
  /** Does a job on this thread: the same function that the task makes in a worker. */
  run: (job: Job) => Result;
}

/** Starting a worker costs about this much, so shorter work never starts one. */
const SOLO_MILLISECONDS = 60;
/** A worker needs jobs in hand while this thread is busy with one of its own. */
const JOBS_IN_HAND = 3;

/**
 * Does `jobs` on this thread and, once the work proves long, on workers too. Results keep the jobs'
 * order, and only a few jobs run ahead of the reader, so memory stays constant.
 */
export async function* mapInThreads<Job, Result>(
  jobs: AsyncIterable<Job> | Iterable<Job>,
  options: PoolOptions<Job, Result>,
): AsyncGenerator<Result> {
  const { entry, task, run } = options;
  const threads = threadCount(options);
  const helpers: Helper<Job, Result>[] = [];
  const queue: { outcome: Promise<Outcome<Result>> | Outcome<Result> }[] = [];
  const takeFirst = async (): Promise<Result> => {
    const outcome = await queue.splice(0, 1)[0].outcome;
    if ("error" in outcome) throw outcome.error;
    return outcome.result;
  };
  let busyMilliseconds = 0;
  try {
    for await (const job of jobs) {
      if (helpers.length === 0 && threads > 1 && busyMilliseconds > SOLO_MILLISECONDS) {
        const shared = options.shared();
        while (helpers.length < threads - 1) helpers.push(new Helper(entry, task, shared));
      }
      // Lets the workers' answers in.
      if (helpers.length > 0) await new Promise(setImmediate);
      for (const { crash } of helpers) if (crash) throw crash;
      const helper = helpers.find(({ ready, waiting }) => ready && waiting.length < JOBS_IN_HAND);
      if (helper) {
        const place: (typeof queue)[number] = { outcome: helper.send(job) };
        void Promise.resolve(place.outcome).then((outcome) => {
          place.outcome = outcome;
        });
        queue.push(place);
      } else {
        const start = performance.now();
        try {
          queue.push({ outcome: { result: run(job) } });
        } catch (error) {
          queue.push({ outcome: { error } });
        }
        busyMilliseconds += performance.now() - start;
      }
      const room = 2 * JOBS_IN_HAND * threads;
      while (queue.length > room || (queue.length > 0 && !(queue[0].outcome instanceof Promise))) {
        yield await takeFirst();
      }
    }
    while (queue.length > 0) yield await takeFirst();
  } finally {
    await Promise.all(helpers.map(({ worker }) => worker.terminate()));
  }
}
