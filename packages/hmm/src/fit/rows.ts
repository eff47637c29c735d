import { smoothRow } from "../chain/counting.js";
import type { Parameters } from "../kernels/parameters.js";

export const TABLES = ["initial", "transition", "emission"] as const;

/** A table of an HMM. `transition` includes the end probabilities. */
export type TableName = (typeof TABLES)[number];

/** One distribution of an HMM, as indices into its parameters' `values`. */
export interface Row {
  table: TableName;
  state: number;
  cells: Int32Array;
}

export function rowsOf(parameters: Parameters, hasEnd: boolean): Row[] {
  const { size, symbolCount, values, initial, transition, end, emission } = parameters;
  const offset = (view: Float64Array): number => (view.byteOffset - values.byteOffset) / 8;
  const run = (first: number, length: number, stride = 1): Int32Array => {
    const cells = new Int32Array(length);
    for (let at = 0; at < length; at++) cells[at] = first + at * stride;
    return cells;
  };
  const rows: Row[] = [{ table: "initial", state: 0, cells: run(offset(initial), size) }];
  for (let state = 0; state < size; state++) {
    const cells = run(offset(transition) + state * size, hasEnd ? size + 1 : size);
    if (hasEnd) cells[size] = offset(end) + state;
    rows.push(
      { table: "transition", state, cells },
      { table: "emission", state, cells: run(offset(emission) + state, symbolCount, size) },
    );
  }
  return rows;
}

function readRow({ cells }: Row, values: Float64Array): Float64Array {
  const row = new Float64Array(cells.length);
  for (let at = 0; at < cells.length; at++) row[at] = values[cells[at]];
  return row;
}

/**
 * Sets a row of `values` from `counts` by add-k, with zeros where `support` has them. With nothing
 * to go on, as for a state never visited, it leaves the row as it was and returns false.
 */
export function updateRow(
  row: Row,
  values: Float64Array,
  counts: Float64Array,
  k: number,
  support: Float64Array,
): boolean {
  const shares = smoothRow(readRow(row, counts), k, readRow(row, support));
  if (!shares) return false;
  for (let at = 0; at < shares.length; at++) values[row.cells[at]] = shares[at];
  return true;
}
