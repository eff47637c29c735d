// Dense products in register blocks. A typed-array read, with its bounds check, costs more than the
// arithmetic, so each value read serves several sums. Masking an index tells the engine that it
// cannot overflow, which saves another check on each read.

/** Rounds up to whole blocks of four. */
export const padded = (size: number): number => (size + 3) & ~3;

/** Lays a square matrix out in the order it is read: in strips of 8 columns, then maybe one of 4. */
export function inStrips(
  size: number,
  entry: (row: number, column: number) => number,
  widest: 4 | 8 = 8,
): Float64Array {
  const strips = new Float64Array(size * padded(size));
  for (let column = 0; column < size; column++) {
    const first = column & -widest;
    const width = first + 4 < size ? widest : 4;
    for (let row = 0; row < size; row++)
      strips[first * size + row * width + column - first] = entry(row, column);
  }
  return strips;
}

/** `product` = the row vector at `vector[start..]` times the matrix. `product` is padded. */
export function multiply(
  vector: Float64Array,
  start: number,
  strips: Float64Array,
  size: number,
  product: Float64Array,
): void {
  const end = (start + size) | 0;
  let column = 0;
  let at = 0;
  for (; column + 4 < size; column += 8) {
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    let sum6 = 0;
    let sum7 = 0;
    for (let row = start; row < end; row++, at = (at + 8) & 0xfffffff) {
      const value = vector[row];
      sum0 += value * strips[at];
      sum1 += value * strips[at + 1];
      sum2 += value * strips[at + 2];
      sum3 += value * strips[at + 3];
      sum4 += value * strips[at + 4];
      sum5 += value * strips[at + 5];
      sum6 += value * strips[at + 6];
      sum7 += value * strips[at + 7];
    }
    product[column] = sum0;
    product[column + 1] = sum1;
    product[column + 2] = sum2;
    product[column + 3] = sum3;
    product[column + 4] = sum4;
    product[column + 5] = sum5;
    product[column + 6] = sum6;
    product[column + 7] = sum7;
  }
  if (column >= size) return;
  let sum0 = 0;
  let sum1 = 0;
  let sum2 = 0;
  let sum3 = 0;
  for (let row = start; row < end; row++, at = (at + 4) & 0xfffffff) {
    const value = vector[row];
    sum0 += value * strips[at];
    sum1 += value * strips[at + 1];
    sum2 += value * strips[at + 2];
    sum3 += value * strips[at + 3];
  }
  product[column] = sum0;
  product[column + 1] = sum1;
  product[column + 2] = sum2;
  product[column + 3] = sum3;
}

/** How many pairs `OuterProducts` holds back. */
const DEPTH = 64;

/** A sum of outer products, added many at a time so that the sum is seldom read and written. */
export class OuterProducts {
  private readonly width: number;
  /** The pairs held back, each as its left vector and then its right one, both padded. */
  private readonly vectors: Float64Array;
  private readonly sums: Float64Array;
  private readonly stride: number;
  private held = 0;

  constructor(private readonly size: number) {
    this.width = padded(size);
    // A stride that is a power of two would crowd the cache.
    this.stride = 2 * this.width + 8;
    this.vectors = new Float64Array(this.stride * DEPTH);
    this.sums = new Float64Array(this.width * this.width);
  }

  add(left: Float64Array, start: number, right: Float64Array): void {
    const { size, width, vectors } = this;
    const at = this.held * this.stride;
    for (let index = 0; index < size; index++) {
      vectors[at + index] = left[start + index];
      vectors[at + width + index] = right[index];
    }
    if (++this.held === DEPTH) this.flush();
  }

  /** Adds the sum, times `factors` entry by entry, to `target`, and starts again from zero. */
  drain(factors: Float64Array, target: Float64Array): void {
    this.flush();
    const { size, width, sums } = this;
    for (let row = 0, at = 0; row < size; row++) {
      for (let column = 0; column < size; column++, at++) {
        target[at] += factors[at] * sums[row * width + column];
      }
    }
    sums.fill(0);
  }

  /** In blocks of 2 rows by 4 columns. */
  private flush(): void {
    const { size, width, stride, vectors, sums } = this;
    const end = (this.held * stride) | 0;
    for (let row = 0; row < size; row += 2) {
      for (let column = 0; column < size; column += 4) {
        let upper0 = 0;
        let upper1 = 0;
        let upper2 = 0;
        let upper3 = 0;
        let lower0 = 0;
        let lower1 = 0;
        let lower2 = 0;
        let lower3 = 0;

        const gap = (width + column - row) | 0;
        for (let at = row; at < end; at = (at + stride) | 0) {
          const left = at & 0xfffffff;
          const right = (at + gap) & 0xfffffff;
          const upper = vectors[left];
          const lower = vectors[left + 1];
          let value = vectors[right];
          upper0 += upper * value;
          lower0 += lower * value;
          value = vectors[right + 1];
          upper1 += upper * value;
          lower1 += lower * value;
          value = vectors[right + 2];
          upper2 += upper * value;
          lower2 += lower * value;
          value = vectors[right + 3];
          upper3 += upper * value;
          lower3 += lower * value;
        }
        const at = row * width + column;
        sums[at] += upper0;
        sums[at + 1] += upper1;
        sums[at + 2] += upper2;
        sums[at + 3] += upper3;
        sums[at + width] += lower0;
        sums[at + width + 1] += lower1;
        sums[at + width + 2] += lower2;
        sums[at + width + 3] += lower3;
      }
    }
    this.held = 0;
  }
}
