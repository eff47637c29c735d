import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  createWriteStream,
  fchmodSync,
  fchownSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { rename } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { onExit } from "signal-exit";
import { InputError, OptionError } from "../errors.js";
import { checkOptions } from "../options.js";
import { type Chunks, checkedChunks } from "../text/lines.js";
import { fileError } from "./read.js";
import { checkPath, type FileStatus, statusOf } from "./status.js";

/** Runs `use`, and removes `path` when it ends or the process exits or is interrupted first. */
export async function withTemporaryPath<Result>(
  path: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const remove = (): void => rmSync(path, { force: true, recursive: true });
  const cancel = onExit(remove);
  // A write past the limit on file sizes must just fail. With no listener but `onExit`'s, its signal
  // would end the process, and the next write's could do so halfway through the removal.
  const ignore = (): void => {};
  process.on("SIGXFSZ", ignore);
  try {
    return await use(path);
  } finally {
    remove();
    cancel();
    process.off("SIGXFSZ", ignore);
  }
}

/** Renaming would replace a device or a pipe, or the file behind a descriptor such as `/dev/stdout`. */
const isReplaceable = (path: string, existing?: FileStatus): boolean =>
  !existing || (existing.isFile() && !/^\/(dev\/(fd\/|std)|proc\/)/.test(path));

/** Where symbolic links lead, even if nothing is there yet. */
function followLinks(path: string): string {
  if (!lstatSync(path, { bigint: true, throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Refuses a path that cannot be written, so that long work does not run in vain. */
export function checkWritable(path: string): void {
  checkPath(path);
  if (path === "") throw new OptionError("output", "must name a file; the name is empty");
  let source = path;
  try {
    const existing = statusOf(path);
    if (existing?.isDirectory() || path.endsWith(sep))
      throw new InputError("this is a folder, not a file");
    if (/\.(bz2|xz|zst|zip)$/i.test(path))
      throw new InputError("the only compression written is gzip, for a name that ends in .gz");
    if (existing) accessSync(path, constants.W_OK);
    if (!isReplaceable(path, existing)) return;
    if (existing) source = `the folder of ${path}`;
    accessSync(dirname(followLinks(path)), constants.W_OK);
  } catch (error) {
    throw fileError(error, source);
  }
}

/** Creates a file with the mode of the one that it will replace and, where that is allowed, its owner. */
function createLike(path: string, existing?: FileStatus): number {
  if (!existing) return openSync(path, "w");
  const file = openSync(path, "w", 0o600);
  try {
    fchmodSync(file, Number(existing.mode) & 0o777);
    fchownSync(file, process.getuid?.() === 0 ? Number(existing.uid) : -1, Number(existing.gid));
  } catch {
    // The group is not one of ours, or the file system has no such notions.
  }
  return file;
}

/**
 * Writes a file whole or not at all: an older file stays until the new one is complete.
 * A name that ends in `.gz` is compressed.
 */
export async function writeWhole(
  path: string,
  chunks: Chunks,
  options: { signal?: AbortSignal } = {},
): Promise<void> {
  checkWritable(path);
  const pieces = checkedChunks("chunks", chunks);
  const { signal } = checkOptions(options);
  // The file is opened at once: opened later, it could appear after an early failure had cleaned up.
  const write = (fd: number, flush: boolean): Promise<void> => {
    const file = createWriteStream("", { fd, flush, highWaterMark: 1 << 23 });
    return /\.gz$/i.test(path)
      ? pipeline(pieces, createGzip({ chunkSize: 1 << 20 }), file, { signal })
      : pipeline(pieces, file, { signal });
  };
  try {
    const existing = statusOf(path);
    if (!isReplaceable(path, existing)) return await write(openSync(path, "a"), false);
    const target = followLinks(path);
    await withTemporaryPath(
      join(dirname(target), `.nlp-${randomUUID()}.tmp`),
      async (temporary) => {
        // A power cut must not cost the older file, so its replacement reaches the disk first.
        await write(createLike(temporary, existing), existing !== undefined);
        await rename(temporary, target);
      },
    );
  } catch (error) {
    signal?.throwIfAborted();
    throw fileError(error, path);
  }
}
