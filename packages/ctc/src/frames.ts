import { InputError } from "@nlp/core";
import { checkKind } from "@nlp/plumbing";
import type { Alphabet } from "./alphabet.js";

/** Numbers in row-major order, as ONNX Runtime and transformers.js return them. */
export interface Tensor {
  data: ArrayLike<number>;
  /** Frames × labels, with or without a batch axis of 1. */
  dims: readonly number[];
  /** A `Uint16Array` holds the bits of float16 numbers, unless this names another type. */
  type?: string;
}

/** A row for each frame and a column for each label: logits, log probabilities or probabilities. */
export type Frames =
  Tensor | readonly ArrayLike<number>[] | readonly [readonly ArrayLike<number>[]];

const KIND = "rows of numbers, or { data, dims }";
/** A label this far below the best adds less than a double can hold. */
const NEGLIGIBLE = -37;

/** log(e^first + e^second) */
export function logAdd(first: number, second: number): number {
  const larger = Math.max(first, second);
  const gap = -Math.abs(first - second);
  return gap > NEGLIGIBLE ? larger + Math.log(1 + Math.exp(gap)) : larger;
}

/** The frames past an utterance's end are filled with 0 by PyTorch, and with -100 by Hugging Face. */
function isPadding(values: ArrayLike<number>, offset: number, width: number): boolean {
  const first = values[offset];
  if (first !== 0 && first !== -100) return false;
  for (let at = offset + 1; at < offset + width; at++) if (values[at] !== first) return false;
  return true;
}

/** The bits of a float16, moved to their places in a float32, are 2^112 too small. */
export function fromHalves(halves: Uint16Array): Float32Array {
  const floats = new Float32Array(halves.length);
  const bits = new Int32Array(floats.buffer);
  for (let at = 0; at < halves.length; at++) {
    bits[at] = ((halves[at] & 0x8000) << 16) | ((halves[at] & 0x7fff) << 13);
    if ((halves[at] & 0x7c00) === 0x7c00) bits[at] |= 0x7f800000;
    else floats[at] *= 2 ** 112;
  }
  return floats;
}

const transposed = (): InputError =>
  new InputError(
    "the array is transposed: it needs a row for each frame, and a column for each label",
  );

function checkWidth(rows: number, columns: number, width: number): void {
  if (columns === width) return;
  if (rows === width) throw transposed();
  const advice =
    '; if the labels leave out the blank, give `blank: "first"` or `blank: "last"`; PaddleOCR also has " " after its dictionary';
  const areFewShort = columns > width && columns <= width + 2;
  throw new InputError(
    `the frames have ${columns} columns, but there are ${width} labels${areFewShort ? advice : ""}`,
  );
}

function tensorValues({ data, dims, type = "float16" }: Tensor, width: number): ArrayLike<number> {
  checkKind("frames", Array.isArray(dims) && data?.length >= 0, KIND);
  const shape = dims.join(" × ");
  if (dims.reduce((product, size) => product * size, 1) !== data.length)
    throw new InputError(`the shape is ${shape}, but there are ${data.length} numbers`);
  if (data.length === 0 && (dims[0] === 0 || dims.at(-2) === 0)) return data;
  const axes = dims.length === 3 && dims.includes(1) ? dims.toSpliced(dims.indexOf(1), 1) : dims;
  if (axes.length !== 2)
    throw new InputError(
      `the shape is ${shape}, not frames × labels; give one utterance at a time`,
    );
  checkWidth(axes[0], axes[1], width);
  return type === "float16" && data instanceof Uint16Array ? fromHalves(data) : data;
}

function nestedValues(rows: readonly ArrayLike<number>[], width: number): ArrayLike<number> {
  const first: unknown = rows[0];
  if (Array.isArray(first) && (typeof first[0] === "object" || first.length === 0)) {
    if (rows.length === 1) return nestedValues(first, width);
    if (first.length > 0)
      throw new InputError(`this is a batch of ${rows.length}; give one utterance at a time`);
  }
  const values = new Float64Array(rows.length * width);
  for (const [frame, row] of rows.entries()) {
    checkKind("frames", typeof row === "object" && row?.length >= 0, KIND);
    if (frame === 0) checkWidth(rows.length, row.length, width);
    if (row.length !== width)
      throw new InputError(
        `frame ${frame} has ${row.length} columns, but there are ${width} labels`,
      );
    for (let column = 0; column < width; column++)
      values[frame * width + column] = typeof row[column] === "number" ? row[column] : Number.NaN;
  }
  return values;
}

