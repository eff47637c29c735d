// Reads a regular file straight into a model's own arrays.
import { type FileHandle, open } from "node:fs/promises";
import { checkMemory, isContainer } from "@nlp/plumbing";
import { fill, readContainer, readHead } from "@nlp/plumbing/node";
import { modelFromContainer, READABLE } from "../file/binary.js";
import { TOO_LARGE_TO_LOAD } from "../file/description.js";
import { isKenlm, SIGNATURE_BYTES } from "../kenlm/header.js";
import { parseKenlm } from "../kenlm/read.js";
import type { KenlmOptions } from "../kenlm/words.js";
import type { NgramModel } from "../model.js";

async function readKenlm(
  file: FileHandle,
  size: number,
  options: KenlmOptions,
): Promise<NgramModel> {
  const reading = parseKenlm(options, size);
  let step = reading.next();
  for (let offset = 0; !step.done; ) {
    const count = await fill(file, step.value, offset);
    offset += count;
    step = reading.next(count);
  }
  return step.value;
}

/** The model in a binary file, ours or KenLM's, or `undefined` if the file is of another kind. */
export async function readBinaryFile(
  path: string,
  size: number,
  options: KenlmOptions & { memory: number },
): Promise<NgramModel | undefined> {
  const file = await open(path);
  try {
    const head = await readHead(file, SIGNATURE_BYTES);
    if (isKenlm(head)) return await readKenlm(file, size, options);
    if (!isContainer(head)) return undefined;
    checkMemory(size, options.memory, TOO_LARGE_TO_LOAD);
    const container = await readContainer(file, size, READABLE);
    options.signal?.throwIfAborted();
    return modelFromContainer(container, options);
  } finally {
    await file.close();
  }
}
