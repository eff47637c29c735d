// A lane is a worker with its queue. Long studies have their own, so that they never delay typing.
import type { Progress } from "@nlp/core";
import type { Failure, JobName, Reply, Request, Result } from "./protocol.js";

interface Task {
  name: JobName;
  request: unknown;
  signal?: AbortSignal;
  resolve(result: unknown): void;
  reject(failure: Failure): void;
}

export const CANCELLED: Failure = { name: "Cancelled", message: "cancelled" };

/** Which corpus a request is about. */
export function subjectOf(request: unknown): string {
  const { corpus, upload } = Object(request);
  return `${corpus} ${upload?.id}`;
}

const listeners = new Set<() => void>();

class Lane {
  /** Of the task being run. */
  progress?: Progress;
  #worker?: Worker;
  readonly #tasks: Task[] = [];

  add(task: Task): void {
    // Work on a corpus that the user has left would only delay the next, by seconds if it is large.
    const isUnwanted = this.#tasks.every(({ signal }) => signal?.aborted);
    if (isUnwanted && subjectOf(this.#tasks[0]?.request) !== subjectOf(task.request))
      this.stop(CANCELLED);
    if (this.#tasks.push(task) === 1) this.#next();
  }

  /** Training is synchronous and reads no messages, so only ending the worker stops it. */
  stop(failure: Failure): void {
    if (this.#tasks.length === 0) return;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const task of this.#tasks.splice(0)) task.reject(failure);
    this.#report();
  }

  #next(): void {
    while (this.#tasks[0]?.signal?.aborted) this.#tasks.shift()?.reject(CANCELLED);
    const [task] = this.#tasks;
    this.#report(task && { stage: "Working", done: 0 });
    if (!task) return;
    this.#worker ??= new Worker(new URL("./main.ts", import.meta.url), { type: "module" });
    this.#worker.onerror = ({ message = "the worker could not start" }) =>
      this.stop({ name: "Error", message });
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return this.#report(data.progress);
      this.#tasks.shift();
      if ("failure" in data) task.reject(data.failure);
      else task.resolve(data.result);
      this.#next();
    };
    this.#worker.postMessage({ name: task.name, request: task.request });
  }

  #report(progress?: Progress): void {
    this.progress = progress;
    for (const listener of listeners) listener();
  }
}

const lanes = { model: new Lane(), study: new Lane(), overlap: new Lane(), tagger: new Lane() };

function laneOf(name: JobName): Lane {
  if (name === "overlap") return lanes.overlap;
  if (["perplexities", "learn"].includes(name)) return lanes.study;
  const isTagger = ["checkTreebank", "tag", "assess", "taggerFile", "treebankFile"].includes(name);
  return isTagger ? lanes.tagger : lanes.model;
}

/** Runs a job in a worker. If `signal` aborts before the job's turn, it is skipped. */
export function run<Name extends JobName>(
  name: Name,
  request: Request<Name>,
  signal?: AbortSignal,
): Promise<Result<Name>> {
  return new Promise((resolve, reject) =>
    laneOf(name).add({ name, request, signal, resolve, reject }),
  );
}

export function cancelAll(): void {
  for (const lane of Object.values(lanes)) lane.stop(CANCELLED);
}

export const currentProgress = (): Progress | undefined =>
  Object.values(lanes).find(({ progress }) => progress)?.progress;

export function watchProgress(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
