// Jobs share nothing but mail. An address is a box and a shard, and its messages lie end to end in a
// file for each thread that has written to it, so no two threads append to one file.
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  unlink,
  writeSync,
  writevSync,
} from "node:fs";
import { sep } from "node:path";
import { InputError } from "@nlp/core";
import { statusOf, temporaryFileError } from "@nlp/plumbing/node";

/**
 * What a box holds. All but the first have an order after their name, as in `tally3`.
 *
 * - `piece`: text, or rows of count files, under provisional ids.
 * - `tally`: n-grams with counts, unsorted and repeated. The tag is the shard that asks for their probabilities, or `NOBODY`.
 * - `ticket`: for each that is asked for, the number that its n-gram was given when it was counted.
 * - `answer`: those probabilities, in the order asked.
 * - `table`: a shard's counts, waiting for the smoother's plan.
 * - `slice`: its weights, for a store. For ARPA, `ngrams`, `weights` and `backoffs` make `text`.
 */
export type Box = "piece" | `${Counting | Output}${number}`;
type Counting = "tally" | "ticket" | "answer" | "table";
type Output = "slice" | "ngrams" | "weights" | "backoffs" | "text";

export const NOBODY = -1;

export type Letter = readonly [tag: number, data: ArrayBufferView];

export interface Message {
  tag: number;
  bytes: number;
  /** Fills `target` with the message's next bytes. All of them must be read. */
  read(target: ArrayBufferView): void;
}

const HEADER_BYTES = 8;

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Removing a file can wait long for the disk, so it is left to another thread. Any that stay go with the folder. */
export const discard = (path: string): void => unlink(path, () => {});

export function createFolder(folder: string): void {
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    throw temporaryFileError(error, folder);
  }
}

export class Mail {
  constructor(
    private readonly folder: string,
    private readonly thread = 0,
    private readonly threads = 1,
  ) {}

  /** Sends each array as a message. */
  send(box: Box, shard: number, tag: number, ...messages: ArrayBufferView[]): void {
    const letters = messages.map((data): Letter => [tag, data]);
    this.post(box, shard, letters);
  }

  /** Every shard writes to every other, so opening files is a cost that grows with the square of their number. */
  post(box: Box, shard: number, letters: readonly Letter[]): void {
    const parts = letters.flatMap(([tag, data]) => [Int32Array.of(data.byteLength, tag), data]);
    this.append(box, shard, parts);
  }

  /** Adds bare bytes, for a box whose files are read as they are. */
  append(box: Box, shard: number, parts: readonly ArrayBufferView[]): void {
    const path = this.path(box, shard, this.thread);
    try {
      const file = openSync(path, "a");
      try {
        const all = parts.map(bytesOf);
        let done = writevSync(file, all);
        // A write that fills the disk stops short, and only the next says why.
        for (const bytes of all) {
          while (done < bytes.length) done += writeSync(file, bytes, done);
          done -= bytes.length;
        }
      } finally {
        closeSync(file);
      }
    } catch (error) {
      throw temporaryFileError(error, path);
    }
  }

  files(box: Box, shard: number): string[] {
    const paths = Array.from({ length: this.threads }, (_item, thread) =>
      this.path(box, shard, thread),
    );
    return paths.filter((path) => existsSync(path));
  }

  /** At least the bytes of the messages that wait. */
  size(box: Box, shard: number): number {
    return this.files(box, shard).reduce((sum, path) => sum + Number(statusOf(path)?.size), 0);
  }

  /** Those of one thread come in the order sent. Each file is removed once read, unless it is to be kept. */
  *receive(box: Box, shard: number, keep = false): Generator<Message> {
    // Files that a cleaner has taken must not pass for boxes that are empty.
    if (!existsSync(this.folder))
      throw new InputError("the temporary folder is gone", { source: this.folder });
    const header = new Int32Array(HEADER_BYTES / 4);
    for (const path of this.files(box, shard)) {
      const file = openSync(path, "r");
      let left = Number(statusOf(file)?.size);
      const read = (target: ArrayBufferView): void => {
        const bytes = bytesOf(target);
        for (let done = 0; done < bytes.length; ) {
          const count = readSync(file, bytes, done, bytes.length - done, null);
          if (count === 0) throw temporaryFileError(new InputError("it is cut off"), path);
          done += count;
        }
        left -= bytes.length;
      };
      try {
        while (left > 0) {
          read(header);
          yield { bytes: header[0], tag: header[1], read };
        }
      } finally {
        closeSync(file);
      }
      if (!keep) discard(path);
    }
  }

  private path(box: Box, shard: number, thread: number): string {
    return `${this.folder}${sep}${box}-${shard}-${thread}`;
  }
}
