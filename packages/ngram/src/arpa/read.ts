import { InputError, type TextSource, type WorkOptions } from "@nlp/core";
import { concatenate, type JobRunner, lineBlocks, type Workers } from "@nlp/plumbing";
import type { LoadOptions } from "../file/description.js";
import { NgramModel } from "../model.js";
import { HashedStore } from "../store/hashed/hashed-store.js";
import { Assembler } from "../trie/assembler.js";
import type { Rows } from "../trie/buckets.js";
import { Layout } from "./layout.js";
import { parseTask, RowParser } from "./row-parser.js";
import { readUnigrams } from "./unigrams.js";

/** Options for opening a model of any format. */
export interface ReadModelOptions extends LoadOptions, WorkOptions {
  /** The bytes of memory available. A model that needs more is refused. */
  memory?: number;
  /** @internal */
  workers?: Workers;
}

/** Each block costs some kilobytes until its order is sorted, so a line at a time would be ruinous. */
const LEAST_BLOCK_BYTES = 1 << 15;

async function* joinSmall(blocks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const held: Uint8Array[] = [];
  let bytes = 0;
  for await (const block of blocks) {
    const isSmall = block.length < LEAST_BLOCK_BYTES;
    // Copied, since the source may fill its buffer again.
    if (isSmall) held.push(concatenate([block]));
    bytes += block.length;
    if (bytes < LEAST_BLOCK_BYTES) continue;
    bytes = 0;
    if (held.length > 0) yield concatenate(held.splice(0));
    if (!isSmall) yield block;
  }
  yield concatenate(held);
}

export async function readArpa(
  source: TextSource,
  options: ReadModelOptions,
  runJobs: JobRunner,
): Promise<NgramModel> {
  const layout = new Layout();
  const pieces = layout.pieces(joinSmall(lineBlocks(source)));
  try {
    // The unigrams settle the ids that the other orders are parsed into.
    const parser = new RowParser([]);
    const unigramRows: Rows[] = [];
    while (layout.order <= 1) {
      const { value: piece } = await pieces.next();
      if (!piece) layout.checkEnded();
      const parsed = parser.parse(piece);
      layout.accept(parsed);
      unigramRows.push(parsed.rows);
    }
    const { vocabulary, tokenizer, lexicon, ...weights } = readUnigrams(
      parser.words,
      unigramRows,
      layout.settings,
      options,
    );
    const assembler = new Assembler(vocabulary, layout.counts.length, weights, options);
    let order = 2;
    const catchUp = (): void => {
      try {
        for (; order < layout.order; order++) assembler.endOrder();
      } catch (error) {
        // Sorted rows have no line, and the error quotes the n-gram.
        layout.line = 0;
        throw error;
      }
    };
    catchUp();
    for await (const parsed of runJobs(pieces, {
      task: "parseArpa",
      shared: () => lexicon,
      run: parseTask(lexicon),
    })) {
      options.signal?.throwIfAborted();
      layout.accept(parsed);
      catchUp();
      assembler.add(parsed.rows);
    }
    layout.checkEnded();
    const normalized = layout.settings.normalized !== false;
    return new NgramModel({
      store: new HashedStore(assembler.finish(), false),
      vocabulary,
      tokenizer,
      normalized,
      smoothing: { name: "unknown (from ARPA)" },
    });
  } catch (error) {
    if (!(error instanceof InputError) || error.place.source) throw error;
    throw new InputError(error.reason, { source: source.name, line: layout.line || undefined });
  } finally {
    await pieces.return(undefined);
  }
}
