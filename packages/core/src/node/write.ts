import { randomUUID } from "node:crypto";
import { accessSync, constants, createWriteStream, openSync, realpathSync, rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { onExit } from "signal-exit";
import { InputError } from "../errors.js";
import type { Chunks } from "../text/lines.js";
import { fileError } from "./read.js";
import { checkPath, statusOf } from "./status.js";

/** Runs `use`, and removes `path` when it ends or the process exits or is interrupted first. */
export async function withTemporaryPath<Result>(
  path: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const remove = (): void => rmSync(path, { force: true, recursive: true });
  const cancel = onExit(remove);
  try {
    return await use(path);
  } finally {
    cancel();
    remove();
  }
}

/** Refuses a path that cannot be written, so that long work does not run in vain. */
export function checkWritable(path: string): void {
  checkPath(path);
  try {
    const existing = statusOf(path);
    if (existing?.isDirectory()) throw new InputError("this is a folder, not a file");
    accessSync(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError(error, path);
  }
}

/**
 * Writes a file whole or not at all: an older file stays until the new one is complete.
 * A name that ends in `.gz` is compressed.
 */
export async function writeWhole(
  path: string,
  chunks: Chunks,
  { signal }: { signal?: AbortSignal } = {},
): Promise<void> {
  try {
    checkWritable(path);
    const existing = statusOf(path);
    const write = (target: string, flush: boolean): Promise<void> => {
      const file = createWriteStream(target, {
        // Opened at once: opened later, it could appear after an early failure had cleaned up.
        fd: openSync(target, "w", existing && Number(existing.mode)),
        flush,
        highWaterMark: 1 << 23,
      });
      return path.endsWith(".gz")
        ? pipeline(chunks, createGzip({ chunkSize: 1 << 20 }), file, { signal })
        : pipeline(chunks, file, { signal });
    };
    // Renaming over a device or a pipe would replace it.
    if (existing && !existing.isFile()) return await write(path, false);
    const target = existing ? realpathSync(path) : path;
    await withTemporaryPath(
      join(dirname(target), `.nlp-${randomUUID()}.tmp`),
      async (temporary) => {
        // A power cut must not cost the older file, so its replacement reaches the disk first.
        await write(temporary, existing !== undefined);
        await rename(temporary, target);
      },
    );
  } catch (error) {
    throw fileError(error, path);
  }
}
