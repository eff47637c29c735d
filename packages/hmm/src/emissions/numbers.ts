import { InputError, LimitError, OptionError } from "@nlp/core";
import { checkKind, checkNumber, quote, sharedArray, sumsToOne } from "@nlp/plumbing";
import { showLabel } from "../chain/tables.js";
import { SequenceError } from "../decode/errors.js";
import {
  Density,
  type Family,
  type Measurement,
  type NumberTable,
  type NumericEmission,
  type Observed,
  sealEmission,
} from "./emission.js";

/** A measurement that an emission cannot take. */
export class ObservationError extends SequenceError {
  override name = "ObservationError";

  constructor(
    subject: string,
    /** What is wrong, such as "is not a count". */
    readonly problem: string,
    position: number,
    sequence?: number,
    /** The index of the column at fault, if one is. */
    readonly column?: number,
  ) {
    const where = sequence === undefined ? "" : ` of sequence ${sequence + 1}`;
    super(`${subject}, at position ${position + 1}${where}, ${problem}`, position, sequence);
  }
}

/** Rows of numbers, in which NaN is missing. */
export interface Numbers extends Observed, NumberTable {}

/** Squares of numbers up to this, and their sums, are finite. */
export const LARGEST = 1e100;

const isTable = (sequence: unknown): sequence is NumberTable =>
  ArrayBuffer.isView(Object(sequence).values);

const isRow = (item: unknown): item is ArrayLike<number | null> =>
  Array.isArray(item) || ArrayBuffer.isView(item);

function lengthOf(sequence: unknown, width: number): number {
  if (isRow(sequence)) return sequence.length;
  checkKind("sequence", isTable(sequence), "a list of numbers or of rows, or { values, width }");
  const { values, width: given } = sequence as NumberTable;
  if (given !== width) throw new OptionError("width", `must be ${width}; got ${given}`);
  checkKind("values", values.length % width === 0, `whole rows of ${width}`);
  return values.length / width;
}

/** An emission over columns of numbers. */
export abstract class NumericDensity extends Density<Numbers, number[], Measurement> {
  /** Whether values must be whole and not negative. */
  protected readonly isCounts: boolean = false;

  constructor(
    readonly size: number,
    readonly width: number,
    readonly columns?: readonly string[],
  ) {
    super();
  }

  abstract override mean(state: number): number[];
  abstract deviation(state: number): number[];

  columnName(column: number): string {
    return `column ${this.columns ? quote(this.columns[column]) : column + 1}`;
  }

  read(sequences: readonly (ArrayLike<Measurement> | NumberTable)[], isTraining: boolean): Numbers {
    const { width, isCounts } = this;
    const starts = new Int32Array(sequences.length + 1);
    for (const [index, sequence] of sequences.entries())
      starts[index + 1] = starts[index] + lengthOf(sequence, width);
    const total = starts[sequences.length] * width;
    if (total > 2 ** 29) {
      const advice = isTraining ? "train on fewer rows or columns" : "split the sequence";
      throw new LimitError(`${total} numbers are past the limit of 2^29; ${advice}`);
    }
    const [first] = sequences;
    const given = isTable(first) ? first.values : width === 1 && first;
    const isInPlace = !isTraining && given instanceof Float64Array;
    const values = isInPlace
      ? given
      : isTraining
        ? sharedArray(Float64Array, total)
        : new Float64Array(total);
    let hasMissing = false;
    for (const [index, sequence] of sequences.entries()) {
      const start = starts[index] * width;
      const refuse = (value: unknown, at: number, problem: string): never => {
        const column = (at - start) % width;
        const subject = `${showLabel(value)} in ${this.columnName(column)}`;
        const position = Math.floor((at - start) / width);
        const number = isTraining ? index : undefined;
        throw new ObservationError(subject, problem, position, number, column);
      };
      if (!isTable(sequence)) {
        for (let row = 0, at = start; !isInPlace && row < sequence.length; row++) {
          const item = sequence[row];
          const isList = typeof item !== "number" && isRow(item);
          const length = isList ? item.length : item === null || Number.isNaN(item) ? width : 1;
          if (length !== width) {
            const problem = `must have the model's ${width} columns; it has ${length}`;
            throw new ObservationError("the row", problem, row, isTraining ? index : undefined);
          }
          for (let column = 0; column < width; column++, at++) {
            const value = isList ? item[column] : item;
            if (typeof value === "number") values[at] = value;
            else values[at] = value === null ? Number.NaN : refuse(value, at, "is not a number");
          }
        }
      } else if (!isInPlace) values.set(sequence.values, start);
      const end = starts[index + 1] * width;
      const after = (at: number): number => nextUnusual(values, at, end, isCounts);
      for (let at = after(start); at < end; at = after(at + 1)) {
        if (Number.isNaN(values[at])) hasMissing = true;
        else refuse(values[at], at, isCounts ? "is not a count" : "is not within ±1e100");
      }
    }
    return { values, width, starts, hasMissing };
  }

  features({ values, width }: Numbers, position: number): ArrayLike<number> {
    return values.subarray(position * width, (position + 1) * width);
  }

  observationCount({ values, width, hasMissing }: Numbers): number {
    if (!hasMissing) return values.length / width;
    let count = 0;
    for (let at = 0; at < values.length; at++) {
      if (Number.isNaN(values[at])) continue;
      count++;
      at += width - 1 - (at % width);
    }
    return count;
  }

