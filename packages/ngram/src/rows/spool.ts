// Reading a model needs its n-grams as rows, then as tables, then as a store. Each form hands its memory
// back as the next one grows. Left to the garbage collector, all three would be held at once.

/** ES2024's resizable buffer. An older engine makes a plain one, which has no `resize`. */
interface Resizable {
  byteLength: number;
  resizable?: boolean;
  resize?(bytes: number): void;
}
const ResizableBuffer = ArrayBuffer as new (
  bytes: number,
  options?: { maxByteLength: number },
) => ArrayBuffer;

/** A shorter array is not worth a call to the system. */
const LEAST_RELEASED = 1 << 14;

/** Zeroed integers for `release`. Node 20 reads them a third as fast as others, but copies as fast. */
export function releasable(length: number): Int32Array {
  const options = length < LEAST_RELEASED ? undefined : { maxByteLength: 4 * length };
  return new Int32Array(new ResizableBuffer(4 * length, options));
}

/** Returns the memory of arrays from `releasable` to the system at once. */
export function release(arrays: readonly ArrayBufferView[]): void {
  for (const { buffer } of arrays as readonly { buffer: Resizable }[])
    if (buffer.resizable) buffer.resize?.(0);
}

/** Few enough integers that the open ends of some hundred spools stay in the cache. */
const OPEN_LENGTH = 1 << 9;

/** A list of integers that is written at its end, and then read once. */
export class Spool {
  /** The integers that are not yet in a page. */
  readonly open = new Int32Array(OPEN_LENGTH);
  private used = 0;
  private readonly pages: Int32Array[] = [];
  private paged = 0;
  /** What is left of the last page. */
  private room = 0;

  /** It takes pages from `spare`, and returns them there: fresh memory costs more than filling it. */
  constructor(private readonly spare: Int32Array[]) {}

  get length(): number {
    return this.paged + this.used;
  }

  /** Adds `count` integers, a row's at most, and returns where in `open` the caller must write them. */
  extend(count: number): number {
    if (this.used + count > this.open.length) this.flush();
    this.used += count;
    return this.used - count;
  }

  /** Copies the list to the front of `target`, and gives its pages up. */
  moveTo(target: Int32Array): void {
    let at = 0;
    for (const page of this.pages) {
      const length = Math.min(page.length, this.paged - at);
      target.set(page.subarray(0, length), at);
      at += length;
      this.spare.push(page);
    }
    target.set(this.open.subarray(0, this.used), at);
  }

  private flush(): void {
    const { pages, open } = this;
    for (let from = 0; from < this.used; ) {
      if (this.room === 0) {
        // Pages grow with the list, since a process may have only so many.
        pages.push(this.spare.pop() ?? releasable(Math.max(LEAST_RELEASED, this.paged >> 6)));
        this.room = pages[pages.length - 1].length;
      }
      const page = pages[pages.length - 1];
      const count = Math.min(this.room, this.used - from);
      page.set(open.subarray(from, from + count), page.length - this.room);
      from += count;
      this.room -= count;
    }
    this.paged += this.used;
    this.used = 0;
  }
}
