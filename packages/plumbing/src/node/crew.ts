import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parentPort, Worker } from "node:worker_threads";
import { type Crew, type Kernel, solo } from "../crew.js";
import { sharedArray } from "../memory.js";
import { type ThreadOptions, threadCount } from "./pool.js";

/** A thread costs about as much to start as this many items take. */
const ITEMS_PER_THREAD = 500_000;
/** The kernels are bound by memory, which more threads than this do not make faster. */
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
function work(kernel: Kernel<unknown>, { input, parts, counters, failure }: Order): void {
  for (
    let part = Atomics.add(counters, NEXT, 1);
    part < parts;
    part = Atomics.add(counters, NEXT, 1)
  ) {
    try {
      kernel.run(input, part, parts);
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

/** The body of a crew's worker entry. */
export function serveKernels(kernels: readonly Kernel<never>[]): void {
  parentPort?.on("message", (order: Order | "reclaim") => {
    if (order === "reclaim") collectGarbage();
    else work(kernels.find(({ name }) => name === order.name) as Kernel<unknown>, order);
  });
}

/** Lends `use` a crew whose workers, started only for large work, run `entry`. */
export async function withCrew<Result>(
  entry: URL,
  options: ThreadOptions,
  use: (crew: Crew) => Promise<Result>,
): Promise<Result> {
  const threads = Math.min(threadCount(options), MOST_THREADS);
  const workers: Worker[] = [];
  let allocated = 0;
  let setFlag = false;
  const crew: Crew = {
    threadsFor(items) {
      const useful = Math.max(1, Math.min(threads, Math.floor(items / ITEMS_PER_THREAD)));
      // A failure inside a part is reported through `failure`; without a worker, this thread does all.
      while (workers.length < useful - 1)
        workers.push(new Worker(entry, { execArgv: [] }).on("error", () => {}));
      return useful;
    },
    allocate(type, length) {
      const bytes = length * type.BYTES_PER_ELEMENT;
      allocated += bytes;
      return sharedArray(type, length, bytes > LARGE_BYTES ? RETURNED_BYTES : 0);
    },
    run(kernel, input, parts) {
      if (parts === 1 || workers.length === 0) return solo.run(kernel, input, parts);
      const counters = sharedArray(Int32Array, 2);
      const failure = sharedArray(Uint8Array, 200);
      const order = { name: kernel.name, input, parts, counters, failure };
      for (const worker of workers) worker.postMessage(order);
      work(kernel as Kernel<unknown>, order);
      for (let done = 0; done < parts; done = Atomics.load(counters, DONE))
        Atomics.wait(counters, DONE, done);
      const cause = new TextDecoder().decode(failure.filter(Boolean));
      if (cause) throw new Error(`a worker thread failed in ${kernel.name}: ${cause}`);
    },
    reclaim() {
      if (allocated < RECLAIM_BYTES) return;
      if (!setFlag && !globalThis.gc) {
        setFlagsFromString("--expose-gc");
        setFlag = true;
      }
      for (const worker of workers) worker.postMessage("reclaim");
      collectGarbage();
    },
  };
  try {
    return await use(crew);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    if (setFlag) setFlagsFromString("--no-expose-gc");
  }
}
