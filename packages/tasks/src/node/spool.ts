import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { withRoom } from "@nlp/plumbing";
import { fileError } from "@nlp/plumbing/node";

const HEADER_BYTES = 4;

/** A list on disk, which can be read any number of times. Its file has no name, so no exit leaves it behind. */
export class Spool<Item> {
  private readonly file: number;

  constructor(private readonly folder: string) {
    const path = join(folder, `.nlp-${randomUUID()}.tmp`);
    this.file = this.inFolder(() => openSync(path, "wx+", 0o600));
    unlinkSync(path);
  }

  push(item: Item): void {
    const bytes = serialize(item);
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(bytes.length);
    for (const part of [header, bytes]) this.inFolder(() => writeFileSync(this.file, part));
  }

  /** An item's arrays are overwritten by the next item's. */
  *[Symbol.iterator](): Generator<Item> {
    const header = Buffer.alloc(HEADER_BYTES);
    let bytes = new Uint8Array(0);
    for (let at = 0; readSync(this.file, header, 0, HEADER_BYTES, at) > 0; ) {
      const length = header.readUInt32LE();
      bytes = withRoom(bytes, length);
      readSync(this.file, bytes, 0, length, at + HEADER_BYTES);
      at += HEADER_BYTES + length;
      yield deserialize(bytes.subarray(0, length));
    }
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
