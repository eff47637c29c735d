import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parentPort, Worker } from "node:worker_threads";
import { sharedArray } from "../memory.js";
import { noWorkers, type ParallelPass, type Workers } from "../workers.js";
import { type ThreadOptions, threadCount } from "./pool.js";

/** A thread costs about as much to start as this many items take. */
const ITEMS_PER_THREAD = 500_000;
/** The passes are bound by memory, which more threads than this do not make faster. */
const MOST_THREADS = 16;
/** Less than this is not worth a collection. */
const RECLAIM_BYTES = 1 << 24;
/**
 * glibc gives a block back to the system when it is freed only if it is above 32 MiB, so large arrays
 * are padded to that. Pages that are never touched take no memory.
 */
const LARGE_BYTES = 1 << 22;
const RETURNED_BYTES = 33 << 20;

const NEXT = 0;
const DONE = 1;

interface Order {
  name: string;
  input: unknown;
  parts: number;
  counters: Int32Array;
  /** A failed part's error, as text. The calling thread is blocked, and so hears no message. */
  failure: Uint8Array;
}

/** Takes parts until none is left, so a thread that starts late or runs slowly holds nothing up. */
function work(pass: ParallelPass<unknown>, { input, parts, counters, failure }: Order): void {
  for (
    let part = Atomics.add(counters, NEXT, 1);
    part < parts;
    part = Atomics.add(counters, NEXT, 1)
  ) {
    try {
      pass.run(input, part, parts);
    } catch (error) {
      new TextEncoder().encodeInto(String(error), failure);
      throw error;
    } finally {
      Atomics.add(counters, DONE, 1);
      Atomics.notify(counters, DONE);
    }
  }
}

/**
 * V8 does not count shared memory when it decides to collect, so it would keep every dropped array
 * to the end. The flag reaches only contexts made while it is set, and is cleared afterwards.
 */
function collectGarbage(): void {
  collector ??= runInNewContext("globalThis.gc");
  collector?.();
}
let collector: (() => void) | undefined;

/** The body of a worker entry that does passes. */
export function servePasses(passes: readonly ParallelPass<never>[]): void {
  parentPort?.on("message", (order: Order | "reclaim") => {
    if (order === "reclaim") collectGarbage();
    else work(passes.find(({ name }) => name === order.name) as ParallelPass<unknown>, order);
  });
}

/** Lends `use` workers, started only for large work, that run `entry`. */
export async function withWorkers<Result>(
  entry: URL,
  options: ThreadOptions,
  use: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  const threads = Math.min(threadCount(options), MOST_THREADS);
  const started: Worker[] = [];
  let allocated = 0;
  let setFlag = false;
  const workers: Workers = {
    threadsFor(items) {
      const useful = Math.max(1, Math.min(threads, Math.floor(items / ITEMS_PER_THREAD)));
      // A failure inside a part is reported through `failure`; without a worker, this thread does all.
      while (started.length < useful - 1)
        started.push(new Worker(entry, { execArgv: [] }).on("error", () => {}));
      return useful;
    },
    allocate(type, length) {
      const bytes = length * type.BYTES_PER_ELEMENT;
      allocated += bytes;
      return sharedArray(type, length, bytes > LARGE_BYTES ? RETURNED_BYTES : 0);
    },
    run(pass, input, parts) {
      if (parts === 1 || started.length === 0) return noWorkers.run(pass, input, parts);
      const counters = sharedArray(Int32Array, 2);
      const failure = sharedArray(Uint8Array, 200);
      const order = { name: pass.name, input, parts, counters, failure };
      for (const worker of started) worker.postMessage(order);
      work(pass as ParallelPass<unknown>, order);
      for (let done = 0; done < parts; done = Atomics.load(counters, DONE))
        Atomics.wait(counters, DONE, done);
      const cause = new TextDecoder().decode(failure.filter(Boolean));
      if (cause) throw new Error(`a worker thread failed in ${pass.name}: ${cause}`);
    },
    reclaim() {
      if (allocated < RECLAIM_BYTES) return;
      if (!setFlag && !globalThis.gc) {
        setFlagsFromString("--expose-gc");
        setFlag = true;
      }
      for (const worker of started) worker.postMessage("reclaim");
      collectGarbage();
    },
  };
  try {
    return await use(workers);
  } finally {
    await Promise.all(started.map((worker) => worker.terminate()));
    if (setFlag) setFlagsFromString("--no-expose-gc");
  }
}
