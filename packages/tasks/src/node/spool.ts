import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "@nlp/plumbing/node";

const CHUNK_BYTES = 1 << 20;

/** Bytes on disk, which can be read any number of times. The file has no name, so no exit leaves it behind. */
export class Spool {
  length = 0;
  private readonly file: number;

  constructor(private readonly folder: string) {
    const path = join(folder, `.nlp-${randomUUID()}.tmp`);
    this.file = this.inFolder(() => openSync(path, "wx+", 0o600));
    unlinkSync(path);
  }

  append(data: Uint8Array | Float64Array): void {
    this.inFolder(() => writeFileSync(this.file, data));
    this.length += data.byteLength;
  }

  /** Past the end, the bytes are 0. */
  read(at: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    readSync(this.file, bytes, 0, length, at);
    return bytes.buffer;
  }

  /** All of it in chunks, each seen through `view`. */
  chunks<Chunk>(view: (bytes: ArrayBuffer) => Chunk): Iterable<Chunk> {
    const chunks = function* (spool: Spool): Generator<Chunk> {
      for (let at = 0; at < spool.length; at += CHUNK_BYTES)
        yield view(spool.read(at, Math.min(CHUNK_BYTES, spool.length - at)));
    };
    return { [Symbol.iterator]: () => chunks(this) };
  }

  close(): void {
    closeSync(this.file);
  }

  private inFolder<Result>(use: () => Result): Result {
    try {
      return use();
    } catch (error) {
      throw fileError(error, `the temporary folder ${this.folder}`);
    }
  }
}
