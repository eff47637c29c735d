/** Working arrays for one bucket at a time, each kept under a name for the next bucket. */
export class Workspace {
  /** What the buckets of one order leave to those of the next. */
  readonly pages: Int32Array[] = [];
  private readonly arrays = new Map<string, Int32Array>();

  /** Its contents are left from the last use. */
  take(name: string, length: number): Int32Array {
    let array = this.arrays.get(name);
    if (!array || array.length < length) array = new Int32Array(2 * length);
    this.arrays.set(name, array);
    return array.subarray(0, length);
  }

  /** A copy that is quicker to read than the `releasable` original. */
  copy(name: string, source: Int32Array, start: number, end: number): Int32Array {
    const copy = this.take(name, end - start);
    copy.set(source.subarray(start, end));
    return copy;
  }
}
