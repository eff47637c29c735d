import {
  checkFlag,
  checkNumber,
  checkOptions,
  checkOrder,
  InputError,
  OptionError,
  placedBlocks,
  sentenceSources,
  splitBlock,
  type TextStream,
} from "@nlp/plumbing";
import { availableMemory } from "@nlp/plumbing/node";
import { Batch } from "../count-files/batch.js";
import { createTokenizer, type TextOptions } from "../text/tokenizer.js";
import {
  type CountsOutput,
  MERGE_OPTIONS,
  type MergeCountsOptions,
  withRuns,
  writeOutput,
} from "./merge-counts.js";

/** Options of `countToFile`. */
export interface CountToFileOptions extends TextOptions, MergeCountsOptions {
  /** The length of the longest n-grams, from 1 to 255. */
  order: number;
  /** The bytes that the process may take. Half of those available by default, and at most 2 GiB. */
  memory?: number;
  /** Writes an empty file, and does not fail, if the text has no sentences. */
  allowEmpty?: boolean;
}

/** Node itself, its young heap, and the chunks of input and output that it has yet to free. */
const PROCESS_BYTES = 110 * 2 ** 20;
const DEFAULT_BYTES = 2 ** 31;
const LEAST_BATCH_BYTES = 1 << 18;

function batchBytes({ memory, onNotice }: CountToFileOptions): number {
  const available = availableMemory();
  const budget =
    memory === undefined
      ? Math.min(available / 2, DEFAULT_BYTES)
      : Math.min(available, checkNumber("memory", memory, { above: 0 }));
  if (memory !== undefined && memory < PROCESS_BYTES)
    onNotice?.("the process may take up to 128M of memory, however low the budget");
  return Math.max(budget - PROCESS_BYTES, budget / 8, LEAST_BATCH_BYTES);
}

/**
 * Counts the n-grams of text of any length into a sorted count file. What does not fit in `memory`
 * goes through temporary files, and the result is the same.
 *
 * @example await countToFile(textFiles("corpus.txt"), "corpus.counts.gz", { order: 5 })
 */
export async function countToFile(
  stream: TextStream,
  output: CountsOutput,
  options: CountToFileOptions,
): Promise<void> {
  const order = checkOrder(options?.order);
  const { tokenizer, normalization, allowEmpty } = checkOptions(options, [
    "order",
    "tokenizer",
    "normalization",
    "memory",
    "allowEmpty",
    ...MERGE_OPTIONS,
  ]);
  checkFlag("allowEmpty", allowEmpty);
  if (tokenizer === "bpe") {
    throw new OptionError(
      "tokenizer",
      "bpe must learn its subwords before counting: train a model of order 1 with it, and give that model's tokenizer",
    );
  }
  const batch = new Batch(
    createTokenizer({ tokenizer, normalization }),
    order,
    batchBytes(options),
  );
  await withRuns(output, options, async (runs) => {
    for await (const { bytes, place } of placedBlocks(sentenceSources(stream))) {
      options.signal?.throwIfAborted();
      let { line = 1 } = place;
      for (const block of splitBlock(bytes, batch.blockBytes)) {
        if (batch.isFull) await runs.spill(batch.drain(true));
        line += batch.addLines(block, { ...place, line });
      }
    }
    if (runs.sources.length > 0) {
      // The last batch is merged straight from memory.
      if (!batch.isEmpty) runs.sources.push({ chunks: batch.drain() });
      await runs.mergeInto(output);
    } else if (!batch.isEmpty) await writeOutput(output, batch.drain(), options);
    else if (allowEmpty) await writeOutput(output, [], options);
    else throw new InputError("the text has no sentences");
  });
}
