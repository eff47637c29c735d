import {
  type Block,
  type JobRunner,
  placedBlocks,
  runHere,
  SPACE,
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

/** A block's sentences. */
interface EncodedPiece {
  ids: Int32Array;
  continues?: boolean;
  /** Absent if the ids are the reader's own. Else the words that a worker has numbered from `first` on. */
  numbering?: { thread: number; first: number; words: string[] };
}

/** A worker starts its numbering afresh past this many words, which bounds its memory. */
const WORKER_WORDS = 1 << 18;
/** A longer line is read in parts, so that it need not be held whole. */
const LINE_BYTES = 1 << 20;

/** The work of a worker, which numbers words by itself. `thread` tells its numbers from the others'. */
export function encodeTask(
  { tokenizer, words }: ReaderSettings,
  thread: number,
): (block: Block) => EncodedPiece {
  const options = { tokenizer: restoreTokenizer(tokenizer), vocabulary: { words } };
  let reader = new CorpusReader(options);
  let wordsSent = 0;
  return ({ bytes, place, continues }) => {
    if (wordsSent > WORKER_WORDS) [reader, wordsSent] = [new CorpusReader(options), 0];
    const { encoder } = reader;
    encoder.clear();
    encoder.addLines(bytes, place);
    const numbering = { thread, first: wordsSent, words: reader.words.slice(wordsSent) };
    wordsSent = reader.words.length;
    return { ids: encoder.ids.slice(0, encoder.length), continues, numbering };
  };
}

/** A lone space between two words, neither of which could be taken for a marker at the edge of a line. */
function findBreak(chunk: Uint8Array, held: number): number {
  if (held < LINE_BYTES) return 0;
  const decoder = new TextDecoder();
  for (
    let at = chunk.indexOf(32, 3);
    at > 0 && at + 4 <= chunk.length;
    at = chunk.indexOf(32, at + 1)
  ) {
    const before = decoder.decode(chunk.subarray(at - 3, at));
    const after = decoder.decode(chunk.subarray(at + 1, at + 4));
    if (/[^>\p{White_Space}]$/u.test(before) && /^[^<\p{White_Space}]/u.test(after)) return at + 1;
  }
  return 0;
}

/**
 * Appends a stream's sentences to `reader.encoder.ids`, and calls `afterBlock` now and then. That may
 * take ids away, but must leave the last.
 */
export async function encodeStream(
  stream: TextStream,
  reader: CorpusReader,
  runJobs: JobRunner,
  afterBlock: () => void,
): Promise<void> {
  const { tokenizer, fixedWords, encoder } = reader;
  // For each other thread: the reader's id for each of its own.
  const translations = new Map<number, Int32Array>();
  const translate = ({ ids, numbering }: EncodedPiece): Int32Array => {
    if (!numbering) return ids;
    const { thread, first, words } = numbering;
    const known = withRoom(translations.get(thread) ?? new Int32Array(0), first + words.length);
    translations.set(thread, known);
    for (const [index, word] of words.entries()) known[first + index] = reader.idOf(word);
    return renumber(ids, known, ids);
  };
  // Fresh arrays would set off collections, each of which goes through all the words.
  const spares: Int32Array[] = [];
  // It waits its turn like a worker's, since the parts of a long line must stay together.
  const run = ({ bytes, place, continues }: Block): EncodedPiece => {
    const { length } = encoder;
    encoder.lines = 0;
    encoder.addLines(bytes, place);
    const size = encoder.length - length;
    const ids = withRoom(spares.pop() ?? new Int32Array(2 * size), size).subarray(0, size);
    ids.set(encoder.ids.subarray(length, encoder.length));
    encoder.length = length;
    return { ids, continues };
  };
  // A user's own tokenizer is a function, which cannot be sent to a worker.
  const runner = tokenizer.custom ? runHere : runJobs;
  const needsWholeLines = tokenizer.custom || tokenizer.segmenter;
  const blocks = placedBlocks(sentenceSources(stream), needsWholeLines ? undefined : findBreak);
  let lineHasTokens = false;
  for await (const piece of runner(blocks, {
    task: "encode",
    shared: (): ReaderSettings => ({
      tokenizer: tokenizer.settings,
      words: fixedWords && [...fixedWords],
    }),
    run,
  })) {
    let ids = translate(piece);
    lineHasTokens &&= piece.continues === true;
    if (lineHasTokens && ids.length > 0) {
      // The parts of a line were read as sentences. `</s> <s>` between them goes.
      encoder.length--;
      if (tokenizer.separates) ids[0] = reader.idOf(SPACE);
      else ids = ids.subarray(1);
    }
    lineHasTokens ||= ids.length > 0;
    encoder.extend(ids.length).set(ids);
    if (!piece.numbering) spares.push(new Int32Array(piece.ids.buffer));
    afterBlock();
  }
}
