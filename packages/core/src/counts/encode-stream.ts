import {
  type Block,
  type JobRunner,
  placedBlocks,
  runHere,
  sentenceSources,
  type TextStream,
} from "@nlp/plumbing";
import { restoreTokenizer } from "../text/saved-tokenizer.js";
import { CorpusReader, type EncodedPiece, type ReaderSettings } from "./corpus-reader.js";

/** The work of a worker, which numbers words by itself. `thread` tells its numbers from the others'. */
export function encodeTask(
  { tokenizer, words }: ReaderSettings,
  thread: number,
): (block: Block) => EncodedPiece {
  const reader = new CorpusReader({
    tokenizer: restoreTokenizer(tokenizer),
    vocabulary: { words },
  });
  return ({ bytes, place }) => {
    reader.encoder.addLines(bytes, place);
    return reader.takePiece(thread);
  };
}

/**
 * Reads a stream into `reader`, and calls `afterBlock` now and then. Workers' sentences arrive out
 * of turn, which changes no count.
 */
export async function encodeStream(
  stream: TextStream,
  reader: CorpusReader,
  runJobs: JobRunner,
  afterBlock: () => void,
): Promise<void> {
  const settings = reader.settings();
  const run = ({ bytes, place }: Block): EncodedPiece | undefined => {
    reader.encoder.addLines(bytes, place);
    return undefined;
  };
  // A user's own tokenizer is a function, which cannot be sent to a worker.
  const runner = settings.tokenizer.custom ? runHere : runJobs;
  for await (const piece of runner(placedBlocks(sentenceSources(stream)), {
    task: "encode",
    shared: () => settings,
    run,
  })) {
    if (piece) reader.addPiece(piece);
    afterBlock();
  }
}
