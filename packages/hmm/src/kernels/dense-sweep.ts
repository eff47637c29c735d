import type { EmissionRows } from "./inputs.js";
import { type OuterProducts, padded } from "./matrix.js";

// Whenever a position's inflow falls below 2^-100, its values are multiplied by 2^100, which is exact.
export const LOG_UNIT = -100 * Math.LN2;
// What underflows is under 1e-300, and so under 1e-200 after scaling a sum of LEAST_SUM. It cannot
// matter as long as every state then receives LEAST_INFLOW from the others.
export const LEAST_SUM = 1e-100;
const LEAST_INFLOW = 1e-180;

/**
 * One direction of forward-backward over one sequence. It is no literal, since making the second of those
 * would discard the compiled sweeps.
 */
export class Pass {
  constructor(
    readonly size: number,
    /**
     * The values of an even position and of an odd one, each padded, then the matrix in strips. The engine
     * checks an array's type at each turn of a loop, so one array is faster than two.
     */
    readonly work: number[],
    readonly rows: EmissionRows,
    /** Going forward they take the values. Going back they are multiplied by β, into posteriors. */
    readonly cells: Float64Array,
    /** The distance between the cells' rows: 0 to keep only the last. */
    readonly stride: number,
    /** The positions that are scaled, once for each time, after a first entry of -1. Going back uses them up. */
    readonly scaled: number[],
    readonly direction: 1 | -1,
  ) {}
}

/** Where a position's values are in `work`. */
export const sideOf = (position: number, size: number): number => padded(size) & -(position & 1);

/** Scales a position whose inflow is small. Returns false if it is too small to trust. */
function rescale(
  { size, work, cells, stride, scaled }: Pass,
  position: number,
  inflow: number,
): boolean {
  if (inflow < LEAST_SUM) return false;
  const side = sideOf(position, size);
  for (let sum = inflow; sum < 2 ** -100; sum *= 2 ** 100) {
    for (let state = 0; state < size; state++)
      cells[position * stride + state] = work[side + state] *= 2 ** 100;
    scaled.push(position);
  }
  return true;
}

/**
 * The recursion, from `start` up to `stop`: a position's values are those of its neighbour, times the
 * matrix, times its emissions. Returns false where underflow could matter.
 */
export function sweep(pass: Pass, start: number, stop: number, pairs?: OuterProducts): boolean {
  const { work, rows, cells, stride, scaled, direction } = pass;
  const size = pass.size & 0xffff;
  const emission = rows.values;
  const isBack = direction < 0;
  const least = isBack ? 0 : +LEAST_INFLOW;
  for (let position = start; position !== stop; position += direction) {
    const offset = rows.offsetOf(position) & 0x3fffffff;
    const row = Math.imul(position, stride) & 0x3fffffff;
    const source = sideOf(position + 1, size) & 0xffff;
    const target = sideOf(position, size) & 0xffff;
    for (; isBack && scaled[scaled.length - 1] > position; scaled.pop())
      for (let state = 0; state < size; state++) work[source + state] *= 2 ** 100;
    pairs?.add(cells, row, work, source);
    let inflow = 0;
    for (let column = 0, at = 2 * padded(size); column < size; column = (column + 4) & 0xffff) {
      let sum0 = 0;
      let sum1 = 0;
      let sum2 = 0;
      let sum3 = 0;
      for (let from = source; from < source + size; from = (from + 2) & 0xffff, at += 8) {
        at &= 0xfffffff;
        const upper = work[from];
        const lower = work[from + 1];
        sum0 += upper * work[at] + lower * work[at + 4];
        sum1 += upper * work[at + 1] + lower * work[at + 5];
        sum2 += upper * work[at + 2] + lower * work[at + 6];
        sum3 += upper * work[at + 3] + lower * work[at + 7];
      }
      inflow += sum0 + sum1 + sum2 + sum3;
      // Written out, since a loop of its own over the states is 1.2 times as slow in all.
      const emitted = offset + column;
      const cell = row + column;
      const next = target + column;
      if (sum0 < least) return false;
      const value0 = sum0 * emission[emitted];
      work[next] = value0;
      cells[cell] = isBack ? cells[cell] * sum0 : value0;
      if (column + 1 === size) break;
      if (sum1 < least) return false;
      const value1 = sum1 * emission[emitted + 1];
      work[next + 1] = value1;
      cells[cell + 1] = isBack ? cells[cell + 1] * sum1 : value1;
      if (column + 2 === size) break;
      if (sum2 < least) return false;
      const value2 = sum2 * emission[emitted + 2];
      work[next + 2] = value2;
      cells[cell + 2] = isBack ? cells[cell + 2] * sum2 : value2;
      if (column + 3 === size) break;
      if (sum3 < least) return false;
      const value3 = sum3 * emission[emitted + 3];
      work[next + 3] = value3;
      cells[cell + 3] = isBack ? cells[cell + 3] * sum3 : value3;
    }
    if (!isBack && inflow < 2 ** -100 && !rescale(pass, position, inflow)) return false;
  }
  return true;
}