/** Only the sums can tell which way a square array lies. */
function checkSquare(values: ArrayLike<number>, width: number, areLogs: boolean): void {
  const sumToOne = (lineStep: number, step: number): boolean =>
    Array.from({ length: width }).every((_item, line) => {
      let sum = 0;
      for (let index = 0; index < width; index++) {
        const value = values[line * lineStep + index * step];
        sum += areLogs ? Math.exp(value) : value;
      }
      return Math.abs(sum - 1) < 0.01;
    });
  if (!sumToOne(width, 1) && sumToOne(1, width)) throw transposed();
}

/** Checked frames, read one at a time as log probabilities. Only the logarithms in use are taken. */
export class FrameReader {
  readonly length: number;
  /** Whether the numbers are logits or log probabilities, which a softmax treats alike. Padding does not tell. */
  readonly evidentlyLogs: boolean | undefined;
  /** The log probability that the present frame writes nothing. */
  blank = 0;
  /** Its likeliest column. */
  best = 0;
  private readonly values: ArrayLike<number>;
  private readonly width: number;
  private readonly areLogs: boolean;
  private offset = 0;
  private logTotal = 0;

  /** `first` numbers the first frame in messages. `wereLogs` is what earlier frames have shown. */
  constructor(
    frames: Frames,
    private readonly alphabet: Alphabet,
    first = 0,
    wereLogs?: boolean,
  ) {
    checkKind("frames", frames && typeof frames === "object", KIND);
    const width = alphabet.texts.length;
    const values = Array.isArray(frames)
      ? nestedValues(frames, width)
      : tensorValues(frames as Tensor, width);
    this.values = values;
    this.width = width;
    this.length = values.length / width;
    let [least, greatest, greatestSum] = [0, 0, 0];
    for (let frame = 0; frame < this.length; frame++) {
      if (isPadding(values, frame * width, width)) continue;
      let top = -Infinity;
      let sum = 0;
      for (let column = 0; column < width; column++) {
        const value = values[frame * width + column];
        if (!(typeof value === "number" && value < Infinity)) {
          const what = typeof value === "number" ? value : `a ${typeof value}`;
          throw new InputError(`frame ${first + frame} has ${what} in column ${column}`);
        }
        if (value > top) top = value;
        if (value < least) least = value;
        sum += value;
      }
      if (top === -Infinity)
        throw new InputError(`frame ${first + frame} has -Infinity for every label`);
      greatest = Math.max(greatest, top);
      greatestSum = Math.max(greatestSum, sum);
    }
    if (this.length === width) checkSquare(values, width, least < 0);
    // Probabilities that were rounded or cut to the best few still come near a sum of 1.
    const areProbabilities = least === 0 && greatest < 1.01 && Math.abs(greatestSum - 1) < 0.5;
    this.evidentlyLogs = least === greatest ? wereLogs : wereLogs || !areProbabilities;
    this.areLogs = this.evidentlyLogs ?? true;
  }

  moveTo(frame: number): void {
    const { values, width, areLogs } = this;
    const offset = frame * width;
    let best = 0;
    let top = values[offset];
    for (let column = 1; column < width; column++) {
      if (values[offset + column] <= top) continue;
      top = values[offset + column];
      best = column;
    }
    let sum = 0;
    for (let at = offset; at < offset + width; at++) {
      if (!areLogs) sum += values[at];
      else if (values[at] - top > NEGLIGIBLE) sum += Math.exp(values[at] - top);
    }
    const isPadded = isPadding(values, offset, width);
    this.offset = offset;
    this.best = best;
    this.logTotal = isPadded ? Infinity : Math.log(sum) + (areLogs ? top : 0);
    this.blank = isPadded ? 0 : -Infinity;
    for (const column of this.alphabet.blanks) this.blank = logAdd(this.blank, this.log(column));
  }

  /** The log probability of a column in the present frame. */
  log(column: number): number {
    const value = this.values[this.offset + column];
    // Probabilities may be padded with a negative number.
    return (this.areLogs ? value : Math.log(Math.max(value, 0))) - this.logTotal;
  }

  /** Fills `columns` with the likeliest labels that write something and are above `floor`, best first. */
  likeliest(floor: number, columns: Int32Array): number {
    const { values, width, offset } = this;
    const { texts } = this.alphabet;
    let least = this.areLogs ? floor + this.logTotal : Math.exp(floor + this.logTotal);
    let count = 0;
    for (let column = 0; column < width; column++) {
      const value = values[offset + column];
      if (!(value > least) || texts[column] === "") continue;
      let at = count < columns.length ? count++ : count - 1;
      for (; at > 0 && values[offset + columns[at - 1]] < value; at--)
        columns[at] = columns[at - 1];
      columns[at] = column;
      if (count === columns.length) least = values[offset + columns[count - 1]];
    }
    return count;
  }
}
