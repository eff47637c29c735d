import { LINE_FEED, withRoom } from "@nlp/plumbing";

export const TAB = 9;
export const SPACE = 32;
export const ZERO = 48;
/** The size at which output is handed on. */
export const CHUNK_BYTES = 1 << 18;
/** Room for a count and its line feed, and for reads and writes of four bytes that overrun. */
const SLACK = 32;

/** A growing run of bytes, which is copied and compared four at a time. */
export class Bytes {
  array = new Uint8Array(256);
  view = new DataView(this.array.buffer);
  length = 0;

  reserve(length: number): void {
    if (length + SLACK <= this.array.length) return;
    this.array = withRoom(this.array, length + SLACK);
    this.view = new DataView(this.array.buffer);
  }

  append(source: Bytes, start: number, end: number): void {
    const shift = this.length - start;
    this.reserve(end + shift);
    const to = this.view;
    const from = source.view;
    for (let at = start; at < end; at += 4) to.setInt32(at + shift, from.getInt32(at, true), true);
    this.length = end + shift;
  }

  appendArray(bytes: Uint8Array): void {
    this.reserve(this.length + bytes.length);
    this.array.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Ends a line whose n-gram and tab have just been appended. */
  appendCount(count: number): void {
    const { array } = this;
    let end = this.length + 1;
    for (let power = 10; power <= count; power *= 10) end++;
    let rest = count;
    for (let at = end - 1; at > this.length; at--) {
      const tens = Math.floor(rest / 10);
      array[at] = ZERO + (rest - 10 * tens);
      rest = tens;
    }
    array[this.length] = ZERO + rest;
    array[end] = LINE_FEED;
    this.length = end + 1;
  }

  /** A copy of the bytes, after which there are none. If they are only lent, the next overwrite them. */
  take(isLent = false): Uint8Array {
    const bytes = isLent ? this.array.subarray(0, this.length) : this.array.slice(0, this.length);
    this.length = 0;
    return bytes;
  }
}

/** How many bytes two runs share, up to `limit`, given that they share the first `known`. */
export function sharedLength(
  left: DataView,
  leftStart: number,
  right: DataView,
  rightStart: number,
  known: number,
  limit: number,
): number {
  for (let at = known; at < limit; at += 4) {
    const difference = left.getInt32(leftStart + at, true) ^ right.getInt32(rightStart + at, true);
    if (difference !== 0)
      return Math.min(limit, at + ((31 - Math.clz32(difference & -difference)) >> 3));
  }
  return limit;
}
