import { InputError } from "@nlp/core";
import { textFiles } from "@nlp/core/node";
import { allBytes, refuseOptions } from "@nlp/plumbing";
import { checkPath, fileError } from "@nlp/plumbing/node";
import { parse } from "npyjs";
import { fromHalves, type Tensor } from "../frames.js";

/** Fortran's order, in which the first axis runs fastest, as C's. */
function rowMajor(data: Float32Array | Float64Array, dims: readonly number[]): ArrayLike<number> {
  return data.map((_value, index) => {
    let from = 0;
    for (let axis = dims.length - 1, rest = index; axis >= 0; axis--) {
      from = from * dims[axis] + (rest % dims[axis]);
      rest = Math.floor(rest / dims[axis]);
    }
    return data[from];
  });
}

export function parseNpy(bytes: Uint8Array): Tensor {
  let array: ReturnType<typeof parse>;
  try {
    array = parse(new Uint8Array(bytes).buffer, { convertFloat16: false });
  } catch (error) {
    const cause =
      error instanceof RangeError ? "it is cut off or damaged" : (error as Error).message;
    throw new InputError(`this is not an array that numpy.save wrote, little-endian (${cause})`);
  }
  const { shape: dims, dtype, fortranOrder } = array;
  if (!/^f[248]$/.test(dtype))
    throw new InputError(`the array's type is ${dtype}, not float16, float32 or float64`);
  const data =
    dtype === "f2"
      ? fromHalves(array.data as Uint16Array)
      : (array.data as Float32Array | Float64Array);
  const size = dims.reduce((product, length) => product * length, 1);
  if (data.length !== size || !dims.every((length) => Number.isInteger(length) && length >= 0)) {
    throw new InputError(
      `the file is cut off or damaged: its shape is ${dims.join(" × ")}, but it has ${data.length} numbers`,
    );
  }
  return { data: fortranOrder ? rowMajor(data, dims) : data, dims };
}

export function readBytes(path: string): Promise<Uint8Array> {
  checkPath(path);
  return allBytes(textFiles(path)[0].chunks);
}

/** Reads a NumPy `.npy` file of float16, float32 or float64, compressed or not. `-` is standard input. */
export async function loadFrames(path: string, ...surplus: []): Promise<Tensor> {
  refuseOptions(surplus.at(0));
  try {
    return parseNpy(await readBytes(path));
  } catch (error) {
    throw fileError(error, path);
  }
}
