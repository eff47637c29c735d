// Symmetric matrices are `width` by `width`, row after row. Only their lower triangles are read.

/** Overwrites the lower triangle with L, where L Lᵀ is the matrix. False if it is not positive definite. */
export function factor(matrix: Float64Array, width: number): boolean {
  for (let row = 0; row < width; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row * width + column];
      for (let at = 0; at < column; at++)
        rest -= matrix[row * width + at] * matrix[column * width + at];
      if (column === row && !(rest > 0)) return false;
      matrix[row * width + column] =
        column === row ? Math.sqrt(rest) : rest / matrix[column * width + column];
    }
  }
  return true;
}

/** The inverse of a lower triangle, with zeros above it. */
export function invert(lower: Float64Array, width: number): Float64Array {
  const inverse = new Float64Array(width * width);
  for (let row = 0; row < width; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = Number(column === row);
      for (let at = column; at < row; at++)
        rest -= lower[row * width + at] * inverse[at * width + column];
      inverse[row * width + column] = rest / lower[row * width + row];
    }
  }
  return inverse;
}

/** The whole of the matrix's inverse, from the inverse W of its factor: Wᵀ W. */
export function inverseFrom(whitener: Float64Array, width: number): Float64Array {
  const inverse = new Float64Array(width * width);
  for (let row = 0; row < width; row++) {
    for (let column = 0; column <= row; column++) {
      let sum = 0;
      for (let at = row; at < width; at++)
        sum += whitener[at * width + row] * whitener[at * width + column];
      inverse[row * width + column] = sum;
      inverse[column * width + row] = sum;
    }
  }
  return inverse;
}

/** The log of a triangle's determinant. */
export function logDeterminant(lower: Float64Array, width: number): number {
  let sum = 0;
  for (let at = 0; at < width; at++) sum += Math.log(lower[at * width + at]);
  return sum;
}

/** What is left of a variance, once other columns explain the rest, is rounding below this share. */
const ROUNDING = 1e-12;

/**
 * Turns a sample covariance into the likeliest one in which each column, given those before it, has at
 * least its floor of variance. As L D Lᵀ it is a regression for each column, so only D need change.
 */
export function applyFloors(matrix: Float64Array, floors: Float64Array): void {
  const width = floors.length;
  const lower = new Float64Array(width * width);
  const [pivots, floored] = [new Float64Array(width), new Float64Array(width)];
  const product = (row: number, column: number, diagonal: Float64Array): number => {
    let sum = 0;
    for (let at = 0; at <= column; at++)
      sum += lower[row * width + at] * diagonal[at] * lower[column * width + at];
    return sum;
  };
  for (let row = 0; row < width; row++) {
    for (let column = 0; column < row; column++) {
      const rest = matrix[row * width + column] - product(row, column, pivots);
      if (pivots[column] > 0) lower[row * width + column] = rest / pivots[column];
    }
    const variance = matrix[row * width + row];
    const pivot = variance - product(row, row, pivots);
    // A column that hardly varies explains nothing: its coefficients would be huge.
    pivots[row] = pivot > Math.max(variance * ROUNDING, floors[row] * 1e-6) ? pivot : 0;
    floored[row] = Math.max(pivot, floors[row], product(row, row, floored) * ROUNDING);
    lower[row * width + row] = 1;
  }
  for (let row = 0; row < width; row++) {
    for (let column = 0; column <= row; column++) {
      matrix[row * width + column] = product(row, column, floored);
      matrix[column * width + row] = matrix[row * width + column];
    }
    // More than rounding can take away, here and in `factor`, however large the coefficients are.
    matrix[row * width + row] *= 1 + width * 1e-15;
  }
}