  /** The emission that has these tables. */
  seal<Kind extends NumericEmission>(kind: Kind["kind"], tables: object): Kind {
    const { size, width, columns } = this;
    const index = (state: number): number =>
      checkNumber("state", state, { integer: true, minimum: 0, maximum: size - 1 });
    return sealEmission(
      { kind, columns, ...tables },
      {
        density: this,
        width,
        mean: (state: number) => this.mean(index(state)),
        deviation: (state: number) => this.deviation(index(state)),
      },
    );
  }
}

/** The index of the first value from `at` that is missing or not allowed, or else `end`. */
function nextUnusual(values: Float64Array, at: number, end: number, isCounts: boolean): number {
  let next = at;
  if (isCounts) {
    while (next < end && values[next] >= 0 && Number.isSafeInteger(values[next])) next++;
    return next;
  }
  const { abs } = Math;
  // Four at a time takes a third as long. A second loop for the rest would not yet have run when the
  // engine compiles this one, and each call would then fall out of the compiled code.
  while (next < end) {
    next &= 0x3fffffff;
    const first = abs(values[next]);
    if (!(first <= LARGEST)) break;
    const hasFour =
      next + 4 <= end &&
      abs(values[next + 1]) + abs(values[next + 2]) + abs(values[next + 3]) <= LARGEST;
    next += hasFour ? 4 : 1;
  }
  return next;
}

/** Checks the columns' names, and returns a frozen copy. */
export function columnsOf(columns: unknown, width?: number): readonly string[] | undefined {
  if (columns === undefined || columns === null) return undefined;
  const names = Array.isArray(columns) ? [...columns] : [];
  const isNames = names.length > 0 && names.every((name) => typeof name === "string");
  checkKind("columns", isNames, "a list of names");
  checkKind("columns", names.length === (width ?? names.length), `${width} names, one a column`);
  return Object.freeze(names);
}

/** A family whose width is that of its named columns, or else of the first row that it is shown. */
export function numericFamily<Kind extends NumericEmission>(
  columns: unknown,
  blank: (size: number, width: number, columns?: readonly string[]) => Kind,
): Family<Kind> {
  const names = columnsOf(columns);
  function widthOf(sequences: readonly unknown[]): number {
    for (const sequence of sequences) {
      if (isTable(sequence)) return sequence.width;
      for (const item of isRow(sequence) ? (sequence as unknown as unknown[]) : [])
        if (item !== null && !Number.isNaN(item)) return isRow(item) ? item.length : 1;
    }
    return 1;
  }
  return {
    blank(size, sequences) {
      const width = names?.length ?? widthOf(sequences);
      return blank(size, checkNumber("width", width, { integer: true, minimum: 1 }), names);
    },
  };
}

/** The sizes of a table's first `depth` levels, by its first entries. A bare number is a row of one. */
export function shapeOf(name: string, table: unknown, depth: number): number[] {
  const shape: number[] = [];
  for (let level = table; shape.length < depth; level = (level as unknown[])[0]) {
    const isLast = shape.length > 0 && shape.length === depth - 1;
    const length = isRow(level) ? level.length : Number(isLast && level !== undefined);
    if (length === 0) throw new InputError(`${name} must be a list with an entry for each state`);
    shape.push(length);
    if (isLast) break;
  }
  return shape;
}

/** A table's numbers, in order. Each is from `least` to `most`. */
export function flatten(
  name: string,
  table: unknown,
  shape: readonly number[],
  least: number,
  most: number,
): Float64Array {
  const numbers: number[] = [];
  const visit = (level: unknown, depth: number, path: string): void => {
    if (depth === shape.length) {
      if (typeof level === "number" && level >= least && level <= most) numbers.push(level + 0);
      else {
        const range = `a number from ${least} to ${most}`;
        throw new InputError(`${path} must be ${range}; got ${showLabel(level)}`);
      }
    } else if (isRow(level) && level.length === shape[depth]) {
      for (let at = 0; at < level.length; at++) visit(level[at], depth + 1, `${path}[${at}]`);
    } else if (shape[depth] === 1 && typeof level === "number") visit(level, depth + 1, path);
    else throw new InputError(`${path} must be a list of ${shape[depth]}`);
  };
  visit(table, 0, name);
  return Float64Array.from(numbers);
}

/** `flatten` for a row of probabilities for each state. */
export function flattenRows(name: string, table: unknown, [size, width]: number[]): Float64Array {
  const values = flatten(name, table, [size, width], 0, 1);
  for (let state = 0; state < size; state++) {
    const sum = sumOf(rowOf(values, state, width));
    if (sumsToOne(sum)) continue;
    throw new InputError(`${name}[${state}] must sum to 1; got ${Number(sum.toPrecision(9))}`);
  }
  return values;
}

/** The inverse of `flatten`, frozen. */
export function nest(values: Float64Array, [length, ...rest]: readonly number[]): never {
  const rows = Array.from({ length }, (_, at) =>
    rest.length === 0 ? values[at] : nest(rowOf(values, at, values.length / length), rest),
  );
  return Object.freeze(rows) as never;
}

export const rowOf = (values: Float64Array, row: number, width: number): Float64Array =>
  values.subarray(row * width, (row + 1) * width);

export const sumOf = (values: Float64Array): number =>
  values.reduce((sum, value) => sum + value, 0);

/** A copy of `values`, whose row `n` is their row `order[n]`. */
export function inOrder(values: Float64Array, order: readonly number[]): Float64Array {
  const width = values.length / order.length;
  return values.map((_, at) => values[order[Math.floor(at / width)] * width + (at % width)]);
}
