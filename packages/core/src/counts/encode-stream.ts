import {
  type Block,
  type JobRunner,
  placedBlocks,
  runHere,
  sentenceSources,
  type TextStream,
  withRoom,
} from "@nlp/plumbing";
import { restoreTokenizer } from "../text/saved-tokenizer.js";
import type { TokenizerSettings } from "../text/tokenizer.js";
import { CorpusReader, renumber } from "./corpus-reader.js";

/** What another thread needs to read text in the same way. */
interface ReaderSettings {
  tokenizer: TokenizerSettings;
  words?: string[];
}

/** Sentences under another thread's ids, with the words that it has numbered since its last piece. */
interface EncodedPiece {
  thread: number;
  ids: Int32Array;
  words: string[];
}

/** The work of a worker, which numbers words by itself. `thread` tells its numbers from the others'. */
export function encodeTask(
  { tokenizer, words }: ReaderSettings,
  thread: number,
): (block: Block) => EncodedPiece {
  const reader = new CorpusReader({
    tokenizer: restoreTokenizer(tokenizer),
    vocabulary: { words },
  });
  const { encoder } = reader;
  let wordsSent = 0;
  return ({ bytes, place }) => {
    encoder.clear();
    encoder.addLines(bytes, place);
    const newWords = reader.words.slice(wordsSent);
    wordsSent = reader.words.length;
    return { thread, ids: encoder.ids.slice(0, encoder.length), words: newWords };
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
  const { tokenizer, fixedWords } = reader;
  // For each other thread: the reader's id for each of its own.
  const translations = new Map<number, { ids: Int32Array; length: number }>();
  const addPiece = ({ thread, ids, words }: EncodedPiece): void => {
    const known = translations.get(thread) ?? { ids: new Int32Array(0), length: 0 };
    translations.set(thread, known);
    known.ids = withRoom(known.ids, known.length + words.length);
    for (const word of words) known.ids[known.length++] = reader.idOf(word);
    renumber(ids, known.ids, reader.encoder.extend(ids.length));
  };
  const run = ({ bytes, place }: Block): EncodedPiece | undefined => {
    reader.encoder.addLines(bytes, place);
    return undefined;
  };
  // A user's own tokenizer is a function, which cannot be sent to a worker.
  const runner = tokenizer.custom ? runHere : runJobs;
  for await (const piece of runner(placedBlocks(sentenceSources(stream)), {
    task: "encode",
    shared: (): ReaderSettings => ({
      tokenizer: tokenizer.settings,
      words: fixedWords && [...fixedWords],
    }),
    run,
  })) {
    if (piece) addPiece(piece);
    afterBlock();
  }
}
