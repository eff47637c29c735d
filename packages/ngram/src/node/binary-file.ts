// Reads a regular file straight into a model's own arrays.
import { type FileHandle, open } from "node:fs/promises";
import { type Container, checkMemory, headerEnd, isContainer, openContainer } from "@nlp/plumbing";
import { modelFromContainer, READABLE } from "../file/binary.js";
import { TOO_LARGE_TO_LOAD } from "../file/description.js";
import { isKenlm, SIGNATURE_BYTES } from "../kenlm/header.js";
import { parseKenlm } from "../kenlm/read.js";
import type { KenlmOptions } from "../kenlm/words.js";
import type { NgramModel } from "../model.js";

const READ_BYTES = 1 << 23;

/**
 * Returns how many bytes there were. Most of the time goes in faulting pages in, which Node's I/O
 * threads do side by side.
 */
async function fill(file: FileHandle, target: Uint8Array, offset: number): Promise<number> {
  const fillPart = async (start: number, end: number): Promise<number> => {
    const { bytesRead } = await file.read(target.subarray(start), 0, end - start, offset + start);
    // A read may stop short.
    const isDone = bytesRead === 0 || start + bytesRead === end;
    return bytesRead + (isDone ? 0 : await fillPart(start + bytesRead, end));
  };
  const reads: Promise<number>[] = [];
  for (let start = 0; start < target.length; start += READ_BYTES)
    reads.push(fillPart(start, Math.min(start + READ_BYTES, target.length)));
  return (await Promise.all(reads)).reduce((sum, bytes) => sum + bytes, 0);
}

async function readHead(file: FileHandle, length: number): Promise<Uint8Array> {
  const head = new Uint8Array(length);
  return head.subarray(0, await fill(file, head, 0));
}

/** This thread verifies the sections that have arrived while the others are read. */
export async function readContainer(file: FileHandle, size: number): Promise<Container> {
  const head = await readHead(file, Math.min(size, headerEnd(await readHead(file, 12))));
  const { container, unread } = openContainer(head, size, READABLE);
  await Promise.all(
    unread.map(({ parts, verify }) =>
      Promise.all(parts.map(({ target, offset }) => fill(file, target, offset))).then(verify),
    ),
  );
  return container;
}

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
    const container = await readContainer(file, size);
    options.signal?.throwIfAborted();
    return modelFromContainer(container, options);
  } finally {
    await file.close();
  }
}
