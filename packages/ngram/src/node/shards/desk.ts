import type { ArrayType } from "@nlp/plumbing";
import type { Box, Mail, Message } from "./mail.js";
import { RowSorter } from "./rows.js";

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

/** For each row: two copies of its ids, and a dozen numbers beside them. */
export const deskBytes = (size: JobSize): number => capacityOf(size) * (8 * size.order + 48);

/**
 * What one thread works with. Every job carves its arrays from the same memory: arrays of its own would
 * be freed only when V8 chose, which no budget can wait for.
 */
export class Desk {
  readonly capacity: number;
  readonly sorter = new RowSorter();
  /** The bytes in use. Setting it back frees what was taken since. */
  used = 0;
  private readonly memory: ArrayBuffer;

  constructor(
    readonly mail: Mail,
    size: JobSize,
  ) {
    this.capacity = capacityOf(size);
    // Pages take no memory until they are written.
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
  readAll(box: Box, shard: number): Int32Array[] {
    return Array.from(this.mail.receive(box, shard), (message) => this.read(message));
  }
}

/** The same memory as numbers of another type. */
export function viewAs<Result>(type: ArrayType<Result>, array: ArrayBufferView): Result {
  const { buffer, byteOffset, byteLength } = array;
  return new type(buffer as ArrayBuffer, byteOffset, byteLength / type.BYTES_PER_ELEMENT);
}
