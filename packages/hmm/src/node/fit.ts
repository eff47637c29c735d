import type { ThreadOptions } from "@nlp/core/node";
import { checkOptions, pickOptions } from "@nlp/plumbing";
import { mapInThreads } from "@nlp/plumbing/node";
import type { Sequence } from "../chain/alphabet.js";
import type { Label } from "../chain/tables.js";
import { type Fit, startFitting } from "../fit/baum-welch.js";
import {
  addExpectation,
  type Chunk,
  type Expectation,
  expectationTask,
} from "../fit/expectation.js";
import { FIT_OPTIONS, type FitOptions } from "../fit/options.js";

/**
 * The main entry's `fitHmm`, with the sequences shared among worker threads, once the work proves long. The result
 * is the same to the last bit for any number of threads. One sequence is never split.
 */
export async function fitHmm<State extends Label = number, Observed extends Label = string>(
  sequences: Iterable<Sequence<Observed>>,
  options: FitOptions<State, Observed> & ThreadOptions,
): Promise<Fit<State, Observed>> {
  checkOptions(options, [...FIT_OPTIONS, "threads"]);
  const { workload, rounds } = startFitting(sequences, pickOptions(options, FIT_OPTIONS));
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
    threads: chunkCount > 1 ? options.threads : Math.min(options.threads ?? 1, 1),
  })) {
    options.signal?.throwIfAborted();
    total = addExpectation(total, part);
    if (++received % chunkCount > 0) continue;
    step = rounds.next(total);
    total = undefined;
    endRound();
  }
  return step.value as Fit<State, Observed>;
}
