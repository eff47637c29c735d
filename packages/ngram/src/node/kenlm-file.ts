import { type FileHandle, open } from "node:fs/promises";
import { parseKenlm } from "../kenlm/read.js";
import type { KenlmOptions } from "../kenlm/words.js";
import type { NgramModel } from "../model.js";

const READ_BYTES = 1 << 23;

/** Returns how many bytes there were. One read may stop short. */
async function fill(file: FileHandle, target: Uint8Array, offset: number): Promise<number> {
  const { bytesRead } = await file.read(target, 0, target.length, offset);
  if (bytesRead === 0 || bytesRead === target.length) return bytesRead;
  return bytesRead + (await fill(file, target.subarray(bytesRead), offset + bytesRead));
}

/** Reads a regular file into the model's own arrays. Node's I/O threads fault the pages in side by side. */
export async function readKenlmFile(
  path: string,
  size: number,
  options: KenlmOptions,
): Promise<NgramModel> {
  const file = await open(path);
  try {
    const reading = parseKenlm(options, size);
    for (let step = reading.next(), offset = 0; ; ) {
      if (step.done) return step.value;
      const reads: Promise<number>[] = [];
      for (let start = 0; start < step.value.length; start += READ_BYTES)
        reads.push(fill(file, step.value.subarray(start, start + READ_BYTES), offset + start));
      const count = (await Promise.all(reads)).reduce((sum, bytes) => sum + bytes);
      offset += count;
      step = reading.next(count);
    }
  } finally {
    await file.close();
  }
}
