// Reads a regular file straight into a model's own arrays.
import type { FileHandle } from "node:fs/promises";
import { type Container, headerEnd, openContainer, type Readable } from "../file/container.js";

const READ_BYTES = 1 << 23;

/**
 * Returns how many bytes there were. Most of the time goes in faulting pages in, which Node's I/O
 * threads do side by side.
 */
export async function fill(file: FileHandle, target: Uint8Array, offset: number): Promise<number> {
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

export async function readHead(file: FileHandle, length: number): Promise<Uint8Array> {
  const head = new Uint8Array(length);
  return head.subarray(0, await fill(file, head, 0));
}

/** This thread verifies the sections that have arrived while the others are read. */
export async function readContainer(
  file: FileHandle,
  size: number,
  readable: Readable,
): Promise<Container> {
  const head = await readHead(file, Math.min(size, headerEnd(await readHead(file, 12))));
  const { container, unread } = openContainer(head, size, readable);
  await Promise.all(
    unread.map(({ parts, verify }) =>
      Promise.all(parts.map(({ target, offset }) => fill(file, target, offset))).then(verify),
    ),
  );
  return container;
}
