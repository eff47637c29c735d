import { type ArrayType, PairSorter } from "@nlp/plumbing";
import type { Box, Mail, Message } from "./mail.js";

/** How large the jobs of one run may be. */
export interface JobSize {
  order: number;
  /** The distinct n-grams that a shard is meant to have. */
  shardRows: number;
  /** The vocabulary's size, which bounds the n-grams of one context. */
  words: number;
}

/** Shards are cut by a sample, and never inside a context. */
export const capacityOf = ({ shardRows, words }: JobSize): number =>
  Math.ceil(1.4 * shardRows) + words;

/** Two copies of a row, and a dozen numbers beside them. */
const bytesPerRow = (order: number): number => 8 * order + 64;

/** What a desk takes at the most. */
export const deskBytes = (size: JobSize): number =>
  capacityOf(size) * (bytesPerRow(size.order) + 8);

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
    this.memory = new ArrayBuffer(this.capacity * bytesPerRow(size.order));
    this.sorter = new PairSorter(this.capacity);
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
  readAll(box: Box, shard: number): Int32Array[] {
    return Array.from(this.mail.receive(box, shard), (message) => this.read(message));
  }
}

/** The same memory as numbers of another type. */
export function viewAs<Result>(type: ArrayType<Result>, array: ArrayBufferView): Result {
  const { buffer, byteOffset, byteLength } = array;
  return new type(buffer as ArrayBuffer, byteOffset, byteLength / type.BYTES_PER_ELEMENT);
}
