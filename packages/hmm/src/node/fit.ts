import type { ThreadOptions } from "@nlp/core/node";
import { sharedArray } from "@nlp/plumbing";
import { mapInThreads } from "@nlp/plumbing/node";
import type { Sequence } from "../chain/alphabet.js";
import type { AnyHmm, Label, SeriesHmm } from "../chain/tables.js";
import type { Emission, Series } from "../emissions/emission.js";
import { startFitting, trainingList } from "../fit/baum-welch.js";
import {
  addExpectation,
  type Expectation,
  expectationTask,
  type Round,
  type Workload,
} from "../fit/expectation.js";
import {
  type AnyFitOptions,
  candidatesOf,
  type FitOptions,
  type SeriesFitOptions,
} from "../fit/options.js";
import { type Candidate, chooseFit, type Fit, type FitOf } from "../fit/result.js";

/**
 * The main entry's `fitHmm`, with the sequences, and the pieces of a long one, shared among worker threads
 * once the work proves long. The result is the same to the last bit for any number of threads.
 */
export function fitHmm<State extends Label = number, Observed extends Label = string>(
  sequences: Iterable<Sequence<Observed>>,
  options: FitOptions<State, Observed> & ThreadOptions & { family?: undefined },
): Promise<Fit<State, Observed>>;
export function fitHmm<Kind extends Emission, State extends Label = number>(
  sequences: Iterable<NoInfer<Series<Kind>>>,
  options: SeriesFitOptions<State, Kind> & ThreadOptions,
): Promise<FitOf<SeriesHmm<State, Kind>>>;
export async function fitHmm(
  sequences: Iterable<unknown>,
  options: AnyFitOptions & ThreadOptions,
): Promise<FitOf<AnyHmm>> {
  const tries = candidatesOf(options, ["threads"]);
  const list = trainingList(sequences, options);
  const candidates: Candidate[] = [];
  for (const one of tries) candidates.push(await inThreads(startFitting(list, one), options));
  return chooseFit(candidates, options);
}

/** The workload, and how many of the round's chunks have been taken. */
export interface SharedWork {
  workload: Workload;
  taken: Int32Array;
}

/**
 * A job does the round's next chunk, if one is left. So a job that waits in a busy thread's queue holds
 * up no chunk, and the threads end a round together.
 */
export function fittingTask(
  { workload, taken }: SharedWork,
  rebuild?: (emission: Emission) => Emission,
): (round: Round) => [index: number, part: Expectation] | undefined {
  const expect = expectationTask(workload, rebuild);
  return (round) => {
    const index = Atomics.add(taken, 0, 1);
    return index < round.chunkCount ? [index, expect(round, index)] : undefined;
  };
}

async function inThreads(
  { workload, rounds, isLocal }: ReturnType<typeof startFitting>,
  options: AnyFitOptions & ThreadOptions,
): Promise<Candidate> {
  const shared = { workload, taken: sharedArray(Int32Array, 1) };
  let step = rounds.next();
  let total: Expectation | undefined;
  // Parts are added in order, so those that come early wait here.
  const early = new Map<number, Expectation>();
  let added = 0;
  let owed = 0;
  let onAllDone = (): void => {};

  // One pool serves all rounds. The next round is known once every job of this one has come back.
  async function* jobs(): AsyncGenerator<Round> {
    while (!step.done) {
      while (Atomics.load(shared.taken, 0) < step.value.chunkCount && !total?.isTorn) {
        owed++;
        yield step.value;
      }
      if (owed > 0)
        await new Promise<void>((resolve) => {
          onAllDone = resolve;
        });
      step = rounds.next(total as Expectation);
      total = undefined;
      shared.taken[0] = added = 0;
    }
  }

  const isShared = !step.done && step.value.chunkCount > 1 && !isLocal;
  for await (const done of mapInThreads(jobs(), {
    entry: new URL("./worker.js", import.meta.url),
    task: "baumWelch",
    shared: () => shared,
    run: fittingTask(shared),
    threads: isShared ? options.threads : Math.min(options.threads ?? 1, 1),
  })) {
    options.signal?.throwIfAborted();
    if (done) early.set(...done);
    for (let part = early.get(added); part; part = early.get(added)) {
      early.delete(added++);
      total = addExpectation(total, part);
    }
    if (--owed === 0) onAllDone();
  }
  return step.value as Candidate;
}
