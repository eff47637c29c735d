// Takes the shards' weights out of the mail, into a store or an ARPA file.
import { availableMemory, readOnce } from "@nlp/plumbing/node";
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
      if (!starts) continue;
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

const CHUNK_BYTES = 1 << 20;
/** Twice what `writeWhole` holds unwritten. */
const RING_BYTES = 18 * CHUNK_BYTES;

/**
 * Chunks for `writeWhole`, which are parts of one ring. Fresh ones would set off a collection every 20 MB,
 * each of which goes through the whole vocabulary.
 */
export async function* arpaOfShards(
  training: ShardedTraining,
  runner: ThreadRunner,
  summary: ModelSummary,
): AsyncGenerator<Uint8Array> {
  const ring = new Uint8Array(RING_BYTES);
  let at = 0;
  const room = (): Uint8Array => {
    if (at + CHUNK_BYTES > ring.length) at = 0;
    return ring.subarray(at, at + CHUNK_BYTES);
  };
  for await (const address of training.print(summary)) {
    for (const path of runner.desk.mail.files(...address)) {
      for (const chunk of readOnce(path, room)) {
        at += chunk.length;
        yield chunk;
      }
    }
  }
}
