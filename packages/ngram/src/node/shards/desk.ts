import { type ArrayType, PairSorter } from "@nlp/plumbing";
import type { Box, Mail, Message } from "./mail.js";

/** How large the jobs of one run may be. */
export interface JobSize {
  order: number;
  /** The windows that a shard is meant to have. */
  shardRows: number;
  /** The vocabulary's size, which bounds the n-grams of one context. */
  words: number;
}

/** Shards are cut by a sample. A seam has at most an n-gram for each word. */
const capacityOf = ({ shardRows, words }: JobSize): number =>
  Math.max(Math.ceil(1.4 * shardRows), words);

/** For each row: three copies of its ids, and 16 numbers beside them. */
export const deskBytes = (size: JobSize): number => capacityOf(size) * (12 * size.order + 64);

/**
 * What one thread works with. Every job carves its arrays from the same memory: arrays of its own would
 * be freed only when V8 chose, which no budget can wait for.
 */
export class Desk {
  readonly capacity: number;
  readonly sorter: PairSorter;
  /** The bytes in use. Setting it back frees what was taken since. */
  used = 0;
  private readonly memory: ArrayBuffer;

  constructor(
    readonly mail: Mail,
    size: JobSize,
  ) {
    this.capacity = capacityOf(size);
    // Pages take no memory until they are written.
    this.sorter = new PairSorter(this.capacity);
    this.memory = new ArrayBuffer(deskBytes(size));
  }

  /** An array that may hold anything. */
  take<Result>(type: ArrayType<Result>, length: number): Result {
    const bytes = 8 * Math.ceil((length * type.BYTES_PER_ELEMENT) / 8);
    if (this.used + bytes > this.memory.byteLength)
      return new type(new ArrayBuffer(bytes), 0, length);
    this.used += bytes;
    return new type(this.memory, this.used - bytes, length);
  }

  integers(length: number): Int32Array {
    return this.take(Int32Array, length);
  }

  read(message: Message): Int32Array {
    const data = this.integers(message.bytes / 4);
    message.read(data);
    return data;
  }

  /** The arrays that one job sent together. */
  readAll(box: Box, shard: number, keep = false): Int32Array[] {
    return Array.from(this.mail.receive(box, shard, keep), (message) => this.read(message));
  }

  /** Yields each message's tag and numbers, and then frees them and all that was taken since. */
  *readEach(box: Box, shard: number, keep = false): Generator<[number, Int32Array]> {
    const { used } = this;
    for (const message of this.mail.receive(box, shard, keep)) {
      yield [message.tag, this.read(message)];
      this.used = used;
    }
  }

  /** All the messages end to end, and for each tag where its own begin. */
  readJoined<Numbers extends Int32Array | Float32Array | Float64Array>(
    type: ArrayType<Numbers>,
    box: Box,
    shard: number,
  ): [Numbers, Int32Array] {
    const width = type.BYTES_PER_ELEMENT;
    const all = this.take(type, Math.floor(this.mail.size(box, shard) / width));
    const starts: number[] = [];
    let size = 0;
    for (const { tag, bytes, read } of this.mail.receive(box, shard)) {
      starts[tag] ??= size;
      read(all.subarray(size, size + bytes / width));
      size += bytes / width;
    }
    return [all.subarray(0, size) as Numbers, Int32Array.from(starts)];
  }
}

/** The same memory as numbers of another type. */
export function viewAs<Result>(type: ArrayType<Result>, array: ArrayBufferView): Result {
  const { buffer, byteOffset, byteLength } = array;
  return new type(buffer as ArrayBuffer, byteOffset, byteLength / type.BYTES_PER_ELEMENT);
}
