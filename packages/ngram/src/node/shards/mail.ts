// Jobs share nothing but mail. An address is a box and a shard, and its messages lie end to end in a
// file for each thread that has written to it, so no two threads append to one file.
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { sep } from "node:path";
import { InputError } from "@nlp/core";
import { appendTo, bytesOf, discard, statusOf, temporaryFileError } from "@nlp/plumbing/node";

/**
 * What a box holds. Those of one order have it after their name, as in `table3`.
 *
 * - `piece`: text, or rows of count files, under provisional ids.
 * - `window`: the words that follow each position, unsorted.
 * - `seam`: the parts of a context that lies in several shards of windows.
 * - `table`: a shard's counts, waiting for the smoother's plan. `ngrams` has the ids of those that are kept.
 * - `question`: n-grams whose probabilities a shard of the order above needs. `answer` has those, in the order asked.
 * - `slice`: a shard's weights, for a store. For ARPA, `ngrams`, `weights` and `backoffs` make `text`.
 */
export type Box = "piece" | "window" | "seam" | `${Counting | Output}${number}`;
type Counting = "table" | "ngrams" | "question" | "answer";
type Output = "slice" | "weights" | "backoffs" | "text";

export interface Message {
  /** As a rule, the sender's shard. */
  tag: number;
  bytes: number;
  /** Fills `target`, which has that many. */
  read(target: ArrayBufferView): void;
}

function messagesIn(file: number, path: string): Message[] {
  const readAt = (position: number, target: ArrayBufferView): void => {
    const bytes = bytesOf(target);
    for (let done = 0; done < bytes.length; ) {
      const count = readSync(file, bytes, done, bytes.length - done, position + done);
      if (count === 0) throw temporaryFileError(new InputError("it is cut off"), path);
      done += count;
    }
  };
  const header = new Int32Array(2);
  const messages: Message[] = [];
  for (let at = 0, end = Number(statusOf(file)?.size); at < end; ) {
    readAt(at, header);
    const start = at + header.byteLength;
    messages.push({ bytes: header[0], tag: header[1], read: (target) => readAt(start, target) });
    at = start + header[0];
  }
  return messages;
}

export class Mail {
  constructor(
    private readonly folder: string,
    private readonly thread = 0,
    private readonly threads = 1,
  ) {}

  /** Sends each array as a message. */
  send(box: Box, shard: number, tag: number, ...messages: ArrayBufferView[]): void {
    const parts = messages.flatMap((data) => [Int32Array.of(data.byteLength, tag), data]);
    this.append(box, shard, parts);
  }

  /** Adds bare bytes, for a box whose files are read as they are. */
  append(box: Box, shard: number, parts: readonly ArrayBufferView[]): void {
    appendTo(this.path(box, shard, this.thread), parts);
  }

  /** At least the bytes of the messages that wait. */
  size(box: Box, shard: number): number {
    return this.files(box, shard).reduce((sum, path) => sum + Number(statusOf(path)?.size), 0);
  }

  files(box: Box, shard: number): string[] {
    const paths = Array.from({ length: this.threads }, (_item, thread) =>
      this.path(box, shard, thread),
    );
    return paths.filter((path) => existsSync(path));
  }

  /** In the order of their tags, and then as one thread sent them. The files are then removed, unless they are to be kept. */
  *receive(box: Box, shard: number, keep = false): Generator<Message> {
    // Files that a cleaner has taken must not pass for boxes that are empty.
    if (!existsSync(this.folder))
      throw new InputError("the temporary folder is gone", { source: this.folder });
    const paths = this.files(box, shard);
    const files = paths.map((path) => openSync(path, "r"));
    try {
      const messages = files.flatMap((file, index) => messagesIn(file, paths[index]));
      yield* messages.sort((left, right) => left.tag - right.tag);
    } finally {
      for (const file of files) closeSync(file);
    }
    if (!keep) paths.forEach(discard);
  }

  private path(box: Box, shard: number, thread: number): string {
    return `${this.folder}${sep}${box}-${shard}-${thread}`;
  }
}
