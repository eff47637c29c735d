import { closeSync, openSync, readSync } from "node:fs";
import { open } from "node:fs/promises";
import { InputError } from "../errors.js";
import {
  type Container,
  type ContainerSource,
  concatenate,
  openContainer,
  type Readable,
} from "../file/container.js";
import { decompressWhole, isCompressed, SIGNATURE_BYTES } from "./decompress.js";
import { fileError } from "./file-error.js";
import { checkPath, statusOf } from "./status.js";

function sourceOf(file: number): ContainerSource {
  return {
    size: Number(statusOf(file)?.size),
    read(target: Uint8Array, offset: number): void {
      for (let done = 0; done < target.length; ) {
        const count = readSync(file, target, done, target.length - done, offset + done);
        if (count === 0) throw new InputError("the file shrank while it was being read");
        done += count;
      }
    },
  };
}

/** `readFileSync` would ask for a pipe's status in the way that `statusOf` avoids. */
function readToEnd(file: number): Uint8Array {
  const buffer = new Uint8Array(1 << 16);
  const parts: Uint8Array[] = [];
  for (let count = readSync(file, buffer); count > 0; count = readSync(file, buffer))
    parts.push(buffer.slice(0, count));
  return concatenate(parts);
}

/** Lets `use` read a binary file, compressed or not. `-` is standard input. Its input errors gain the file's name. */
export function readBinaryFile<Result>(
  path: string,
  use: (source: Uint8Array | ContainerSource) => Result,
): Result {
  checkPath(path);
  let file: number | undefined;
  try {
    if (path !== "-") file = openSync(path, "r");
    if (file !== undefined && statusOf(file)?.isFile()) {
      const head = new Uint8Array(SIGNATURE_BYTES);
      readSync(file, head, 0, head.length, 0);
      if (!isCompressed(head)) return use(sourceOf(file));
    }
    return use(decompressWhole(readToEnd(file ?? 0)));
  } catch (error) {
    throw fileError(error, path);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/**
 * `decodeContainer` for a large, regular file. Most of the time goes in faulting pages in, which
 * Node's I/O threads do side by side while this one verifies the sections that have arrived.
 */
export async function readContainerFile(path: string, readable: Readable): Promise<Container> {
  const file = await open(path);
  try {
    const source = sourceOf(file.fd);
    const { container, unread } = openContainer(source, readable);
    await Promise.all(
      unread.map(async ({ parts, verify }) => {
        await Promise.all(
          parts.map(async ({ target, offset }) => {
            const { bytesRead } = await file.read(target, 0, target.length, offset);
            // A read may stop short.
            source.read(target.subarray(bytesRead), offset + bytesRead);
          }),
        );
        verify();
      }),
    );
    return container;
  } finally {
    await file.close();
  }
}
