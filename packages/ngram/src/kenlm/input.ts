import { InputError, LimitError } from "@nlp/core";
import { checkMemory, checkpoint, concatenate, sharedArray } from "@nlp/plumbing";
import type { ReadModelOptions } from "../file/options.js";

/**
 * A parser that does no input itself, so that one serves bytes, streams and files. It yields an array
 * to be filled with the file's next bytes, and is told how many it got: fewer only at the end.
 */
export type Reading<Result> = Generator<Uint8Array, Result, number>;

/** Well below the 2 GiB of one read, and small enough for progress to show. */
const PART_BYTES = 1 << 26;
const SCRATCH_BYTES = 1 << 18;

const SMALLER_FILE = "build the file again with fewer n-grams, or use a larger machine";

/** Reads a file from its start to its end. */
export class Input {
  /** The bytes read so far. */
  offset = 0;
  private kept = 0;

  /** A stream has no `size`. */
  constructor(
    private readonly options: ReadModelOptions,
    private readonly size?: number,
  ) {}

  /** Refuses at once what could not be read or held. */
  expect(bytes: number): void {
    if (this.size !== undefined && this.offset + bytes > this.size) throw cutOff(this.size);
    checkMemory(this.kept + bytes, this.options.memory, SMALLER_FILE);
  }

  /** The next bytes, in memory of their own that threads can share. It ends in 4 to 7 more, of 0. */
  *take(bytes: number): Reading<ArrayBufferLike> {
    this.expect(bytes);
    this.kept += bytes;
    const buffer = allocate(bytes);
    for (let done = 0; done < bytes; done += PART_BYTES)
      yield* this.fill(new Uint8Array(buffer, done, Math.min(PART_BYTES, bytes - done)));
    return buffer;
  }

  *view(bytes: number): Reading<DataView> {
    return new DataView(yield* this.take(bytes));
  }

  *skip(bytes: number): Reading<void> {
    const scratch = new Uint8Array(Math.min(bytes, SCRATCH_BYTES));
    for (let left = bytes; left > 0; left -= scratch.length)
      yield* this.fill(scratch.subarray(0, left));
  }

  *rest(): Reading<Uint8Array> {
    const parts: Uint8Array[] = [];
    for (let count = SCRATCH_BYTES; count === SCRATCH_BYTES; this.offset += count) {
      const part = new Uint8Array(SCRATCH_BYTES);
      count = yield part;
      parts.push(part.subarray(0, count));
    }
    return concatenate(parts);
  }

  private *fill(target: Uint8Array): Reading<void> {
    const count = yield target;
    this.offset += count;
    if (count < target.length) throw cutOff(this.offset);
    checkpoint(this.options, "Reading the model", this.offset, this.size);
  }
}

function allocate(bytes: number): ArrayBufferLike {
  try {
    return sharedArray(Int32Array, Math.ceil(bytes / 4) + 1).buffer;
  } catch {
    throw new LimitError(
      `the KenLM file asks for ${bytes.toLocaleString("en")} bytes in one piece, which cannot be had here`,
    );
  }
}

export function cutOff(size: number): InputError {
  return new InputError(
    `the KenLM file is cut off, or its header is damaged: it ends after ${size.toLocaleString("en")} bytes, and should go on`,
  );
}