/** `sweep` for two to four states, with the matrix and the values in registers: twice as fast. */
export function sweepFew(pass: Pass, start: number, stop: number, pairs?: OuterProducts): boolean {
  const { size, work, rows, cells, stride, scaled, direction } = pass;
  const emission = rows.values;
  const isBack = direction < 0;
  const least = isBack ? 0 : +LEAST_INFLOW;
  // Node 20 may keep for good to code that it compiled in mid-loop, which boxes the numbers that were read
  // before, at 2.5 times the cost. So they are read again every 256 positions.
  for (let position = start; position !== stop; ) {
    const pause = isBack ? Math.max(stop, position - 256) : Math.min(stop, position + 256);
    // biome-ignore format: it is a matrix. Destructuring would box each number.
    const aa = work[8], ab = work[9], ac = work[10], ad = work[11],
    ba = work[12], bb = work[13], bc = work[14], bd = work[15],
    ca = work[16], cb = work[17], cc = work[18], cd = work[19],
    da = work[20], db = work[21], dc = work[22], dd = work[23];
    let side = sideOf(position + 1, 4);
    let value0 = work[side];
    let value1 = work[side + 1];
    let value2 = work[side + 2];
    let value3 = work[side + 3];
    for (; position !== pause; position += direction) {
      const offset = rows.offsetOf(position) & 0x3fffffff;
      const row = Math.imul(position, stride) & 0x3fffffff;
      for (; isBack && scaled[scaled.length - 1] > position; scaled.pop()) {
        value0 *= 2 ** 100;
        value1 *= 2 ** 100;
        value2 *= 2 ** 100;
        value3 *= 2 ** 100;
      }
      if (pairs) {
        work[0] = value0;
        work[1] = value1;
        work[2] = value2;
        work[3] = value3;
        pairs.add(cells, row, work, 0);
      }
      let sum0 = value0 * aa + value1 * ba + (value2 * ca + value3 * da);
      let sum1 = value0 * ab + value1 * bb + (value2 * cb + value3 * db);
      let sum2 = value0 * ac + value1 * bc + (value2 * cc + value3 * dc);
      let sum3 = value0 * ad + value1 * bd + (value2 * cd + value3 * dd);
      while (!isBack && sum0 + sum1 + sum2 + sum3 < 2 ** -100) {
        if (sum0 + sum1 + sum2 + sum3 < LEAST_SUM) return false;
        sum0 *= 2 ** 100;
        sum1 *= 2 ** 100;
        sum2 *= 2 ** 100;
        sum3 *= 2 ** 100;
        scaled.push(position);
      }
      if (sum0 < least || sum1 < least) return false;
      value0 = sum0 * emission[offset];
      value1 = sum1 * emission[offset + 1];
      cells[row] = isBack ? cells[row] * sum0 : value0;
      cells[row + 1] = isBack ? cells[row + 1] * sum1 : value1;
      if (size === 2) continue;
      if (sum2 < least) return false;
      value2 = sum2 * emission[offset + 2];
      cells[row + 2] = isBack ? cells[row + 2] * sum2 : value2;
      if (size === 3) continue;
      if (sum3 < least) return false;
      value3 = sum3 * emission[offset + 3];
      cells[row + 3] = isBack ? cells[row + 3] * sum3 : value3;
    }
    side = sideOf(position + 1, 4);
    work[side] = value0;
    work[side + 1] = value1;
    work[side + 2] = value2;
    work[side + 3] = value3;
  }
  return true;
}
