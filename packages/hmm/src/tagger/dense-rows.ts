import type { SparseTable } from "./sparse-table.js";

/** 8 MB, which holds every row in use unless the tag set is very large. */
const MOST_VALUES = 1 << 21;

/** A table's rows, each written out in full when first used, since indexing beats probing. */
export class DenseRows {
  readonly values: Float32Array;
  /** Where each row is in `values`, or -1. */
  private readonly offsets: Int32Array;
  private used = 0;

  constructor(
    private readonly table: SparseTable,
    private readonly width: number,
  ) {
    this.offsets = new Int32Array(table.defaults.length).fill(-1);
    this.values = new Float32Array(Math.min(MOST_VALUES, this.offsets.length * width));
  }

  /** Where the row starts in `values`. It holds until the next call. */
  offsetOf(row: number): number {
    const offset = this.offsets[row];
    return offset >= 0 ? offset : this.expand(row);
  }

  private expand(row: number): number {
    const { starts, columns, values, defaults } = this.table;
    if (this.used + this.width > this.values.length) {
      this.offsets.fill(-1);
      this.used = 0;
    }
    const offset = this.used;
    this.used += this.width;
    this.offsets[row] = offset;
    for (let index = offset; index < this.used; index++) this.values[index] = defaults[row];
    for (let slot = starts[row]; slot < starts[row + 1]; slot++) {
      const column = columns[slot];
      if (column >= 0 && column < this.width) this.values[offset + column] = values[slot];
    }
    return offset;
  }
}
