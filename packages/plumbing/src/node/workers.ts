import { getHeapStatistics } from "node:v8";
import {
  MessageChannel,
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  Worker,
  workerData,
} from "node:worker_threads";
import { sharedArray, temporarySharedArray } from "../memory.js";
import { noWorkers, type ParallelPass, type Workers } from "../workers.js";
import { type ThreadOptions, threadCount } from "./pool.js";

/** A thread costs about as much to start as this many items take. */
const ITEMS_PER_THREAD = 500_000;
/** The passes are bound by memory, which more threads than this do not make faster. */
const MOST_THREADS = 16;
/** Less than this is not worth a collection. */
const RECLAIM_BYTES = 1 << 24;
/** Passes keep their data outside the heap, and a small heap needs little ballast. */
const WORKER_HEAP_MEGABYTES = 128;
/** How long to wait for a part before asking whether the workers are alive. */
const PATIENCE_MILLISECONDS = 100;

const NEXT_PART = 0;
const PARTS_DONE = 1;

interface Assignment {
  name: string;
  input: unknown;
  parts: number;
  counters: Int32Array;
}

/** Takes parts until none is left, so a thread that starts late or runs slowly holds nothing up. */
function takeParts(pass: ParallelPass<unknown>, { input, parts, counters }: Assignment): void {
  const next = (): number => Atomics.add(counters, NEXT_PART, 1);
  for (let part = next(); part < parts; part = next()) {
    pass.run(input, part, parts);
    Atomics.add(counters, PARTS_DONE, 1);
    Atomics.notify(counters, PARTS_DONE);
  }
}

/**
 * V8 does not count shared memory when it decides to collect, so it would keep every dropped array
 * to the end. It does count plain buffers, and collects at once when they grow by half of the
 * heap's limit. This one is never touched, so it takes no memory.
 */
export function collectGarbage(): void {
  const { port1 } = new MessageChannel();
  try {
    // Sending it nowhere frees it, without waiting for the next collection.
    port1.postMessage(null, [
      new ArrayBuffer(Math.ceil(0.55 * getHeapStatistics().heap_size_limit)),
    ]);
  } catch {
    // V8 has also collected before it refuses an allocation.
  }
  port1.close();
}

/** The body of a worker entry that does passes. */
export function servePasses(passes: readonly ParallelPass<never>[]): void {
  parentPort?.on("message", (message: Assignment | "reclaim") => {
    if (message === "reclaim") return collectGarbage();
    try {
      takeParts(passes.find(({ name }) => name === message.name) as ParallelPass<unknown>, message);
    } catch (error) {
      workerData.lifeline.postMessage(String(error));
    }
  });
}

/**
 * A worker, and a port whose other end it holds. The thread that waits for a pass is blocked and
 * hears no event, but it can still read that port, which closes however the worker ends.
 */
class PassWorker {
  readonly worker: Worker;
  private lifeline: MessagePort;

  constructor(entry: URL) {
    const { port1, port2 } = new MessageChannel();
    this.lifeline = port1;
    this.worker = new Worker(entry, {
      // A parent's flags, such as --input-type, would stop the worker from starting.
      execArgv: [],
      workerData: { lifeline: port2 },
      transferList: [port2],
      resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MEGABYTES },
    });
    // One that dies with no part in hand does no harm, and `failure` tells of the others.
    this.worker.on("error", () => {});
  }

  /** Why the worker may never finish its part, if there is a reason. */
  failure(): string | undefined {
    const received = receiveMessageOnPort(this.lifeline);
    if (received) return received.message;
    try {
      // A closed port cannot be transferred.
      this.lifeline = structuredClone(this.lifeline, { transfer: [this.lifeline] });
      return undefined;
    } catch {
      return "it ended early, perhaps for want of memory";
    }
  }
}

function awaitParts({ name, parts, counters }: Assignment, started: readonly PassWorker[]): void {
  for (let done = 0; done < parts; done = Atomics.load(counters, PARTS_DONE)) {
    if (Atomics.wait(counters, PARTS_DONE, done, PATIENCE_MILLISECONDS) !== "timed-out") continue;
    for (const worker of started) {
      const failure = worker.failure();
      if (failure) throw new Error(`a worker thread failed in ${name}: ${failure}`);
    }
  }
}

/** Lends `use` workers that run `entry`. They start only for large work. */
export async function withWorkers<Result>(
  entry: URL,
  options: ThreadOptions,
  use: (workers: Workers) => Result | Promise<Result>,
): Promise<Result> {
  const threads = Math.min(threadCount(options), MOST_THREADS);
  const started: PassWorker[] = [];
  let allocated = 0;
  const workers: Workers = {
    threadsFor(items) {
      const useful = Math.max(1, Math.min(threads, Math.floor(items / ITEMS_PER_THREAD)));
      while (started.length < useful - 1) started.push(new PassWorker(entry));
      return useful;
    },
    allocate(type, length) {
      allocated += length * type.BYTES_PER_ELEMENT;
      return temporarySharedArray(type, length);
    },
    run(pass, input, parts) {
      if (parts === 1 || started.length === 0) return noWorkers.run(pass, input, parts);
      const assignment = { name: pass.name, input, parts, counters: sharedArray(Int32Array, 2) };
      for (const { worker } of started) worker.postMessage(assignment);
      takeParts(pass as ParallelPass<unknown>, assignment);
      awaitParts(assignment, started);
    },
    reclaim(bytes = allocated) {
      if (bytes < RECLAIM_BYTES) return;
      for (const { worker } of started) worker.postMessage("reclaim");
      collectGarbage();
    },
  };
  try {
    return await use(workers);
  } finally {
    await Promise.all(started.map(({ worker }) => worker.terminate()));
  }
}
