import type { TextStream, WorkOptions } from "@nlp/core";
import { checkpoint } from "@nlp/core/internal";
import { mapInThreads, type ThreadOptions } from "@nlp/core/node";
import type { NgramModel } from "@nlp/ngram";
import { modelFromShared, type SharedModel, shareModel } from "@nlp/ngram/node";
import { type Block, blocksOf } from "../documents.js";
import { blockFilter, type FilterLineOptions } from "../filter.js";

interface SharedFilter {
  model: SharedModel;
  against?: SharedModel;
  settings: FilterLineOptions;
}

export function filterTask({
  model,
  against,
  settings,
}: SharedFilter): (block: Block) => Uint8Array {
  return blockFilter(modelFromShared(model), {
    ...settings,
    against: against && modelFromShared(against),
  });
}

/**
 * Filters lines of text or JSON Lines of any length, on all cores and in constant memory. Yields
 * the output as UTF-8, in the input's order and the same for any number of threads.
 */
export async function* filterStream(
  model: NgramModel,
  stream: TextStream,
  options: FilterLineOptions & ThreadOptions & WorkOptions = {},
): AsyncGenerator<Uint8Array> {
  const { against, threads, onProgress, onNotice, signal, ...settings } = options;
  let blocks = 0;
  for await (const output of mapInThreads(blocksOf(stream), {
    entry: new URL("./worker.js", import.meta.url),
    task: "filter",
    // A user's own tokenizer is a function, which cannot be sent to a worker.
    threads: model.tokenizer.custom ? 1 : threads,
    shared: (): SharedFilter => ({
      model: shareModel(model),
      against: against && shareModel(against),
      settings,
    }),
    run: blockFilter(model, options),
  })) {
    checkpoint(options, "Filtering", ++blocks);
    if (output.length > 0) yield output;
  }
}
