// Takes the shards' weights out of the mail, into a store or an ARPA file.
import { createReadStream, rmSync } from "node:fs";
import { availableMemory } from "@nlp/plumbing/node";
import { NgramModel } from "../../model.js";
import { SliceBuilder } from "../../store/hashed/slice-builder.js";
import type { ModelSummary } from "../summary.js";
import { viewAs } from "./desk.js";
import type { ShardedTraining } from "./stages.js";
import type { ThreadRunner } from "./threads.js";

export async function modelOfShards(
  training: ShardedTraining,
  runner: ThreadRunner,
  summary: ModelSummary,
): Promise<NgramModel> {
  const { sizes, slots, plan } = training;
  const builder = new SliceBuilder(sizes, slots, plan.log10Probabilities, availableMemory());
  for (let length = 2; length <= summary.order; length++) {
    for await (const shard of training.estimate(length)) {
      const { desk } = runner;
      desk.used = 0;
      const [contextWords, starts, backoffs, words, probabilities] = desk.readAll(
        `slice${length}`,
        shard,
      );
      builder.add(contextWords, {
        starts,
        words,
        log10Backoffs: viewAs(Float32Array, backoffs),
        log10Probabilities: viewAs(Float32Array, probabilities),
      });
    }
    builder.endOrder();
  }
  const { vocabulary, tokenizer, normalized, smoothing } = summary;
  return new NgramModel({ store: builder.finish(), vocabulary, tokenizer, normalized, smoothing });
}

export async function* arpaOfShards(
  training: ShardedTraining,
  runner: ThreadRunner,
  summary: ModelSummary,
): AsyncGenerator<Uint8Array> {
  for await (const address of training.print(summary)) {
    for (const path of runner.desk.mail.files(...address)) {
      yield* createReadStream(path, { highWaterMark: 1 << 20 });
      rmSync(path);
    }
  }
}
