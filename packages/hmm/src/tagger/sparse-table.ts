import { sharedArray, toOffsets } from "@nlp/plumbing";

/** How often each column came with each row. Row `r` has the cells from `starts[r]` to the next. */
export interface PairCounts {
  starts: Int32Array;
  columns: Int32Array;
  counts: Int32Array;
  /** The sum of each row's counts. */
  totals: Int32Array;
}

/** Counts the pairs `(rows[i], columns[i])`, skipping those whose row is negative. */
export function countPairs(rows: Int32Array, columns: Int32Array, rowCount: number): PairCounts {
  // A counting sort groups the pairs by row, so that no pair is ever hashed.
  const totals = new Int32Array(rowCount);
  let columnCount = 0;
  for (let index = 0; index < rows.length; index++) {
    if (rows[index] >= 0) totals[rows[index]]++;
    if (columns[index] >= columnCount) columnCount = columns[index] + 1;
  }
  const ends = totals.slice();
  const grouped = new Int32Array(toOffsets(ends));
  for (let index = 0; index < rows.length; index++) {
    if (rows[index] >= 0) grouped[ends[rows[index]]++] = columns[index];
  }
  const starts = new Int32Array(rowCount + 1);
  const counts = new Int32Array(grouped.length);
  const cellOf = new Int32Array(columnCount).fill(-1);
  let cells = 0;
  for (let row = 0, index = 0; row < rowCount; row++) {
    for (; index < ends[row]; index++) {
      const column = grouped[index];
      if (cellOf[column] < starts[row]) {
        cellOf[column] = cells;
        grouped[cells++] = column;
      }
      counts[cellOf[column]]++;
    }
    starts[row + 1] = cells;
  }
  return { starts, columns: grouped.slice(0, cells), counts: counts.slice(0, cells), totals };
}

/**
 * A number for each row and column, in memory that follows the cells seen and not the tag set.
 * Each row is a small hash table of its own, so a word's cells share a cache line or two.
 */
export interface SparseTable {
  /** Row `r` has the slots from `starts[r]` to the next: none, or a power of two. */
  starts: Int32Array;
  /** Each slot's column, or -1 if it is free. */
  columns: Int32Array;
  values: Float32Array;
  /** Each row's value for the columns that it lacks. */
  defaults: Float32Array;
}

/** A table with room for that many cells in each row, which `put` then adds. */
export function createTable(sizes: ArrayLike<number>): SparseTable {
  const rowCount = sizes.length;
  const starts = sharedArray(Int32Array, rowCount + 1);
  for (let row = 0; row < rowCount; row++) {
    const cells = sizes[row];
    const slots = cells < 2 ? cells : 1 << (32 - Math.clz32(cells + (cells >> 1)));
    starts[row + 1] = starts[row] + slots;
  }
  return {
    starts,
    columns: sharedArray(Int32Array, starts[rowCount]).fill(-1),
    values: sharedArray(Float32Array, starts[rowCount]),
    defaults: sharedArray(Float32Array, rowCount),
  };
}

/** Adds a cell, and returns its slot. */
export function put(table: SparseTable, row: number, column: number, value: number): number {
  const start = table.starts[row];
  const mask = table.starts[row + 1] - start - 1;
  let probe = column;
  while (table.columns[start + (probe & mask)] >= 0) probe++;
  table.columns[start + (probe & mask)] = column;
  table.values[start + (probe & mask)] = value;
  return start + (probe & mask);
}

/** The slot of a cell, or -1. */
export function findSlot(table: SparseTable, row: number, column: number): number {
  const { starts, columns } = table;
  const start = starts[row];
  const size = starts[row + 1] - start;
  for (let probe = 0; probe < size; probe++) {
    const slot = start + ((column + probe) & (size - 1));
    const found = columns[slot];
    if (found === column) return slot;
    if (found < 0) break;
  }
  return -1;
}

export function lookUp(table: SparseTable, row: number, column: number): number {
  const slot = findSlot(table, row, column);
  return slot < 0 ? table.defaults[row] : table.values[slot];
}

/** A table of one row that maps keys of 31 bits to indices, and others to -1. Exact up to 2^24. */
export function indexTable(indices: ReadonlyMap<number, number>): SparseTable {
  const table = createTable([indices.size]);
  for (const [key, index] of indices) put(table, 0, key, index);
  table.defaults[0] = -1;
  return table;
}
