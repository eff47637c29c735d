import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { InputError, LimitError, OptionError, type Place } from "../errors.js";
import { checkNumber } from "../options.js";

/** What all work on several threads accepts. The result never depends on it. */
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
class PoolWorker<Job, Result> {
  ready = false;
  readonly waiting: ((outcome: Outcome<Result>) => void)[] = [];
  readonly thread: Worker;
  crash?: Error;

  constructor(entry: URL, task: string, shared: unknown) {
    // A parent's flags, such as --input-type, would stop the worker from starting.
    this.thread = new Worker(entry, { workerData: { task, shared }, execArgv: [] });
    this.thread.on("message", (message) => {
      if (message === "ready") this.ready = true;
      else this.waiting.shift()?.(message.failure ? { error: revive(message.failure) } : message);
    });
    this.thread.on("error", (error) => this.fail(error));
    this.thread.on("exit", (code) => this.fail(new Error(`a worker thread exited with ${code}`)));
  }

  private fail(error: Error): void {
    this.crash ??= error;
    for (const settle of this.waiting.splice(0)) settle({ error });
  }

  send(job: Job): Promise<Outcome<Result>> {
    this.thread.postMessage(job);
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
  /**
   * How many first jobs are slow only because the engine is still compiling `run`. A worker started
   * for their sake would compete with the compiler, and come too late.
   */
  coldJobs?: number;
  /** How many jobs remain before a pause, this one included. The last are then shared out evenly. */
  jobsLeft?: (job: Job) => number;
}

/** Starting a worker costs about this much, so shorter work never starts one. */
const SOLO_MILLISECONDS = 60;
/** A worker needs jobs in hand while this thread is busy with one of its own. */
const JOBS_IN_HAND = 3;

/** A job's place in the queue: its outcome, or the promise of it. */
interface Ticket<Result> {
  outcome?: Outcome<Result>;
  settled?: Promise<void>;
}

/**
 * Does `jobs` on this thread and, once the work proves long, on workers too. Results keep the jobs'
 * order, and come as soon as they are ready, so a later job may wait for an earlier result. Only a
 * few jobs run ahead of the reader, so memory stays constant.
 */
export async function* mapInThreads<Job, Result>(
  jobs: AsyncIterable<Job> | Iterable<Job>,
  options: PoolOptions<Job, Result>,
): AsyncGenerator<Result> {
  const { entry, task, run } = options;
  const threads = threadCount(options);
  const workers: PoolWorker<Job, Result>[] = [];
  let shared: unknown;
  let busyMilliseconds = 0;
  let { coldJobs = 0 } = options;

  const start = (job: Job): Ticket<Result> => {
    // The threads double for as long as this one still has work of its own.
    if (busyMilliseconds > SOLO_MILLISECONDS && workers.length < threads - 1) {
      shared ??= options.shared();
      const wanted = Math.min(threads - 1, 2 * workers.length + 1);
      while (workers.length < wanted) workers.push(new PoolWorker(entry, task, shared));
      busyMilliseconds = 0;
    }
    for (const { crash } of workers) if (crash) throw crash;
    const inHand = Math.min(JOBS_IN_HAND, (options.jobsLeft?.(job) ?? Infinity) / workers.length);
    const free = workers.find(({ ready, waiting }) => ready && waiting.length < inHand);
    const ticket: Ticket<Result> = {};
    if (free) {
      ticket.settled = free.send(job).then((outcome) => {
        ticket.outcome = outcome;
      });
      return ticket;
    }
    const began = performance.now();
    try {
      ticket.outcome = { result: run(job) };
    } catch (error) {
      ticket.outcome = { error };
    }
    if (coldJobs-- <= 0) busyMilliseconds += performance.now() - began;
    return ticket;
  };

  const source = (async function* (): AsyncGenerator<Job> {
    yield* jobs;
  })();
  const queue: Ticket<Result>[] = [];
  let next: Promise<Outcome<IteratorResult<Job>>> | undefined;
  let ended = false;
  try {
    while (!ended || queue.length > 0) {
      const outcome = queue[0]?.outcome;
      if (outcome) {
        queue.shift();
        if ("error" in outcome) throw outcome.error;
        yield outcome.result;
      } else if (ended || queue.length > 2 * JOBS_IN_HAND * threads) await queue[0].settled;
      else {
        next ??= source.next().then(
          (result) => ({ result }),
          (error) => ({ error }),
        );
        const arrived = await (queue.length > 0 ? Promise.race([next, queue[0].settled]) : next);
        if (!arrived) continue;
        next = undefined;
        // Lets the workers' answers in.
        if (workers.length > 0) await new Promise(setImmediate);
        // A failure to read waits its turn, so that what came before it is still delivered.
        if ("error" in arrived) queue.push({ outcome: arrived });
        else if (!arrived.result.done) queue.push(start(arrived.result.value));
        ended = "error" in arrived || arrived.result.done === true;
      }
    }
  } finally {
    const closed = source.return(undefined).catch(() => {});
    // A source that is waiting for input closes only when that comes.
    await Promise.all([
      next ? undefined : closed,
      ...workers.map(({ thread }) => thread.terminate()),
    ]);
  }
}
