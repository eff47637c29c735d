import type { ThreadOptions } from "@nlp/core/node";
import { checkOptions, pickOptions } from "@nlp/plumbing";
import { mapInThreads } from "@nlp/plumbing/node";
import type { Sequence } from "../chain/alphabet.js";
import type { AnyHmm, Label } from "../chain/tables.js";
import type { Emission, Series } from "../emissions/emission.js";
import { startFitting, trainingList } from "../fit/baum-welch.js";
import {
  addExpectation,
  type Chunk,
  type Expectation,
  expectationTask,
} from "../fit/expectation.js";
import {
  type AnyFitOptions,
  candidatesOf,
  FIT_OPTIONS,
  type FitOptions,
  type SeriesFitOptions,
} from "../fit/options.js";
import { type Candidate, chooseFit, type Fit, type FitOf, type SeriesFit } from "../fit/result.js";

/**
 * The main entry's `fitHmm`, with the sequences shared among worker threads, once the work proves long. The result
 * is the same to the last bit for any number of threads. One sequence is never split.
 */
export function fitHmm<State extends Label = number, Observed extends Label = string>(
  sequences: Iterable<Sequence<Observed>>,
  options: FitOptions<State, Observed> & ThreadOptions & { family?: undefined },
): Promise<Fit<State, Observed>>;
export function fitHmm<Kind extends Emission, State extends Label = number>(
  sequences: Iterable<NoInfer<Series<Kind>>>,
  options: SeriesFitOptions<State, Kind> & ThreadOptions,
): Promise<SeriesFit<State, Kind>>;
export async function fitHmm(
  sequences: Iterable<unknown>,
  options: AnyFitOptions & ThreadOptions,
): Promise<FitOf<AnyHmm>> {
  checkOptions(options, [...FIT_OPTIONS, "threads"]);
  const tries = candidatesOf(pickOptions(options, FIT_OPTIONS));
  const list = trainingList(sequences, options);
  const candidates: Candidate[] = [];
  for (const one of tries) candidates.push(await inThreads(startFitting(list, one), options));
  return chooseFit(candidates, options);
}

async function inThreads(
  { workload, rounds, isLocal }: ReturnType<typeof startFitting>,
  options: AnyFitOptions & ThreadOptions,
): Promise<Candidate> {
  let step = rounds.next();
  const chunkCount = step.done ? 0 : step.value.length;

  // One pool serves all rounds. The next round is known once the last result of this one has come.
  let endRound = (): void => {};
  async function* jobs(): AsyncGenerator<Chunk> {
    while (!step.done) {
      const roundEnded = new Promise<void>((resolve) => {
        endRound = resolve;
      });
      yield* step.value;
      await roundEnded;
    }
  }

  let total: Expectation | undefined;
  let received = 0;
  for await (const part of mapInThreads(jobs(), {
    entry: new URL("./worker.js", import.meta.url),
    task: "baumWelch",
    shared: () => workload,
    run: expectationTask(workload),
    threads: chunkCount > 1 && !isLocal ? options.threads : Math.min(options.threads ?? 1, 1),
  })) {
    options.signal?.throwIfAborted();
    total = addExpectation(total, part);
    if (++received % chunkCount > 0) continue;
    step = rounds.next(total);
    total = undefined;
    endRound();
  }
  return step.value as Candidate;
}
