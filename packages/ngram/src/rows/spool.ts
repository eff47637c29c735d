// Reading a model needs its n-grams as rows, then as tables, then as a store. Each form hands its memory
// back as the next one grows. Left to the garbage collector, all three would be held at once.
import { withRoom } from "@nlp/plumbing";

/** ES2024's resizable buffer. An older engine makes a plain one, which has no `resize`. */
interface Resizable extends ArrayBuffer {
  resizable?: boolean;
  resize(bytes: number): void;
}
const ResizableBuffer = ArrayBuffer as unknown as new (
  bytes: number,
  options?: { maxByteLength: number },
) => Resizable;

/** A shorter array is not worth a call to the system. */
const LEAST_RELEASED = 1 << 14;

/** Zeroed integers for `release`. Node 20 reads them a third as fast as others, but copies as fast. */
export function releasable(length: number): Int32Array {
  const options = length < LEAST_RELEASED ? undefined : { maxByteLength: 4 * length };
  return new Int32Array(new ResizableBuffer(4 * length, options), 0, length);
}

/** Returns the memory of an array from `releasable` to the system at once. */
export function release(array: ArrayBufferView): void {
  const buffer = array.buffer as Resizable;
  if (buffer.resizable) buffer.resize(0);
}

/** A list of integers that is written at its end, and then read once. */
export class Spool {
  /** The integers that are not yet in a page. */
  open = new Int32Array(0);
  private used = 0;
  private paged = 0;
  private readonly pages: Int32Array[] = [];

  get length(): number {
    return this.paged + this.used;
  }

  /** Adds `count` integers, and returns where in `open` the caller must write them. */
  extend(count: number): number {
    if (this.used + count > this.open.length) this.makeRoom(count);
    this.used += count;
    return this.used - count;
  }

  /** Copies the list to the front of `target`, and releases it. */
  moveTo(target: Int32Array): void {
    let at = 0;
    for (const page of this.pages) {
      target.set(page, at);
      at += page.length;
      release(page);
    }
    target.set(this.open.subarray(0, this.used), at);
  }

  private makeRoom(count: number): void {
    // Pages grow with the list, since a process may have only so many.
    if (this.used >= Math.max(LEAST_RELEASED, this.paged / 16)) {
      const page = releasable(this.used);
      page.set(this.open.subarray(0, this.used));
      this.pages.push(page);
      this.paged += this.used;
      this.used = 0;
    }
    this.open = withRoom(this.open, this.used + count) as Int32Array<ArrayBuffer>;
  }
}
